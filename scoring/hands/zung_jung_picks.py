"""Zung Jung for players who name their patterns instead of entering tiles."""

from collections import Counter as Tally
from collections.abc import Sequence

from scoring.errors import RuleError
from scoring.hands.counter import Counted, HandRules, Pattern
from scoring.hands.hand import Hand
from scoring.hands.reading import Codes, Strict, Wind, read_codes
from scoring.hands.splits import Split
from scoring.hands.tiles import EAST, NO_TILE, SEATS
from scoring.hands.zung_jung import COUNTER, add_up, best_of_each_series, score_bonus_tiles
from scoring.hands.zung_jung_exclusions import EXCLUSIONS
from scoring.hands.zung_jung_table import TABLE
from scoring.validation import validate
from scoring.words import Phrase, _

__all__ = ["CATEGORIES", "COMMON_FIRST", "EXCLUSIONS", "IMPLIED", "category", "count_picked"]

CATEGORIES: dict[int, tuple[Phrase, str]] = {
    1: (_("Trivial patterns"), "門斷平類"),
    2: (_("One-suit patterns"), "一色類"),
    3: (_("Honor tiles"), "字牌類"),
    4: (_("Triplets and kongs"), "刻槓類"),
    5: (_("Identical sets"), "一色同順類"),
    6: (_("Similar sets"), "三色類"),
    7: (_("Consecutive sets"), "連續類"),
    8: (_("Terminals"), "么九類"),
    9: (_("Incidental bonuses"), "偶然類"),
    10: (_("Irregular hands"), "特殊和牌型類"),
}

# A judgement, not a count: the staples, then the rest by points, which rise with rarity.
_STAPLES = (
    *("3.1", "1.1", "1.2", "1.3", "2.1.1", "4.1", "4.2.1"),
    *("4.3.1", "5.1.1", "6.1", "7.1", "10.2", "8.1.1", "2.1.2"),
)
COMMON_FIRST: tuple[str, ...] = tuple(
    dict.fromkeys([*_STAPLES, *(p.code for p in sorted(TABLE, key=lambda p: p.value))])
)

# Patterns that every hand with the key also has. They add, and are easy to forget.
IMPLIED: dict[str, tuple[str, ...]] = {
    "2.2": ("1.2", "2.1.2"),
    "3.2.1": ("3.1", "3.1"),
    "3.2.2": ("3.1", "3.1", "3.1"),
    "3.3.4": ("3.1", "4.1"),
    "3.4": ("8.1.3",),
    "4.2.3": ("1.2", "4.1"),
    "4.3.4": ("4.1",),
    "5.1.2": ("1.1",),
    "5.1.4": ("1.1",),
    "7.2.2": ("4.1",),
}

_EXCLUDED = [Tally(codes) for codes in EXCLUSIONS]
_POSITIONS = {code: position for position, code in enumerate(COUNTER.patterns)}


class _PicksJson(Strict):
    patterns: Codes
    bonus: Codes
    seat: Wind = "E"


def category(code: str) -> int:
    return int(code.partition(".")[0])


def count_picked(picks: object, rules: HandRules) -> Counted:
    """Add up `{"patterns": [codes]}`, with `bonus` tiles and the `seat` where those count."""
    given = validate(_PicksJson, picks)
    read_codes(list(dict.fromkeys(given.patterns)), COUNTER.patterns, "patterns")
    in_order = sorted(given.patterns, key=_POSITIONS.__getitem__)
    picked = best_of_each_series(COUNTER.patterns[code] for code in in_order)
    _check_possible(picked)
    return add_up(picked, (), _bonus(given, rules))


def _check_possible(picked: Sequence[Pattern]) -> None:
    tally = Tally(pattern.code for pattern in picked)
    for excluded in _EXCLUDED:
        if excluded.keys() <= tally.keys() and excluded <= tally:
            names = ", ".join(str(COUNTER.patterns[code].name) for code in excluded.elements())
            raise RuleError(_("No hand has all of these: {patterns}.", patterns=names), "patterns")


def _bonus(given: _PicksJson, rules: HandRules) -> tuple[Pattern, ...]:
    kit = COUNTER.kit(rules)
    bonus = read_codes(given.bonus, kit.bonus, "bonus")
    hand = Hand(kit, (), (), NO_TILE, False, SEATS[given.seat], EAST, bonus, frozenset())
    return score_bonus_tiles(Split(hand, "flowers", ()))
