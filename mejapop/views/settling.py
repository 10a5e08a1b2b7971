"""Settling up, for one session or for a whole table."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from mejapop.access import Role, Visit, session_view, table_view
from mejapop.ledger.outlines import sessions_of
from mejapop.models import Session, Table
from mejapop.settling.statement import read_statement
from mejapop.settling.ticks import NotDue, Scope, tick, untick
from mejapop.views.htmx import from_htmx
from scoring.settle import Payment


class UntickForm(forms.Form):
    key = forms.UUIDField()


class TickForm(UntickForm):
    purse = forms.CharField()
    payer = forms.IntegerField()
    payee = forms.IntegerField()
    cents = forms.IntegerField()


@dataclass(frozen=True)
class Settling:
    """The list on one page. `action` takes its ticks, and is empty for a phone that watches."""

    scope: Scope
    heading: str
    page: str
    action: str

    def context(self) -> dict[str, Any]:
        statement = read_statement(self.scope)
        return {
            "statement": statement,
            "text": statement.text(self.heading),
            "action": self.action,
            "pooled": self.scope.pooled,
        }


def for_session(visit: Visit) -> Settling:
    evening = visit.evening
    return Settling(
        Scope(evening.table_id, Session.objects.filter(pk=evening.pk), pooled=False),
        f"{evening.title} · {date_format(evening.day)}",
        reverse("summary", args=[evening.token]),
        reverse("session_tick", args=[evening.token]) if visit.can_score else "",
    )


def for_table(table: Table, role: Role) -> Settling:
    return Settling(
        Scope(table.pk, sessions_of(table), pooled=True),
        str(table),
        reverse("settle", args=[table.token]),
        reverse("table_tick", args=[table.token]) if role >= Role.SCORER else "",
    )


@require_safe
@table_view(Role.WATCHER)
def settle(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    context = {"table": table, "settling": for_table(table, role).context()}
    return render(request, "settling/page.html", context)


@require_POST
@session_view(Role.SCORER)
def session_tick(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _answer(request, for_session(visit))


@require_POST
@table_view(Role.SCORER)
def table_tick(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    return _answer(request, for_table(table, role))


def _answer(request: HttpRequest, settling: Settling) -> HttpResponse:
    stale = ""
    try:
        _record(request, settling.scope)
    except NotDue:
        stale = _(
            "Another phone has ticked that payment, or the scores have changed. "
            "This is how things stand now."
        )
    if from_htmx(request):
        context = {"settling": settling.context(), "stale": stale}
        return render(request, "settling/list.html", context, status=409 if stale else 200)
    if stale:
        messages.warning(request, stale)
    return redirect(settling.page)


def _record(request: HttpRequest, scope: Scope) -> None:
    unticking = "untick" in request.POST
    form = (UntickForm if unticking else TickForm)(request.POST)
    if not form.is_valid():
        raise BadRequest
    sent = form.cleaned_data
    if unticking:
        untick(scope, sent["key"])
    else:
        payment = Payment(sent["payer"], sent["payee"], sent["cents"])
        tick(scope, sent["key"], sent["purse"], payment)
