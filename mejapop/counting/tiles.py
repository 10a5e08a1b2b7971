"""The tile picker: which pane is open, the hand in its sets, and the keys on offer."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from mejapop.counting import grouping, keys
from mejapop.counting.counts import under_minimum
from mejapop.counting.drafts import SHAPES
from mejapop.counting.picker import Key
from mejapop.counting.pieces import (
    FULL_HAND,
    Slot,
    as_hand,
    gathered,
    loose_slots,
    size,
    slots_of,
)
from mejapop.counting.tile_verdicts import TileJudge
from scoring.hands.counter import Counted, rank
from scoring.hands.flags import wrong_source
from scoring.hands.hand import Flag
from scoring.hands.picks import flags_can_be
from scoring.hands.reading import written
from scoring.hands.splits import splits, winning_tiles
from scoring.hands.tiles import CODES, FEI, LAID_FEI, Tile
from scoring.hands.unasked import can_be
from scoring.words import Phrase


class Wait(NamedTuple):
    """A tile that would win. It has no `worth` while a question is open."""

    code: str
    worth: Phrase | None = None
    too_low: bool = False


class TilePicker(TileJudge):
    kind = "tiles"
    title = gettext_lazy("Tiles")

    @property
    def pane(self) -> str:
        asked = super().pane
        if self.draft.pane in (("special",) if self._wins_at_once else ("special", "keys", "sets")):
            return self.draft.pane
        finished = self._wins_at_once or (self.readings and not self._is_refused)
        if self.selected or not (asked or finished):
            return "keys"
        # While flowers for a win at once are still going in, the refusal says how many it takes.
        return asked or ("bonus" if self._wins_at_once and self._is_refused else "")

    @cached_property
    def selected(self) -> Slot | None:
        return next((s for s in slots_of(self.draft.pieces) if s[0] == self.draft.selected), None)

    @cached_property
    def sets(self) -> list[grouping.DrawnSet]:
        if len(self.readings) != 1:
            return grouping.as_far_as_it_goes(self.draft.pieces)
        counted = self.verdict.count and not self._wins_at_once
        hand = self._settled.hand if counted else as_hand(self._pieces, self.won, self._win)

        def merit(split: Counted) -> tuple[object, ...]:
            # Once there are reasons, the sets must be those that the reasons are about.
            return rank(split) if counted else (), grouping.likeness(self._pieces, split.sets)

        best = max(self._counter.score(splits(hand), self.rules), key=merit)
        return grouping.in_sets(self._pieces, best.sets, self._win)

    def other_sets(self) -> list[grouping.DrawnSet]:
        """Sets that are not drawn, but that could have been claimed."""

        def leaves_a_win(claim: grouping.DrawnSet) -> bool:
            places = [tile.place for tile in claim.tiles]
            return bool(splits(as_hand(gathered(self._pieces, places, claim.kind), self.won)))

        def look(drawn: grouping.DrawnSet) -> object:
            return drawn.kind, sorted(tile.code for tile in drawn.tiles)

        drawn = [look(each) for each in self.sets if not each.claimed]
        others = [each for each in grouping.claimable_sets(self._pieces) if look(each) not in drawn]
        return list(filter(leaves_a_win, others)) if self.readings else others

    def has_other_sets(self) -> bool:
        return len(splits(as_hand(self._pieces, self.won))) > 1 or FEI in self._loose

    def has_claims(self) -> bool:
        return any(piece.claimed for piece in self.draft.pieces)

    def kong_keys(self) -> list[Key]:
        certain = set.intersection(*map(set, self.readings))
        kongs = {tile for tiles in self.readings for tile in tiles} - certain
        return [Key(CODES[tile]) for tile in sorted(kongs)]

    def win_keys(self) -> list[Key]:
        return [Key(CODES[tile]) for tile in sorted(set(self._loose))]

    def flag_keys(self) -> list[Flag]:
        """Those that could be true, and those that were chosen, so that they can be taken off."""

        def possible(flag: Flag) -> bool:
            flags = frozenset((flag.code, *flag.brings))
            if flag.at_once:
                return not all(wrong_source(flag, self_draw=won.self_draw) for won in self.ways_won)
            if len(self.readings) != 1 or not self.source:
                return any(flags_can_be(won, flags) for won in self.ways_won)
            hand = self._flagged[0]
            return can_be(hand._replace(flags=hand.flags | flags), self._unasked)

        return [f for f in self.kit.flags.values() if f.code in self.draft.flags or possible(f)]

    def shapes(self) -> list[tuple[Key, Phrase]]:
        fitting = keys.fitting_shapes(self.draft.pieces)
        return [
            (Key(shape, shape in fitting, shape == self.shape), name)
            for shape, name in SHAPES.items()
        ]

    def takes(self, tile: Tile) -> bool:
        return keys.why_not(self.draft, tile, self.won) is None

    def can_add(self) -> bool:
        """Whether a winning hand could yet be short of a kong's extra tile."""
        return keys.could_grow(self.draft.pieces)

    @property
    def selected_code(self) -> str:
        return CODES[self.selected.tile] if self.selected else ""

    def selection_can_win(self) -> bool:
        return self.selected in loose_slots(self._pieces)

    def selection_can_be_kong(self) -> bool:
        tile = self.selected.tile if self.selected else FEI
        return keys.lacks_one_for_a_kong(self.draft.pieces, tile)

    def has_fei_to_lay(self) -> bool:
        in_hand = [slot.tile for slot in slots_of(self.draft.pieces)].count(FEI)
        return in_hand + self.won.holds(LAID_FEI) < self.kit.fei

    @cached_property
    def waits(self) -> list[Wait]:
        """For a hand that is one tile short."""
        if size(self.draft.pieces) != FULL_HAND - 1 or self.verdict.refusal:
            return []
        hand = as_hand(self.draft.pieces, self.won)
        if not (self.source and self.bonus_told and self.draft.claims_told) or self.draft.flags:
            return [Wait(CODES[tile]) for tile in winning_tiles(hand)]
        return [
            Wait(CODES[tile], self.game.worth(counted.value), under_minimum(self.game, counted))
            for tile, counted in self._counter.waits(written(hand), self.rules).items()
        ]

    @property
    def _is_refused(self) -> bool:
        return bool(self.verdict.refusal) and not self.verdict.count
