"""A session's summary, and its images."""

from collections.abc import Callable
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from mejapop.ledger.snapshots import Snapshot
from mejapop.payments.statements import SessionStatement
from mejapop.payments.views import summary_list
from mejapop.pictures.card import Card, Owing, draw_card, draw_preview
from mejapop.summary.summaries import summary_of
from mejapop.web import rates, workload
from mejapop.web.access import Role, Visit, session_view


@require_safe
@session_view(Role.WATCHER)
def summary(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    workload.move_if_slow(request, workload.time_to_list([snapshot.table_id]))
    context = {
        "snapshot": snapshot,
        "summary": summary_of(snapshot),
        "file_name": _file_name(snapshot),
        "can_score": visit.can_score,
    }
    return render(request, "summary/page.html", context | summary_list(visit))


@require_safe
@session_view(Role.WATCHER)
def image(request: HttpRequest, visit: Visit) -> HttpResponse:
    workload.move_if_slow(request, workload.time_to_list([visit.snapshot.table_id]))
    return _png(request, visit.snapshot, lambda card: draw_card(_with_dues(card, visit.snapshot)))


@require_safe
@session_view(Role.WATCHER)
def preview(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _png(request, visit.snapshot, draw_preview)


def _with_dues(card: Card, snapshot: Snapshot) -> Card:
    """The image asks for just what the page asks for, so that nobody is told to pay twice."""
    statement = SessionStatement(snapshot)
    owing = [Owing(line.badge, line.words, line.amount) for line in statement.due]
    note = statement.caveat if statement.has_other_balances else ""
    return replace(card, owing=owing, owing_note=note)


def _png(request: HttpRequest, snapshot: Snapshot, draw: Callable[[Card], bytes]) -> HttpResponse:
    rates.spend(request, rates.IMAGES)
    disposition = content_disposition_header(False, _file_name(snapshot))
    png = draw(summary_of(snapshot).card)
    return HttpResponse(png, "image/png", headers={"Content-Disposition": disposition})


def _file_name(snapshot: Snapshot) -> str:
    return f"mejapop-{snapshot.day}.png"
