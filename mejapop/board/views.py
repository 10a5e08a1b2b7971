"""The board: the table as it stands, with the sheets that a scorer fills in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from mejapop.board.scores import render_scores, sheets_key, sheets_signature
from mejapop.entry.forms import EntryForms
from mejapop.models import Table
from mejapop.text.money import signed
from mejapop.web.access import Role, Visit, session_view
from mejapop.web.addresses import absolute_url
from mejapop.web.cached_pages import kept_page
from mejapop.web.htmx import from_htmx
from mejapop.web.recent import Recent
from scoring.words import isolate

_forms: Recent[object, str] = Recent(64)


@require_safe
@session_view(Role.WATCHER)
def board(request: HttpRequest, visit: Visit) -> HttpResponse:
    address = absolute_url(request, request.path)
    return kept_page(request, visit, address, lambda: _render_board(visit, address))


@require_safe
@session_view(Role.WATCHER)
def scores(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not from_htmx(request):
        return redirect("board", visit.snapshot.token)
    return scores_response(request, visit)


def scores_response(request: HttpRequest, visit: Visit) -> HttpResponse:
    return kept_page(request, visit, "scores", lambda: render_scores(visit))


@require_safe
@session_view(Role.SCORER)
def to_table(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Kept pages link here, because the table's own link is a secret and can be replaced."""
    return redirect("table", Table.objects.get(pk=visit.snapshot.table_id).token)


def _render_board(visit: Visit, address: str) -> str:
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    standings = sorted(sheet.seated(), key=lambda player: -sheet.totals[player])
    context = {
        "snapshot": snapshot,
        "visit": visit,
        "address": address,
        "htmx_on_demand": True,
        "scores": render_scores(visit),
        "signature": sheets_signature(visit),
        "forms": _render_forms(visit) if visit.can_score else "",
        "standings": " · ".join(
            f"{isolate(sheet.players[p])} {signed(sheet.totals[p])}" for p in standings
        ),
    }
    return render_to_string("board/page.html", context)


def _render_forms(visit: Visit) -> str:
    """These outlast many versions, and in some games are most of the page."""
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    key = (snapshot.token, sheets_key(sheet))
    html = _forms.get(key)
    if html is None:
        forms = EntryForms.for_board(sheet)
        html = render_to_string("board/sheets.html", {"snapshot": snapshot, "forms": forms})
        _forms.keep(key, html)
    return html
