"""The board: the table as it stands, with the sheets that a scorer fills in."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from mejapop.board.scores import render_scores, sheets_key, sheets_signature
from mejapop.entry.forms import EntryForms
from mejapop.models import Table
from mejapop.web import cache
from mejapop.web.access import Role, Visit, session_view
from mejapop.web.addresses import absolute_url
from mejapop.web.htmx import from_htmx
from scoring.words import isolate

# Even compressed, it is 400 bytes of a first visit.
_INDENT = re.compile(r"\n\s+")


@require_safe
@session_view(Role.WATCHER)
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _page(request, visit, "board/page.html")


@require_safe
@session_view(Role.WATCHER)
def tv(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The scores alone, to be read from across the room. Nobody scores here."""
    return _page(request, visit._replace(role=Role.WATCHER), "board/tv.html")


@require_safe
@session_view(Role.WATCHER)
def scores(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not from_htmx(request):
        return redirect("board", visit.snapshot.token)
    return scores_response(request, visit)


def scores_response(request: HttpRequest, visit: Visit) -> HttpResponse:
    return HttpResponse(render_scores(visit))


@require_safe
@session_view(Role.SCORER)
def to_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Cached pages link here, because the table's own link is a secret and can be replaced."""
    return redirect("table", Table.objects.get(pk=visit.snapshot.table_id).token)


def _page(request: HttpRequest, visit: Visit, template: str) -> HttpResponse:
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    standings = sorted(sheet.seated(), key=lambda player: -sheet.totals[player])
    context = {
        "snapshot": snapshot,
        "visit": visit,
        "address": absolute_url(request, request.path),
        "htmx_on_demand": True,
        "scores": render_scores(visit),
        "signature": sheets_signature(visit),
        "forms": _render_forms(visit) if visit.can_score else "",
        "standings": " · ".join(
            f"{isolate(sheet.players[p])} {snapshot.stake.signed(sheet.totals[p])}"
            for p in standings
        ),
    }
    return HttpResponse(render_to_string(template, context))


def _render_forms(visit: Visit) -> str:
    """These outlast many versions, and in some games are most of the page."""
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    context = {"snapshot": snapshot, "forms": EntryForms.for_board(sheet)}
    return cache.get_or_render(
        ("sheets", snapshot.token, sheets_key(snapshot)),
        lambda: SafeString(_INDENT.sub("\n", render_to_string("board/sheets.html", context))),
    )
