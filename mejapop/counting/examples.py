"""The pattern guide: each pattern with a hand that has it, and that wins under the usual rules."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from mejapop.counting.counts import under_minimum
from mejapop.counting.saved import SavedTiles, saved_tiles
from scoring.hands.counter import LIMIT, Pattern
from scoring.hands.typed import format_hand
from scoring.ruleset import Ruleset
from scoring.rulesets import read_game


class PatternExample(NamedTuple):
    pattern: Pattern
    worth: object
    tiles: SavedTiles
    url: str


class Guide(NamedTuple):
    code: str

    def examples(self) -> list[PatternExample]:
        game = read_game(self.code)
        patterns = [*game.counter.patterns.values(), *game.counter.bonus_patterns.values()]
        return [_example(game, pattern) for pattern in patterns if _can_score(game, pattern)]


def turning_on(game: Ruleset, code: str) -> dict[str, Any]:
    """The house rules that a pattern needs before it scores."""
    needed = game.counter.example(code)[1]
    rules = {"patterns": dict(needed.patterns), "bonus_tiles": needed.bonus_tiles}
    return {key: value for key, value in rules.items() if value}


def _can_score(game: Ruleset, pattern: Pattern) -> bool:
    """A game that borrows another's counter may lack the house rule that turns a pattern on."""
    return turning_on(game, pattern.code).keys() <= type(game).model_fields.keys()


def _example(standard: Ruleset, pattern: Pattern) -> PatternExample:
    needed = turning_on(standard, pattern.code)
    game = read_game(standard.code, needed)
    hand = _up_to_the_minimum(game, game.counter.example(pattern.code)[0])
    fields = {
        "game": game.code,
        "with": pattern.code if needed else "",
        "hand": format_hand(hand | {"concealed": hand["horses"]} if "horses" in hand else hand),
        "no_bonus": "" if hand.get("bonus") else "on",
    }
    url = reverse("calculator", query={key: value for key, value in fields.items() if value})
    return PatternExample(
        pattern, _worth(game, pattern, bool(needed)), saved_tiles(game, hand), url
    )


def _up_to_the_minimum(game: Ruleset, hand: dict[str, Any]) -> dict[str, Any]:
    """A small pattern does not win alone, so its hand is given bonus tiles that score."""
    for code in game.counter.kit(game.hand_rules()).bonus:
        counted = game.count(hand)
        if not under_minimum(game, counted):
            break
        richer = hand | {"bonus": list(dict.fromkeys([*hand["bonus"], code]))}
        if game.count(richer).value > counted.value:
            hand = richer
    return hand


def _worth(game: Ruleset, pattern: Pattern, optional: bool) -> object:
    if not pattern.value:
        return _("Optional")
    worth = _("Limit hand") if pattern.value == LIMIT else game.worth(pattern.value)
    return _("{worth}, if played").format(worth=worth) if optional else worth
