"""Picking patterns in the games that add up tai, fan or faan.

Picks are possible if some real hand has them all, and the hand with the least besides shows what
comes with them. `mixes.py` says what real hands have.
"""

from collections.abc import Iterator, Mapping

from scoring.hands.counter import Counted, HandRules, Pattern, matches, rank
from scoring.hands.fan import FanCounter
from scoring.hands.hand import Hand
from scoring.hands.mixes import Mix, Mixes
from scoring.hands.picks import Picked, Picks, flags_can_be, numbered_codes
from scoring.hands.splits import Split
from scoring.words import Phrase, _

_SERIES = {
    **dict.fromkeys(("half_colour", "full_colour", "all_honours"), "colour"),
    **dict.fromkeys(("small_three_dragons", "big_three_dragons"), "three dragons"),
    **dict.fromkeys(("small_four_winds", "big_four_winds"), "four winds"),
    **dict.fromkeys(("no_fei", "four_fei"), "fei"),
}


class FanPicks(Picks):
    """Patterns that follow from the bonus tiles or from a self-draw are added, not picked."""

    counter: FanCounter
    repeats = "dragon_pung"

    def __init__(
        self, counter: FanCounter, mixes: str, common: str, twins: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(counter)
        self._common = common.split()
        self.twins = twins or {}
        self._flags = counter.whole_kit.flags
        self.of_tiles = tuple(
            pattern
            for pattern in counter.patterns.values()
            if pattern.part in ("tiles", "whole") and pattern.code not in self._flags
        )
        self.mixes = Mixes(mixes, [pattern.code for pattern in self.of_tiles], list(self._flags))

    def offered(self, rules: HandRules) -> list[tuple[Phrase, list[Pattern]]]:
        on = {pattern.code: pattern for pattern in self.counter.table(rules)}
        rarer = [on[p.code] for p in self.of_tiles if p.code in on and p.code not in self._common]
        return [
            (_("Common patterns"), [on[code] for code in self._common if code in on]),
            (_("Rarer patterns"), sorted(rarer, key=lambda pattern: pattern.value)),
            (_("Special wins"), [on[code] for code in self.counter.kit(rules).flags if code in on]),
        ]

    def series(self, code: str) -> str:
        return _SERIES.get(code) or min(code, self.twins.get(code, code))

    def possible(self, picked: Picked, won: Hand, rules: HandRules) -> bool:
        return next(self._mixes_with(picked, won), None) is not None

    def complete(self, picked: Picked, won: Hand, rules: HandRules) -> Picked | None:
        flags, on = self._flags_of(picked), {pattern.code for pattern in self.counter.table(rules)}
        found = self._mixes_with(picked, won)
        lists = {tuple(sorted(code for code, _nth in mix.has if code in on)) for mix in found}
        if not lists:
            return None
        fewest = min(map(len, lists))
        ways = [(*codes, *sorted(flags)) for codes in sorted(lists) if len(codes) == fewest]
        return min(ways, key=lambda way: rank(self.count(way, won, rules))) if ways[1:] else ways[0]

    def count(self, complete: Picked, won: Hand, rules: HandRules) -> Counted:
        flagged = won._replace(flags=self._flags_of(complete))
        if flagged.wins_at_once:
            return self.counter.best(flagged, rules)
        bare, of_tiles = Split(flagged, "flowers", ()), {p.code for p in self.of_tiles}
        found: list[Pattern] = []
        for pattern in self.counter.table(rules):
            if pattern.code in of_tiles:
                found += [pattern] * complete.count(pattern.code)
            elif pattern.part != "flowers":
                found += matches([pattern], bare)
        return self.counter.add_up(found, rules.limit)

    def _mixes_with(self, picked: Picked, won: Hand) -> Iterator[Mix]:
        flags = self._flags_of(picked)
        if not (flags <= won.kit.flags.keys() and flags_can_be(won, flags)):
            return iter(())
        if won._replace(flags=flags).wins_at_once:
            return iter([Mix(frozenset(), flags, 0)] * (len(picked) == 1))
        wanted = numbered_codes(code for code in picked if code not in flags)
        return (mix for mix in self.mixes.won_like(won) if wanted <= mix.has and flags <= mix.flags)

    def _flags_of(self, picked: Picked) -> frozenset[str]:
        flags = [self._flags[code] for code in picked if code in self._flags]
        return frozenset(code for flag in flags for code in (flag.code, *flag.brings))
