"""Counting from the tiles of the hand."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting import grouping, keys
from mejapop.counting.counts import Count, Verdict, judged, paid_alike, under_minimum
from mejapop.counting.drafts import SHAPES
from mejapop.counting.picker import Key, Picker
from mejapop.counting.pieces import (
    FULL_HAND,
    Pieces,
    Slot,
    as_hand,
    gathered,
    loose_slots,
    size,
    slots_of,
    with_kongs_declared,
)
from scoring.hands.counter import Counted, TileCounter, rank
from scoring.hands.flags import untrue_flag, wrong_source
from scoring.hands.hand import Flag, Hand
from scoring.hands.picks import flags_can_be
from scoring.hands.reading import check_copies, check_in_play, written
from scoring.hands.splits import splits, winning_tiles
from scoring.hands.tiles import CODES, COPIES, FEI, LAID_FEI, Tile
from scoring.hands.unasked import FACTS, Fact, Settled, can_be, settle
from scoring.words import Phrase


class Wait(NamedTuple):
    """A tile that would win. It has no `worth` while a question is open."""

    code: str
    worth: Phrase | None = None
    too_low: bool = False


class TilePicker(Picker):
    kind = "tiles"
    title = gettext_lazy("Tiles")

    def consider(self) -> Verdict:
        if not self._wins_at_once:
            check_in_play([slot.tile for slot in slots_of(self.draft.pieces)], self.kit)
            check_copies(as_hand(self.draft.pieces, self.won).held(), self.kit)
            if not self.readings:
                return self._unfinished()
            if len(self.readings) > 1:
                return Verdict("kong")
        if not self.source:
            return Verdict("source")
        hand, counted, ask = self._settled
        if ask:
            return Verdict(ask).leaving_out(*self._flagged[1])
        basis = {"hand": written(hand), "unasked": self._unasked}
        count = Count(self.winner, self.source, counted, basis, self._fei(hand))
        return judged(count).leaving_out(*self._flagged[1])

    @cached_property
    def readings(self) -> dict[tuple[Tile, ...], Pieces]:
        """The ways in which the tiles win, by the kongs that each takes from loose tiles."""
        return keys.winning_readings(self.draft.pieces, self.won)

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

    @property
    def shape(self) -> str:
        return keys.shape_of(self.draft)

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
    def _counter(self) -> TileCounter:
        return cast(TileCounter, self.game.counter)

    @property
    def _is_refused(self) -> bool:
        return bool(self.verdict.refusal) and not self.verdict.count

    @property
    def _pieces(self) -> Pieces:
        return next(iter(self.readings.values())) if len(self.readings) == 1 else self.draft.pieces

    @cached_property
    def _loose(self) -> list[Tile]:
        return [slot.tile for slot in loose_slots(self._pieces)]

    @property
    def _win(self) -> Tile | None:
        return self.draft.win if self.draft.win in self._loose else None

    @cached_property
    def _unasked(self) -> list[Fact]:
        told = {
            "claimed": self.draft.claims_told or self._wins_at_once,
            "win": self._win is not None or self._wins_at_once,
            "bonus": self.bonus_told,
        }
        return [fact for fact in FACTS if not told[fact]]

    @cached_property
    def _chosen_flags(self) -> list[Flag]:
        return [flag for flag in self.kit.flags.values() if flag.code in self.draft.flags]

    @cached_property
    def _wins_at_once(self) -> bool:
        return any(
            flag.at_once and not (self.source and wrong_source(flag, self_draw=self.won.self_draw))
            for flag in self._chosen_flags
        )

    @cached_property
    def _flagged(self) -> tuple[Hand, list[object]]:
        """The hand with those of its flags that can be true, and why the others cannot."""
        if self._wins_at_once:
            at_once = frozenset(flag.code for flag in self._chosen_flags if flag.at_once)
            return self.won._replace(flags=at_once), []
        hand, causes = as_hand(self._pieces, self.won, self._win), list[object]()
        for flag in self._chosen_flags:
            flagged = hand._replace(flags=hand.flags | {flag.code, *flag.brings})
            if can_be(flagged, self._unasked):
                hand = flagged
            else:
                causes.append(untrue_flag(flagged))
        return hand, causes

    @cached_property
    def _settled(self) -> Settled:
        def worth(hand: Hand, counted: Counted) -> Hashable:
            return paid_alike(self.game, counted), self._fei(hand)

        return settle(self._counter, self._flagged[0], self._unasked, self.rules, worth)

    def _fei(self, hand: Hand) -> int | None:
        """The winner's fei, at a table that pays for them."""
        if not any(option.key == "fei" for option in self.game.options["win"]):
            return None
        return max(hand.held().count(FEI), COPIES * ("fei_win" in hand.flags))

    def _unfinished(self) -> Verdict:
        pieces = self.draft.pieces
        entered = size(pieces) - len(grouping.kongs_of_singles(pieces))
        if not pieces:
            chow = _("Tap a tile to add its set. For a chow, tap the lowest.")
            return Verdict(
                prompt=chow if self.shape == "chow" else _("Tap the tiles, in any order.")
            )
        if entered < FULL_HAND:
            text = _("{size} of 14 tiles. Tap one above to change it.")
            return Verdict(prompt=text.format(size=entered))
        for declared in with_kongs_declared(pieces).values():
            self._counter.best(as_hand(declared, self.won), self.rules)
        return Verdict(refusal=_("That is too many tiles. Tap one to take it out."))
