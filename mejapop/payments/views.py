"""Settling up, on a session's summary and on a table's page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from mejapop.models import Session, Table
from mejapop.payments import recording
from mejapop.payments.forms import KeysForm, PaymentForm, TickForm, fresh_keys
from mejapop.payments.lines import LineWriter
from mejapop.payments.statements import SessionStatement, TableStatement
from mejapop.web import workload
from mejapop.web.access import Role, Visit, session_view, table_view
from mejapop.web.htmx import from_htmx, redirect_page

Context = dict[str, Any]


def summary_list(visit: Visit) -> Context:
    """For payments/session_list.html. Only a phone that scores is given the table's link."""
    snapshot = visit.snapshot
    context: Context = {"statement": SessionStatement(snapshot)}
    if visit.can_score:
        context["action"] = reverse("session_tick", args=[snapshot.token])
        context["table_token"] = Table.objects.get(pk=snapshot.table_id).token
    return context


def _table_list(request: HttpRequest, table: Table, role: Role) -> Context:
    statement = TableStatement(table, request.GET.get("page"))
    context = {"table": table, "statement": statement, "page": statement.page}
    if role >= Role.SCORER:
        query = {"page": statement.page.number} if statement.page.has_previous() else {}
        context["action"] = reverse("table_tick", args=[table.token], query=query)
    return context


@require_safe
@table_view(Role.WATCHER)
def settle(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    return render(request, "payments/settle.html", _table_list(request, table, role))


@require_POST
@session_view(Role.SCORER)
def session_tick(request: HttpRequest, visit: Visit) -> HttpResponse:
    workload.move_if_slow(request, workload.time_to_list([visit.snapshot.table_id]))
    refusal = _change(request, visit.snapshot.table_id, visit.snapshot.pk)
    if from_htmx(request):
        return _redraw(request, "payments/session_list.html", summary_list(visit), refusal)
    return _reload(request, reverse("summary", args=[visit.snapshot.token]), refusal)


@require_POST
@table_view(Role.SCORER)
def table_tick(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    refusal = _change(request, table.pk, None)
    if from_htmx(request):
        context = _table_list(request, table, role)
        return _redraw(request, "payments/group_list.html", context, refusal)
    return _reload(request, reverse("settle", args=[table.token]), refusal)


def _change(request: HttpRequest, table_id: int, session_id: int | None) -> str:
    """Do what one of a list's buttons asks. Returns why not, if it could not be done."""
    try:
        if "untick" in request.POST:
            recording.remove(table_id, _sent(request, KeysForm)["key"])
        elif "restore" in request.POST:
            recording.restore(table_id, _sent(request, KeysForm)["key"])
        elif "all" in request.POST:
            sent = _sent(request, TickForm)
            recording.tick_all(table_id, session_id, sent["key"], sent["due"].split())
        else:
            sent = _sent(request, TickForm)
            recording.tick(table_id, session_id, sent["key"], sent["due"])
    except recording.NotDue:
        return _(
            "Another phone has ticked that payment, or the scores have changed. "
            "This is how things stand now."
        )
    return ""


def _sent(request: HttpRequest, kind: type[forms.Form]) -> dict[str, Any]:
    form = kind(request.POST)
    if not form.is_valid():
        raise BadRequest
    return form.cleaned_data


def _redraw(request: HttpRequest, template: str, context: Context, refusal: str) -> HttpResponse:
    return render(request, template, context | {"refusal": refusal}, status=409 if refusal else 200)


def _reload(request: HttpRequest, page: str, refusal: str) -> HttpResponse:
    if refusal:
        messages.warning(request, refusal)
    return redirect(page)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view(Role.SCORER)
def record(request: HttpRequest, table: Table, _role: Role) -> HttpResponse:
    if request.method != "POST":
        form = PaymentForm(table, session=request.GET.get("session", ""))
        return _form(request, table, form, 200)
    form = PaymentForm(table, request.POST.dict())
    if not form.is_valid():
        if form.has_error("key") or form.has_error("newest_seen"):
            raise BadRequest
        return _form(request, table, form, 422)
    sent = form.cleaned_data
    session = _came_from(table, form)
    try:
        payment = recording.record(
            table.pk, sent["key"], form.paid, sent["newest_seen"], session.pk if session else None
        )
    except recording.AlreadyRecorded:
        return _form(request, table, PaymentForm(table, dict(form.data) | fresh_keys(table)), 409)
    [line] = LineWriter(table.pk).paid([payment])
    said = {"words": line.words, "amount": line.amount}
    messages.success(request, _("Recorded: %(words)s %(amount)s") % said)
    to = _list_of(table, session if payment.session_id else None)
    return redirect_page(request, to)


def _came_from(table: Table, form: PaymentForm) -> Session | None:
    sessions = table.sessions.filter(deleted=None).only("token", "table")
    return next((session for session in sessions if session.token == form["session"].value()), None)


def _list_of(table: Table, session: Session | None) -> str:
    if session:
        return reverse("summary", args=[session.token])
    return reverse("settle", args=[table.token])


def _form(request: HttpRequest, table: Table, form: PaymentForm, status: int) -> HttpResponse:
    swapped = request.method == "POST" and from_htmx(request)
    context = {"table": table, "form": form, "already_recorded": status == 409}
    context["list"] = _list_of(table, _came_from(table, form))
    template = "payments/record_fields.html" if swapped else "payments/record.html"
    return render(request, template, context, status=status)
