"""A session's summary, and its images."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from mejapop.access import Role, Visit, session_view
from mejapop.hosting import rates
from mejapop.ledger.evenings import Evening
from mejapop.payments.views import summary_list
from mejapop.pictures.card import Card, draw_card, draw_preview
from mejapop.reports.summary import summary_of


@require_safe
@session_view(Role.WATCHER)
def summary(request: HttpRequest, visit: Visit) -> HttpResponse:
    evening = visit.evening
    context = {
        "evening": evening,
        "summary": summary_of(evening),
        "file_name": _file_name(evening),
        "can_score": visit.can_score,
    }
    return render(request, "tables/summary.html", context | summary_list(visit))


@require_safe
@session_view(Role.WATCHER)
def image(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _png(request, visit.evening, draw_card)


@require_safe
@session_view(Role.WATCHER)
def preview(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _png(request, visit.evening, draw_preview)


def _png(request: HttpRequest, evening: Evening, draw: Callable[[Card], bytes]) -> HttpResponse:
    rates.spend(request, rates.IMAGES)
    disposition = content_disposition_header(False, _file_name(evening))
    png = draw(summary_of(evening).card)
    return HttpResponse(png, "image/png", headers={"Content-Disposition": disposition})


def _file_name(evening: Evening) -> str:
    return f"mejapop-{evening.day}.png"
