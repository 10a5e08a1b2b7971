"""Zung Jung: adding up patterns, whether they were found in tiles or picked by hand."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scoring.hands import flags
from scoring.hands.counter import Counted, HandRules, Pattern, TileCounter, matches, total
from scoring.hands.hand import Hand, Kit, TileSet
from scoring.hands.reading import bare_hand
from scoring.hands.splits import Split
from scoring.hands.tiles import FLOWERS, SEASONS
from scoring.hands.zung_jung_table import BONUS_TABLE, TABLE

CAP = 320
CHICKEN = 1
VALUE_HONOR = "3.1"
SERIES = {pattern.code: ".".join(pattern.code.split(".")[:2]) for pattern in TABLE}

_KIT = Kit(
    flags=flags.by_code(
        flags.WIN_ON_KONG,
        flags.ROBBING_KONG,
        flags.FINAL_DRAW,
        flags.FINAL_DISCARD,
        flags.HEAVEN,
        flags.EARTH,
    ),
    forms=("regular", "seven_pairs", "thirteen_orphans"),
    pairs_may_repeat=True,
)
_KIT_WITH_BONUS = _KIT._replace(bonus=FLOWERS + SEASONS)


def best_of_each_series(found: Iterable[Pattern]) -> list[Pattern]:
    """The patterns must be in table order, in which each series ends with its best."""
    kept: list[Pattern] = []
    for pattern in found:
        if kept and pattern.code != VALUE_HONOR and SERIES[kept[-1].code] == SERIES[pattern.code]:
            kept.pop()
        kept.append(pattern)
    return kept


def score_bonus_tiles(split: Split) -> tuple[Pattern, ...]:
    return tuple(matches(BONUS_TABLE, split)) if split.hand.bonus else ()


def add_up(found: list[Pattern], sets: tuple[TileSet, ...], bonus: tuple[Pattern, ...]) -> Counted:
    kept = best_of_each_series(found)
    points, extra = total(kept), total(bonus) if bonus else 0
    if points >= CAP and (best := max(kept, key=lambda pattern: pattern.value)).value >= CAP:
        return Counted(best.value + extra, best.value + extra, (best,), "listed", sets, bonus)
    value, uncapped = min(points, CAP) + extra or CHICKEN, points + extra or CHICKEN
    return Counted(value, uncapped, tuple(kept), "cap" if points > CAP else None, sets, bonus)


def in_table_order(codes: Sequence[str]) -> list[Pattern]:
    return [pattern for pattern in TABLE for _time in range(codes.count(pattern.code))]


def add_up_codes(codes: Sequence[str], won: Hand) -> Counted:
    """The value of these patterns, with the bonus tiles of a hand that need have no others."""
    return add_up(in_table_order(codes), (), score_bonus_tiles(Split(won, "flowers", ())))


class ZungJungCounter(TileCounter):
    def kit(self, rules: HandRules) -> Kit:
        return _KIT_WITH_BONUS if rules.bonus_tiles else _KIT

    def score(self, readings: list[Split], rules: HandRules) -> list[Counted]:
        bonus = score_bonus_tiles(readings[0])
        return [add_up(matches(TABLE, split), split.groups, bonus) for split in readings]

    def explain(self, codes: Sequence[str], won: Mapping[str, Any], rules: HandRules) -> Counted:
        bare = bare_hand(_KIT_WITH_BONUS, won.get("seat", "E"), "E", won.get("bonus", []))
        return add_up_codes(codes, bare)


COUNTER = ZungJungCounter(TABLE, BONUS_TABLE)
