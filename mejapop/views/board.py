"""The board: the table as it stands, with the sheets that a scorer fills in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from mejapop.access import Role, Visit, session_view
from mejapop.entry.sheets import Sheets
from mejapop.hosting.addresses import absolute_url
from mejapop.models import Table
from mejapop.money import signed
from mejapop.recent import Recent
from mejapop.reports.scores import render_scores, sheets_key, sheets_signature
from mejapop.views.htmx import from_htmx
from mejapop.views.kept import kept_page
from scoring.words import isolate

_sheets: Recent[object, str] = Recent(64)


@require_safe
@session_view(Role.WATCHER)
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    address = absolute_url(request, request.path)
    return kept_page(request, visit, address, lambda: _render_board(visit, address))


@require_safe
@session_view(Role.WATCHER)
def scores(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not from_htmx(request):
        return redirect("board", visit.evening.token)
    return scores_response(request, visit)


def scores_response(request: HttpRequest, visit: Visit) -> HttpResponse:
    return kept_page(request, visit, "scores", lambda: render_scores(visit))


@require_safe
@session_view(Role.SCORER)
def to_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Kept pages link here, because the table's own link is a secret and can be replaced."""
    return redirect("table", Table.objects.get(pk=visit.evening.table_id).token)


def _render_board(visit: Visit, address: str) -> str:
    evening, sheet = visit.evening, visit.evening.sheet
    standings = sorted(sheet.seated(), key=lambda player: -sheet.totals[player])
    context = {
        "evening": evening,
        "visit": visit,
        "address": address,
        "htmx_on_demand": True,
        "scores": render_scores(visit),
        "signature": sheets_signature(visit),
        "sheets": _render_sheets(visit) if visit.can_score else "",
        "standings": " · ".join(
            f"{isolate(sheet.players[p])} {signed(sheet.totals[p])}" for p in standings
        ),
    }
    return render_to_string("board/page.html", context)


def _render_sheets(visit: Visit) -> str:
    """These outlast many versions, and in some games are most of the page."""
    evening, sheet = visit.evening, visit.evening.sheet
    key = (evening.token, sheets_key(sheet))
    html = _sheets.get(key)
    if html is None:
        sheets = Sheets.for_board(sheet)
        html = render_to_string("board/sheets.html", {"evening": evening, "sheets": sheets})
        _sheets.keep(key, html)
    return html
