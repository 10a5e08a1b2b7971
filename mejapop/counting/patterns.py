"""Counting from the patterns that the winner names."""

from functools import cached_property
from typing import NamedTuple, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.counts import Count, Verdict, judged, paid_alike
from mejapop.counting.picker import Picker
from mejapop.counting.tiles import TilePicker
from scoring.hands.counter import LIMIT, Pattern, rank
from scoring.hands.hand import Hand
from scoring.hands.picks import Picked, Picks
from scoring.words import Phrase


class PatternKey(NamedTuple):
    """`times` counts what was tapped, and what must come with that."""

    pattern: Pattern
    worth: object
    times: int
    enabled: bool
    repeats: bool


class PatternPicker(Picker):
    kind = "patterns"
    title = gettext_lazy("Patterns")

    def consider(self) -> Verdict:
        if self._of_tiles and sorted(self.picks) == sorted(self._patterns_of_tiles):
            return self._tile_picker.verdict
        return self._of_picks().leaving_out(*map(self._left_out, self._sorted_out[1]))

    @cached_property
    def picks(self) -> Picked:
        """What was tapped, of the patterns that this table plays."""
        if self.draft.picks is None:
            return self._patterns_of_tiles
        return tuple(code for code in self.draft.picks if code in self._offered)

    def tapped(self, code: str) -> Picked:
        """A tap adds a pattern, in place of others of its series, or else takes it off."""
        others = tuple(pick for pick in self.draft.picks or self.picks if pick != code)
        lit = code in self.picks or self._picks.twins.get(code) in self.picks
        if (not lit or code == self._picks.repeats) and self._possible(self._with(code)):
            series = self._picks.series(code)
            rest = (
                pick for pick in others if pick not in self._offered or not self._in(pick, series)
            )
            return (*rest, *[code] * self._with(code).count(code))
        return tuple(pick for pick in others if pick != self._picks.twins.get(code))

    def groups(self) -> list[tuple[Phrase, list[PatternKey]]]:
        offered = self._picks.offered(self.rules)
        return [(title, [*map(self._key, patterns)]) for title, patterns in offered if patterns]

    def _of_picks(self) -> Verdict:
        if not self.source:
            return Verdict("source")
        picked, completed = self._sorted_out[0], self._completed
        counts = [self._picks.count(c, won, self.rules) for won, c in completed if c is not None]
        if completed[0][1] is None or len({paid_alike(self.game, c) for c in counts}) > 1:
            return Verdict("bonus")
        told = {
            "patterns": list(picked),
            "bonus": self.bonus,
            "seat": self.winner.seat,
            "wind": self.winner.deal.wind,
            "self_draw": self.won.self_draw,
        }
        basis = {"picked": told, "unasked": [] if self.bonus_told else ["bonus"]}
        return judged(Count(self.winner, self.source, min(counts, key=rank), basis))

    @property
    def _picks(self) -> Picks:
        return cast(Picks, self.game.picks)

    @cached_property
    def _offered(self) -> dict[str, Pattern]:
        return {p.code: p for _title, patterns in self._picks.offered(self.rules) for p in patterns}

    @cached_property
    def _tile_picker(self) -> TilePicker:
        return TilePicker(self.winner, self.draft)

    @property
    def _of_tiles(self) -> Count | None:
        return self._tile_picker.verdict.count if "tiles" in self.game.pickers else None

    @property
    def _patterns_of_tiles(self) -> Picked:
        found = self._of_tiles.counted.patterns if self._of_tiles else ()
        return tuple(pattern.code for pattern in found if pattern.code in self._offered)

    @cached_property
    def _completed(self) -> list[tuple[Hand, Picked | None]]:
        """For each way still open, the picks that count and all that comes with them."""
        picks, rules, picked = self._picks, self.rules, self._sorted_out[0]
        return [
            (w, picks.complete(picks.fitted(picked, w, rules), w, rules)) for w in self.ways_won
        ]

    def _possible(self, picked: Picked) -> bool:
        picks, rules = self._picks, self.rules
        return any(picks.possible(picks.fitted(picked, w, rules), w, rules) for w in self.ways_won)

    @cached_property
    def _sorted_out(self) -> tuple[Picked, Picked]:
        """The picks that count, and those that a later answer has made impossible."""
        if self._possible(self.picks):
            return self.picks, ()
        kept: Picked = ()
        left_out: Picked = ()
        for code in self.picks:
            if self._possible((*kept, code)):
                kept += (code,)
            else:
                left_out += (code,)
        return kept, left_out

    @cached_property
    def _lit(self) -> Picked:
        """The picks, with what comes with them however the open questions are answered."""
        picked = self._sorted_out[0]
        ways = [complete for _won, complete in self._completed if complete is not None]
        certain = [code for code in ways[0] if all(code in way for way in ways)] if ways else []
        settled = self.bonus_told and ways
        tapped = [code for code in picked if not (code in self._picks.twins and settled)]
        return (*certain, *(code for code in tapped if code not in certain))

    def _in(self, code: str, series: str) -> bool:
        return self._picks.series(code) == series

    def _with(self, code: str) -> Picked:
        times = self._lit.count(code) + 1 if code == self._picks.repeats else 1
        series = self._picks.series(code)
        return (*(c for c in self._sorted_out[0] if not self._in(c, series)), *[code] * times)

    def _key(self, pattern: Pattern) -> PatternKey:
        code, value = pattern.code, pattern.value
        times = self._lit.count(code) or int(code in self._sorted_out[1])
        worth = (
            _("Limit")
            if value == LIMIT and "limit_hand" in self._flags_of_wins
            else value * max(times, 1)
        )
        enabled = bool(times) or self._possible(self._with(code))
        return PatternKey(pattern, worth, times, enabled, code == self._picks.repeats)

    @cached_property
    def _flags_of_wins(self) -> list[str]:
        return [option.key for option in self.game.options["win"]]

    def _left_out(self, code: str) -> str:
        text = _("“{pattern}” does not go with how this hand was won.")
        return text.format(pattern=self._offered[code].name)
