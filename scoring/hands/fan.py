"""Adding up tai, fan or faan: the games in which a pattern's value is a house rule.

The three words mean the same: the unit in which a hand's value is counted. Each one more roughly
doubles the pay, or adds a step to it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scoring.errors import RuleError
from scoring.hands.counter import LIMIT, Counted, HandRules, Pattern, TileCounter, matches, total
from scoring.hands.hand import Kit, TileSet
from scoring.hands.notation import shown
from scoring.hands.splits import Split
from scoring.words import _

# What tables that play these optional patterns usually give them. The others usually get 1.
_USUAL_VALUES = {"seven_pairs": 4, "all_green": 4}


class FanCounter(TileCounter):
    """Examples are shown under `limit`. Only with `limit_hands` is the value `LIMIT` special.

    `whole_kit` is what the game has with every pattern turned on.
    """

    def __init__(self, table: Iterable[Pattern], kit: Kit, *, limit: int, limit_hands: bool):
        super().__init__(table)
        self.whole_kit, self._limit, self._limit_hands = kit, limit, limit_hands
        # With fei, the rules never ask how a hand was waiting.
        self.winning_tile_matters = not kit.fei

    def table(self, rules: HandRules) -> list[Pattern]:
        """The patterns that are on, with the values that the house gives them."""
        for code in rules.patterns:
            if code not in self.patterns:
                raise RuleError(_("There is no pattern “{code}”.", code=shown(code)), "patterns")
        values = ((p, rules.patterns.get(p.code, p.value)) for p in self.patterns.values())
        return [p if value == p.value else p._replace(value=value) for p, value in values if value]

    def kit(self, rules: HandRules) -> Kit:
        table = self.table(rules)
        codes = {"regular", *(pattern.code for pattern in table)}
        kit = self.whole_kit.with_fei(rules.fei_tiles) if self.whole_kit.fei else self.whole_kit
        too_few_fei = self.whole_kit.fei > kit.fei
        at_once = any(pattern.part == "flowers" for pattern in table) and not too_few_fei
        flags = {code: flag for code, flag in kit.flags.items() if at_once or not flag.at_once}
        return kit._replace(flags=flags, forms=tuple(form for form in kit.forms if form in codes))

    def example_rules(self, pattern: Pattern) -> HandRules:
        turned_on = {} if pattern.value else {pattern.code: _USUAL_VALUES.get(pattern.code, 1)}
        return HandRules(limit=self._limit, patterns=turned_on)

    def score(self, readings: list[Split], rules: HandRules) -> list[Counted]:
        on_flowers = readings[0].form == "flowers"
        table = [p for p in self.table(rules) if (p.part == "flowers") == on_flowers]
        if on_flowers and not matches(table, readings[0]):
            raise RuleError(_("These flowers do not win at once at this table."), "flags")
        if len(readings) > 1:
            # Fei give a hand hundreds of splits, so what they all lack is not tried on each.
            table = [p for p in table if not p.ignores_sets or p.test(readings[0])]
        return [
            self.add_up(matches(table, split), rules.limit, split.shown()) for split in readings
        ]

    def explain(self, codes: Sequence[str], won: Mapping[str, Any], rules: HandRules) -> Counted:
        table = {pattern.code: pattern for pattern in self.table(rules)}
        return self._limited([table[code] for code in codes if code in table], rules.limit, ())

    def add_up(self, found: list[Pattern], limit: int, sets: tuple[TileSet, ...] = ()) -> Counted:
        """The value of a hand that has these patterns, some of which replace others."""
        replaced = {code for pattern in found for code in pattern.replaces}
        found = [pattern for pattern in found if pattern.code not in replaced]
        return self._limited(_whole_hand_or_tiles(found), limit, sets)

    def _limited(self, kept: Sequence[Pattern], limit: int, sets: tuple[TileSet, ...]) -> Counted:
        if self._limit_hands and (hands := [p for p in kept if p.value >= LIMIT]):
            at_limit = tuple(pattern._replace(value=limit) for pattern in hands)
            return Counted(limit, limit, at_limit, "limit_hand", sets)
        fan = total(kept)
        return Counted(min(fan, limit), fan, tuple(kept), "cap" if fan > limit else None, sets)


def _whole_hand_or_tiles(found: list[Pattern]) -> tuple[Pattern, ...]:
    wholes = [[pattern] for pattern in found if pattern.part == "whole"]
    if not wholes:
        return tuple(found)
    tiles = [pattern for pattern in found if pattern.part == "tiles"]
    return (*max([*wholes, tiles], key=total), *(p for p in found if p.part == "extra"))
