"""What the tiles entered so far come to: a value, a refusal, or the next question."""

from collections.abc import Hashable
from functools import cached_property
from typing import cast

from django.utils.translation import gettext as _

from mejapop.counting import grouping, keys
from mejapop.counting.counts import Count, Verdict, judged, paid_alike
from mejapop.counting.picker import Picker
from mejapop.counting.pieces import (
    FULL_HAND,
    Pieces,
    as_hand,
    loose_slots,
    size,
    slots_of,
    with_kongs_declared,
)
from scoring.hands.counter import Counted, TileCounter
from scoring.hands.flags import untrue_flag, wrong_source
from scoring.hands.hand import Flag, Hand
from scoring.hands.reading import check_copies, check_in_play, written
from scoring.hands.tiles import COPIES, FEI, Tile
from scoring.hands.unasked import FACTS, Fact, Settled, can_be, settle


class TileJudge(Picker):
    """The half of the tile picker that decides. `TilePicker` adds what its panes show."""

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
    def shape(self) -> str:
        return keys.shape_of(self.draft)

    @property
    def _counter(self) -> TileCounter:
        return cast(TileCounter, self.game.counter)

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
