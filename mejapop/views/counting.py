"""The pickers that the win sheet opens."""

from collections.abc import Callable
from dataclasses import replace

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from mejapop.access import Role, View, Visit, session_view
from mejapop.counting.answers import Answer
from mejapop.counting.drafts import read_draft, reopened
from mejapop.counting.kinds import PICKERS
from mejapop.counting.winners import Winner
from mejapop.views.htmx import from_htmx
from scoring.errors import RuleError
from scoring.prompts import SELF_DRAW
from scoring.sheet import Sheet


def _fragment(view: Callable[[HttpRequest, str, Winner, str], HttpResponse]) -> View:
    def located(request: HttpRequest, visit: Visit, kind: str) -> HttpResponse:
        evening = visit.evening
        if kind not in evening.sheet.game.pickers:
            raise Http404
        if not from_htmx(request):
            return redirect("board", evening.token)
        return view(request, evening.token, _winner(evening.sheet, request.GET), kind)

    return require_safe(session_view(Role.WATCHER)(located))


def _winner(sheet: Sheet, query: QueryDict) -> Winner:
    try:
        place = sheet.place_of(int(ref)) if (ref := query.get("round")) else sheet.played
        player = int(query.get("winner", ""))
    except ValueError:
        raise BadRequest from None
    if place is None or player not in sheet.rounds[place].deal.seats:
        raise BadRequest
    return Winner(sheet.game, sheet.rounds[place].deal, sheet.players, player)


@_fragment
def picker(request: HttpRequest, token: str, winner: Winner, kind: str) -> HttpResponse:
    source = request.GET.get("cell", "").partition(":")[0]
    if not source and len(winner.sources) == 1:
        source = SELF_DRAW
    draft = replace(reopened(winner.game, request.GET.get("counted", "")), source=source)
    opened = PICKERS[kind](winner, draft)
    context = {"picker": opened, "answer": opened.answer(), "token": token}
    return render(request, "counting/sheet.html", context | {"round": request.GET.get("round", "")})


@_fragment
def picker_answer(request: HttpRequest, token: str, winner: Winner, kind: str) -> HttpResponse:
    try:
        answer = PICKERS[kind](winner, read_draft(request.GET)).answer()
    except RuleError as error:
        answer = Answer(refusal=error.cause)
    return render(request, "counting/answer.html", {"answer": answer})
