"""Picking patterns in the games that add up tai, fan or faan.

No list says which patterns go together. Picks are possible if a sample hand has them all, and the
sample with the least besides shows what comes with them.
"""

from collections.abc import Mapping

from scoring.hands.counter import Counted, HandRules, Pattern, matches, rank
from scoring.hands.fan import FanCounter
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import Hand
from scoring.hands.picks import Picked, Picks, numbered_codes
from scoring.hands.samples import Samples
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
        self, counter: FanCounter, common: str, twins: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(counter)
        self._common = common.split()
        self.twins = twins or {}
        self._flags = counter.whole_kit.flags
        self._of_tiles = tuple(
            pattern
            for pattern in counter.patterns.values()
            if pattern.part in ("tiles", "whole") and pattern.code not in self._flags
        )
        self._samples = Samples(self._of_tiles, counter.whole_kit)

    def offered(self, rules: HandRules) -> list[tuple[Phrase, list[Pattern]]]:
        on = {pattern.code: pattern for pattern in self.counter.table(rules)}
        rarer = [on[p.code] for p in self._of_tiles if p.code in on and p.code not in self._common]
        return [
            (_("Common patterns"), [on[code] for code in self._common if code in on]),
            (_("Rarer patterns"), sorted(rarer, key=lambda pattern: pattern.value)),
            (_("Special wins"), [on[code] for code in self.counter.kit(rules).flags if code in on]),
        ]

    def series(self, code: str) -> str:
        return _SERIES.get(code) or min(code, self.twins.get(code, code))

    def complete(self, picked: Picked, won: Hand, rules: HandRules) -> Picked | None:
        flags = self._flags_of(picked)
        if not flags <= won.kit.flags.keys():
            return None
        flagged = won._replace(flags=flags)
        if flagged.wins_at_once:
            return picked if len(picked) == 1 and not untrue_flag(flagged) else None
        wanted = numbered_codes(code for code in picked if code not in flags)
        found = [s for s in self._samples.won_like(won) if wanted <= s.has and flags <= s.flags]
        if not found or untrue_flag(found[0].hand._replace(flags=flags)):
            return None
        on = {pattern.code for pattern in self.counter.table(rules)}
        lists = {tuple(sorted(code for code, _nth in s.has if code in on)) for s in found}
        fewest = min(map(len, lists))
        ways = [(*codes, *sorted(flags)) for codes in sorted(lists) if len(codes) == fewest]
        return min(ways, key=lambda way: rank(self.count(way, won, rules))) if ways[1:] else ways[0]

    def count(self, complete: Picked, won: Hand, rules: HandRules) -> Counted:
        flagged = won._replace(flags=self._flags_of(complete))
        if flagged.wins_at_once:
            return self.counter.best(flagged, rules)
        bare, of_tiles = Split(flagged, "flowers", ()), {p.code for p in self._of_tiles}
        found: list[Pattern] = []
        for pattern in self.counter.table(rules):
            if pattern.code in of_tiles:
                found += [pattern] * complete.count(pattern.code)
            elif pattern.part != "flowers":
                found += matches([pattern], bare)
        return self.counter.add_up(found, rules.limit)

    def _flags_of(self, picked: Picked) -> frozenset[str]:
        flags = [self._flags[code] for code in picked if code in self._flags]
        return frozenset(code for flag in flags for code in (flag.code, *flag.brings))
