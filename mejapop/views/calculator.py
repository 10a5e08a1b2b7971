"""The calculator and the pattern guide, which need no session."""

from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from mejapop.counting.answers import Answer
from mejapop.counting.calculator import (
    example_url,
    read_calculator,
    salvaged,
    turning_on,
)
from mejapop.counting.kinds import PICKERS
from mejapop.views.htmx import from_htmx
from scoring.errors import RuleError
from scoring.hands.counter import LIMIT, Counted, Pattern
from scoring.ruleset import Ruleset
from scoring.rulesets import RULESETS, read_game


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """The page, or for its script the answer alone."""
    try:
        opened = read_calculator(request.GET)
        answer, status = opened.picker.answer(), 200
    except RuleError as error:
        opened = salvaged(request.GET)
        answer, status = Answer(refusal=error.cause), 422
    context = {"calculator": opened, "picker": opened.picker, "answer": answer}
    if from_htmx(request):
        return render(request, "counting/answer.html", context, status=status)
    ways = [(game, kind, PICKERS[kind].title) for game in _games() for kind in game.pickers]
    # What was refused stays in the box, to be put right.
    typed = " ".join(request.GET.getlist("hand")) if answer.refusal and not answer.count else ""
    page = {"ways": ways, "typed": typed}
    return render(request, "counting/calculator.html", context | page, status=status)


def _games() -> list[Ruleset]:
    return [read_game(code) for code in RULESETS]


class Entry(NamedTuple):
    pattern: Pattern
    worth: object
    hand: dict[str, Any]
    counted: Counted
    url: str


class Guide(NamedTuple):
    code: str

    def entries(self) -> list[Entry]:
        game = read_game(self.code)
        patterns = [*game.counter.patterns.values(), *game.counter.bonus_patterns.values()]
        return [_entry(game, pattern) for pattern in patterns]


@require_safe
def guide(request: HttpRequest, game: str) -> HttpResponse:
    if game not in RULESETS:
        raise Http404
    context = {"game": read_game(game), "games": _games(), "guide": Guide(game)}
    return render(request, "counting/guide.html", context)


def _entry(game: Ruleset, pattern: Pattern) -> Entry:
    hand, rules = game.counter.example(pattern.code)
    counted = game.counter.count(hand, rules)
    return Entry(pattern, _worth(game, pattern), hand, counted, example_url(game, pattern.code))


def _worth(game: Ruleset, pattern: Pattern) -> object:
    if not pattern.value:
        return _("Optional")
    worth = _("Limit hand") if pattern.value == LIMIT else game.worth(pattern.value)
    return _("{worth}, if played").format(worth=worth) if turning_on(game, pattern.code) else worth
