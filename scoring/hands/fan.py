"""Adding up tai, fan or faan: the games in which a pattern's value is a house rule."""

from collections.abc import Iterable

from scoring.errors import RuleError
from scoring.hands.counter import LIMIT, Counted, HandRules, Pattern, TileCounter, matches, total
from scoring.hands.hand import Kit
from scoring.hands.notation import shown
from scoring.hands.splits import Split
from scoring.words import _

# What tables that play these optional patterns usually give them. The others usually get 1.
_USUAL_VALUES = {"seven_pairs": 4, "all_green": 4}


class FanCounter(TileCounter):
    """Examples are shown under `limit`. Only with `limit_hands` is the value `LIMIT` special."""

    def __init__(self, table: Iterable[Pattern], kit: Kit, *, limit: int, limit_hands: bool):
        super().__init__(table)
        self._kit, self._limit, self._limit_hands = kit, limit, limit_hands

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
        flags = dict(self._kit.flags)
        if all(pattern.part != "flowers" for pattern in table):
            flags.pop("flower_win", None)
        forms = tuple(form for form in self._kit.forms if form in codes)
        return self._kit._replace(flags=flags, forms=forms)

    def example_rules(self, pattern: Pattern) -> HandRules:
        turned_on = {} if pattern.value else {pattern.code: _USUAL_VALUES.get(pattern.code, 1)}
        return HandRules(limit=self._limit, patterns=turned_on)

    def score(self, readings: list[Split], rules: HandRules) -> list[Counted]:
        on_flowers = readings[0].form == "flowers"
        table = [p for p in self.table(rules) if (p.part == "flowers") == on_flowers]
        if on_flowers and not matches(table, readings[0]):
            raise RuleError(_("These flowers do not win at once at this table."), "flags")
        return [self._add_up(matches(table, split), split, rules.limit) for split in readings]

    def _add_up(self, found: list[Pattern], split: Split, limit: int) -> Counted:
        replaced = {code for pattern in found for code in pattern.replaces}
        found = [pattern for pattern in found if pattern.code not in replaced]
        if self._limit_hands and (hands := [p for p in found if p.value >= LIMIT]):
            at_limit = tuple(pattern._replace(value=limit) for pattern in hands)
            return Counted(limit, limit, at_limit, "limit_hand", split.shown())
        kept = _whole_hand_or_tiles(found)
        fan = total(kept)
        return Counted(min(fan, limit), fan, kept, "cap" if fan > limit else None, split.shown())


def _whole_hand_or_tiles(found: list[Pattern]) -> tuple[Pattern, ...]:
    wholes = [[pattern] for pattern in found if pattern.part == "whole"]
    if not wholes:
        return tuple(found)
    tiles = [pattern for pattern in found if pattern.part == "tiles"]
    return (*max([*wholes, tiles], key=total), *(p for p in found if p.part == "extra"))
