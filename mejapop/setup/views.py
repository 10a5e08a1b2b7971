"""Step one: choosing the game, the rules and the seats."""

from collections.abc import Mapping
from datetime import timedelta

from django.db.models import F, Max
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_http_methods

from mejapop.ledger.snapshots import Snapshot, snapshot_at
from mejapop.models import Session, Table
from mejapop.models.tables import new_secret
from mejapop.setup.draft import SetupDraft
from mejapop.setup.forms import SetupForm, typed_like
from mejapop.setup.starting import start_once
from mejapop.web import access, rates
from scoring.rulesets import RULESETS

ONE_EVENING = timedelta(hours=12)

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def new_session(request: HttpRequest) -> HttpResponse:
    tables = recent_tables(request)
    if request.method != "POST":
        return _blank_setup(request, tables)
    form = _form(request, posted(request), tables)
    if not form.is_valid():
        opened = form.game_form.rules.errors or "save_as" in form.errors
        context = {"sent": True, "rules_open": opened}
        draft = SetupDraft.sent_with(posted(request), tables)
        return _page(request, form, draft, context, status=422)
    if form.at is None:
        rates.spend(request, rates.TABLES)
    session = start_once(form)
    response = HttpResponseRedirect(reverse("board", args=[session.token]), status=303)
    # A resend gets the key too, as the first answer may have been lost; but not once it is in use.
    made_here = form.at is None and session.version == 0
    access.remember(request, response, *([session.table.host_key] if made_here else []))
    return response


@page_or_form
def preview(request: HttpRequest) -> HttpResponse:
    """The form that follows from a draft, for any page with house rules to catch up with."""
    if request.method != "POST":
        return redirect("new_session")
    tables = recent_tables(request)
    draft = SetupDraft(posted(request), tables)
    return render(request, "setup/form.html", _drawn(_form(request, draft.typed, tables), draft))


def _blank_setup(request: HttpRequest, tables: list[Table]) -> HttpResponse:
    other_rules = "rules" in request.GET
    if again := linked_snapshot(request, "again"):
        origin = typed_like(again)
        table = next((table for table in tables if table.pk == again.table_id), None)
        if table and other_rules and not again.ended:
            origin["replaces"] = again.token
    else:
        game, wanted = request.GET.get("game", ""), request.GET.get("table")
        origin = {"game": game} if game in RULESETS else {}
        table = next((table for table in tables if wanted in (None, table.token)), None)
    draft = SetupDraft.opening_with(origin | {"table": table.token if table else ""}, tables)
    return _page(request, _form(request, draft.typed, tables), draft, {"rules_open": other_rules})


def recent_tables(request: HttpRequest) -> list[Table]:
    """This phone's tables, the one that played last first."""
    tables = access.own_tables(request).annotate(played=Max("sessions__started"))
    return list(tables.order_by(F("played").desc(nulls_last=True), "-pk"))


def posted(request: HttpRequest) -> dict[str, str]:
    """The last value of each input, so that a ticked switch overrides the "false" before it."""
    return {name: str(value) for name, value in request.POST.items()}


def linked_snapshot(request: HttpRequest, parameter: str) -> Snapshot | None:
    """The session whose watch token is in the query, if the query has one."""
    if (token := request.GET.get(parameter)) is None:
        return None
    if access.SECRET.fullmatch(token):
        found = Session.objects.filter(token=token, deleted=None)
        for version in found.values_list("version", flat=True):
            return snapshot_at(token, version)
    raise Http404


def _form(request: HttpRequest, typed: Mapping[str, str], tables: list[Table]) -> SetupForm:
    held = access.held_keys(request)
    return SetupForm(typed, tables, [table for table in tables if table.host_key in held])


def _drawn(form: SetupForm, draft: SetupDraft) -> dict[str, object]:
    return {
        "form": form,
        "game_form": form.game_form,
        "draft": draft,
        "offers": draft.offers(form.game_form),
        "changes": draft.changes(form.game_form) if draft.preset else [],
    }


def _page(
    request: HttpRequest,
    form: SetupForm,
    draft: SetupDraft,
    context: Mapping[str, object],
    status: int = 200,
) -> HttpResponse:
    context = {**_drawn(form, draft), "page": new_secret(), "running": _running(form), **context}
    response = render(request, "setup/new.html", context, status=status)
    # Otherwise Back from a board would show this page as it was before that session began.
    add_never_cache_headers(response)
    return response


def _running(form: SetupForm) -> Session | None:
    """Tonight's session, if there is one besides the one that this form is to finish."""
    since = timezone.now() - ONE_EVENING
    playing = Session.objects.filter(table__in=form.tables, ended=None, deleted=None)
    latest = playing.filter(started__gt=since).select_related("table").order_by("started").last()
    return None if latest and latest.token == form.data.get("replaces") else latest
