"""The picker that a win sheet opens, the calculator and the pattern guide."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from mejapop.counting.calculator import Calculator, address_for, counted_games, read_calculator
from mejapop.counting.counts import Verdict
from mejapop.counting.drafts import HandDraft, draft_of, read_draft
from mejapop.counting.examples import Guide
from mejapop.counting.picker import Picker
from mejapop.counting.recounts import counted_again
from mejapop.counting.stored import saved_win
from mejapop.counting.taps import PICKERS, after, picker_for
from mejapop.counting.winners import Winner, winner_in
from mejapop.web.access import Role, View, Visit, session_view
from mejapop.web.addresses import absolute_url
from mejapop.web.htmx import from_htmx
from scoring.errors import RuleError
from scoring.prompts import SELF_DRAW

# Where in the session a picker's hand was won. It goes back with every tap.
WHERE = ("round", "winner", "insert")


def _for_a_winner(view: Callable[..., HttpResponse]) -> View:
    """For a part of the win sheet. It is called with the session's token and the `Winner`."""

    def located(request: HttpRequest, visit: Visit, **arguments: str) -> HttpResponse:
        token, sheet = visit.snapshot.token, visit.snapshot.sheet
        if arguments and arguments["kind"] not in sheet.game.pickers:
            raise Http404
        if not from_htmx(request):
            return redirect("board", token)
        winner = winner_in(sheet, {name: request.GET.get(name, "") for name in WHERE})
        if winner is None:
            raise BadRequest
        return view(request, token, winner, **arguments)

    return require_safe(session_view(Role.WATCHER)(located))


@_for_a_winner
def picker(request: HttpRequest, token: str, winner: Winner, kind: str) -> HttpResponse:
    counted = request.GET.get("counted", "")
    win = saved_win(winner.game, counted)
    source = request.GET.get("cell", "").partition(":")[0]
    if not source and len(winner.sources) == 1:
        source = SELF_DRAW
    draft = replace(draft_of(win) if win else HandDraft(), kind=kind, source=source)
    context = _in_sheet(request, token, picker_for(winner, draft)) | {"counted": counted}
    return render(request, "counting/sheet.html", context)


@_for_a_winner
def picker_answer(request: HttpRequest, token: str, winner: Winner, kind: str) -> HttpResponse:
    # The tabs change the kind without changing the address.
    kind = next((each for each in winner.game.pickers if each == request.GET.get("kind")), kind)
    try:
        draft, slip = after(winner, read_draft(request.GET, kind), request.GET.getlist("tap"))
    except RuleError as error:
        draft, slip = HandDraft(kind), error.cause
    context = _in_sheet(request, token, picker_for(winner, draft)) | {"slip": slip}
    return render(request, "counting/picker.html", context)


@_for_a_winner
def count_again(request: HttpRequest, token: str, winner: Winner) -> HttpResponse:
    win = saved_win(winner.game, request.GET.get("counted", ""))
    unread = Verdict(refusal=_("That count cannot be read."))
    verdict = counted_again(winner, win, request.GET.get("source", "")) if win else unread
    return render(request, "counting/again.html", {"verdict": verdict, "game": winner.game})


def _in_sheet(request: HttpRequest, token: str, picker: Picker) -> dict[str, Any]:
    return _drawing(picker) | {
        "action": reverse("picker_answer", args=[token, picker.kind]),
        "where": {name: request.GET[name] for name in WHERE if request.GET.get(name)},
    }


def _drawing(picker: Picker) -> dict[str, Any]:
    # Drawn as the phone will send it back, so that taps name tiles by the same places.
    picker = picker_for(picker.winner, picker.draft.renumbered())
    return {
        "picker": picker,
        "draft": picker.draft,
        "verdict": picker.verdict,
        "tabs": {kind: each.title for kind, each in PICKERS.items() if kind in picker.game.pickers},
    }


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """The page, or for its script the picker alone."""
    opened = read_calculator(request.GET)
    picker, typed = opened.picker, _refused_text(request, opened)
    if typed:
        picker = picker_for(picker.winner, replace(picker.draft, pane="typing"))
    context = _drawing(picker) | {
        "calculator": opened,
        "slip": opened.slip,
        "typed": typed,
        "action": request.path,
        "link": absolute_url(request, opened.address),
    }
    template = "counting/picker.html" if from_htmx(request) else "counting/calculator.html"
    return render(request, template, context, status=422 if opened.slip else 200)


def _refused_text(request: HttpRequest, opened: Calculator) -> str:
    """A hand in the address that cannot be read goes into the box, to be put right."""
    unread = opened.slip and opened.picker.draft.is_empty
    return " ".join(request.GET.getlist("hand")) if unread else ""


@require_safe
@session_view(Role.WATCHER)
def table_calculator(request: HttpRequest, visit: Visit) -> HttpResponse:
    sheet = visit.snapshot.sheet
    if not sheet.game.pickers:
        return redirect("calculator")
    return redirect(address_for(sheet.game, visit.snapshot.stake, sheet.wind))


@require_safe
def guide(request: HttpRequest, game: str) -> HttpResponse:
    games = {each.code: each for each in counted_games()}
    if game not in games:
        raise Http404
    context = {"game": games[game], "games": games.values(), "guide": Guide(game)}
    return render(request, "counting/guide.html", context)
