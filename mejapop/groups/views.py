"""A group's page, and what only its host may do."""

from typing import Any, Literal

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from mejapop.groups.forms import EraseForm, GroupNameForm
from mejapop.ledger import tables
from mejapop.ledger.overviews import Overview, names_at, read_overviews, sessions_of
from mejapop.models import Session, Table
from mejapop.summary.summaries import rounds_in_words
from mejapop.web import workload
from mejapop.web.access import Role, table_view
from scoring.rulesets import read_game

PAGE_SIZE = 15
_ANSWERS: dict[str, Literal["replace", "keep"]] = {"replace": "replace", "keep": "keep"}


@require_safe
@table_view(Role.WATCHER)
def table_page(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    sessions = sessions_of(table)
    context = _listing(request, table, sessions) | {
        "can_score": role >= Role.SCORER,
        "hosts": role is Role.HOST,
        "latest": sessions.values_list("token", flat=True).last(),
    }
    return render(request, "groups/home.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view(Role.HOST)
def manage(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = GroupNameForm(sent, initial={"name": table.name})
    if form.is_valid():
        tables.rename_table(table, form.cleaned_data["name"])
        return redirect("table", table.token)
    context = _listing(request, table, table.sessions.all())
    context["form"] = form
    standing = table.payments.standing().filter(session__deleted__isnull=False)
    for row in context["rows"]:
        row["payments"] = [p.uid for p in standing if p.session_id == row["session"].pk]
    return render(request, "groups/manage.html", context, status=422 if form.errors else 200)


@require_POST
@table_view(Role.HOST)
def delete_session(request: HttpRequest, table: Table, role: Role, session: str) -> HttpResponse:
    chosen = get_object_or_404(table.sessions, token=session)
    tables.delete_session(chosen)
    messages.info(request, _("The session is deleted. You can restore it here at any time."))
    if chosen.payments.standing().exists():
        messages.warning(request, _("The payments ticked on it stand, unless you remove them too."))
    return _back_to_list(request, table)


@require_POST
@table_view(Role.HOST)
def restore_session(request: HttpRequest, table: Table, role: Role, session: str) -> HttpResponse:
    chosen = get_object_or_404(table.sessions, token=session)
    try:
        tables.restore_session(chosen, _ANSWERS.get(request.POST.get("copies", ""), "ask"))
    except tables.AlreadyCounted as counted:
        both = table.sessions.filter(pk__in=[chosen.pk, *counted.copies])
        context = _listing(request, table, both) | {"chosen": chosen}
        return render(request, "groups/restore.html", context, status=409)
    messages.info(request, _("The session is restored."))
    if chosen.deleted and chosen.payments.filter(removed__gte=chosen.deleted).exists():
        messages.warning(request, _("Its removed payments can be restored under Settle up."))
    return _back_to_list(request, table)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view(Role.HOST, weigh=False)
def erase(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    form = EraseForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        workload.move_if_slow(request, workload.time_to_go_through(table.pk))
        tables.erase_table(table)
        messages.info(request, _("The group is erased."))
        return redirect("home")
    context = {"table": table, "count": table.sessions.count(), "form": form}
    return render(request, "groups/erase.html", context, status=422 if form.errors else 200)


def _back_to_list(request: HttpRequest, table: Table) -> HttpResponse:
    return redirect(reverse("manage", args=[table.token], query=request.GET))


def _listing(request: HttpRequest, table: Table, sessions: QuerySet[Session]) -> dict[str, Any]:
    latest_first = sessions.order_by("-started", "-pk")
    page = Paginator(latest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    shown = read_overviews(latest_first[max(page.start_index() - 1, 0) : page.end_index()])
    names = names_at(table.pk)
    rules = dict(sessions.filter(pk__in=[each.pk for each in shown]).values_list("pk", "rules"))
    rows = [_row(session, rules.get(session.pk), names) for session in shown]
    return {"table": table, "page": page, "rows": rows}


def _row(session: Overview, rules: object, names: dict[int, str]) -> dict[str, Any]:
    top = max(session.totals.values())
    leaders = [names[player] for player, total in session.totals.items() if top and total == top]
    return {
        "session": session,
        "game": read_game(session.ruleset, rules).label(),
        "rounds": rounds_in_words(session.played),
        "leaders": " & ".join(leaders),
        "gain": session.stake.signed(top),
    }
