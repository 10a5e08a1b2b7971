"""Zung Jung for players who name their patterns instead of entering tiles."""

from collections.abc import Iterable

from scoring.errors import RuleError
from scoring.hands.counter import Counted, HandRules, Pattern
from scoring.hands.hand import Hand
from scoring.hands.picks import Picked, Picks, flags_can_be, numbered_codes
from scoring.hands.zung_jung import (
    COUNTER,
    SERIES,
    VALUE_HONOR,
    add_up_codes,
    best_of_each_series,
    in_table_order,
)
from scoring.hands.zung_jung_exclusions import EXCLUSIONS
from scoring.hands.zung_jung_table import TABLE
from scoring.words import Phrase, _

__all__ = [
    "CATEGORIES",
    "COMMON_FIRST",
    "EXCLUSIONS",
    "IMPLIED",
    "PICKS",
    "category",
    "count_picked",
]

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

_EXCLUDED = [numbered_codes(codes) for codes in EXCLUSIONS]
_FLAGS = {
    "9.1.1": "final_draw",
    "9.1.2": "final_discard",
    "9.2": "win_on_kong",
    "9.3": "robbing_kong",
    "9.4.1": "heaven",
    "9.4.2": "earth",
}
# The last tile asks nothing of a hand but how it was won, so its exclusions are those of that way.
_LAST_TILE = {True: "9.1.1", False: "9.1.2"}
# A win on a kong has one kong at least.
_AT_LEAST = IMPLIED | {"9.2": ("4.3.1",)}
_COMMON = 9


def category(code: str) -> int:
    return int(code.partition(".")[0])


def count_picked(picks: object, rules: HandRules) -> Counted:
    """Add up `{"patterns": [codes]}`, with `bonus` tiles and the `seat` where those count."""
    codes, won = PICKS.read(picks, rules)
    best = [pattern.code for pattern in best_of_each_series(in_table_order(codes))]
    if excluded := _exclusion(best):
        names = ", ".join(str(COUNTER.patterns[code].name) for code, _nth in sorted(excluded))
        raise RuleError(_("No hand has all of these: {patterns}.", patterns=names), "patterns")
    return add_up_codes(best, won)


def _exclusion(codes: Iterable[str]) -> frozenset[tuple[str, int]] | None:
    return next(filter(numbered_codes(codes).issuperset, _EXCLUDED), None)


class ZungJungPicks(Picks):
    repeats = VALUE_HONOR

    def offered(self, rules: HandRules) -> list[tuple[Phrase, list[Pattern]]]:
        common = COMMON_FIRST[:_COMMON]
        rarer = [pattern for pattern in TABLE if pattern.code not in common]
        return [
            (_("Common patterns"), [COUNTER.patterns[code] for code in common]),
            *(
                (name, [pattern for pattern in rarer if category(pattern.code) == number])
                for number, (name, _chinese) in CATEGORIES.items()
            ),
        ]

    def series(self, code: str) -> str:
        return SERIES[code]

    def complete(self, picked: Picked, won: Hand, rules: HandRules) -> Picked | None:
        codes = list(picked)
        for implied in (_AT_LEAST.get(code, ()) for code in picked):
            for code in implied:
                if sum(SERIES[each] == SERIES[code] for each in codes) < implied.count(code):
                    codes.append(code)
        series = [SERIES[code] for code in codes if code != VALUE_HONOR]
        flags = frozenset(_FLAGS[code] for code in codes if code in _FLAGS)
        way = () if flags else (_LAST_TILE[won.self_draw],)
        if len(set(series)) < len(series) or _exclusion((*codes, *way)):
            return None
        return tuple(codes) if flags_can_be(won, flags) else None

    def count(self, complete: Picked, won: Hand, rules: HandRules) -> Counted:
        return add_up_codes(complete, won)


PICKS = ZungJungPicks(COUNTER)
