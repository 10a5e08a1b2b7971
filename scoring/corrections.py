"""Changing a sheet: new entries, corrections, and following the deal forward from them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from scoring import limits
from scoring.deal import AS_IT_FALLS, Deal, Setup, deal_at, with_seats
from scoring.errors import RuleError
from scoring.events import Event
from scoring.sheet import Entry, Round, ScoreSheet, deal_for, entries_of, in_order, scored
from scoring.words import _


class SheetEditor:
    """A sheet being changed. Rounds are named by index; `finish` scores what was touched."""

    def __init__(self, sheet: ScoreSheet) -> None:
        self.sheet = sheet
        self.rounds = list(sheet.rounds)
        self._next_ref = sheet.next_ref
        self._touched: set[int] = set()
        # Rounds that have no dealer "as played" to keep.
        self._dealt_anew: set[int] = set()
        # The index of the first round that may have changed.
        self.start = len(self.rounds)

    def add(self, index: int, event: Event, ref: int | None = None) -> Entry:
        """Put an event into a round. A round has one result, so a new one replaces the old."""
        entry = Entry(ref or self._new_ref(), event)
        kept = [
            other
            for other in self.rounds[index].entries
            if other.ref != entry.ref and not (event.closes and other.event.closes)
        ]
        self._set_entries(index, [*kept, entry])
        return entry

    def remove(self, index: int, ref: int) -> None:
        self._set_entries(index, [e for e in self.rounds[index].entries if e.ref != ref])

    def reopen_last(self) -> None:
        """Take away the last result, when nothing has happened since."""
        self.rounds.pop()
        self.remove(len(self.rounds) - 1, self.rounds[-1].entries[-1].ref)

    def set_up(self, index: int, setup: Setup) -> None:
        self.rounds[index] = self.rounds[index]._replace(setup=setup)
        self.start = min(self.start, index)

    def set_deal(self, index: int, setup: Setup) -> None:
        self.set_up(index, setup)
        self._dealt_anew.add(self.rounds[index].ref)

    def insert_round(self, index: int, *, seated_as_next: bool = False) -> None:
        """An empty round before this one. As round 1, it takes over the first dealer."""
        setup = self.rounds[index].setup
        if index == 0:
            self.split_round(index, setup, AS_IT_FALLS)
        elif seated_as_next:
            # A new game begins with the new seats, unless its dealer was set for the next round.
            own = Setup(seats=setup.seats, new_game=setup.new_game and setup.dealer is None)
            left = {"seats": None, "new_game": setup.new_game and not own.new_game}
            self.split_round(index, own, setup.model_copy(update=left))
        else:
            self.split_round(index, AS_IT_FALLS, setup)

    def split_round(
        self, index: int, setup: Setup, next_setup: Setup, carried: Sequence[Entry] = ()
    ) -> None:
        """A new round before this one, which gets `next_setup` and gives up `carried`."""
        for entry in carried:
            self.remove(index, entry.ref)
        self.set_up(index, next_setup)
        earlier = self.rounds[index - 1] if index else None
        deal = deal_for(self.sheet.game, earlier, setup, self.sheet.players)
        self.restore_round(index, Round(self._new_ref(), setup, deal))
        self._set_entries(index, carried)

    def restore_round(self, index: int, played: Round) -> None:
        self.rounds.insert(index, played)
        self._dealt_anew.add(played.ref)
        self.start = min(self.start, index)

    def delete_round(self, index: int) -> None:
        """Its seating and hand-set deal pass to the next round."""
        gone = self.rounds.pop(index)
        self.set_up(index, _inherited(gone, self.rounds[index], first=index == 0))

    def seating_span(self, index: int) -> range:
        """This round, and those after it until the seats next change."""
        later = range(index + 1, len(self.rounds))
        return range(
            index, next((i for i in later if self.rounds[i].setup.seats), len(self.rounds))
        )

    def keep_as_paid(self, index: int, seats: tuple[int, ...]) -> None:
        """Leave a round's entries with those who sat there, though `seats` will finish it."""
        played = self.rounds[index]
        entries = (
            e._replace(event=with_seats(e.event, deal_at(played.deal, e.event).seats, seats))
            for e in played.entries
        )
        self.rounds[index] = played._replace(entries=tuple(entries))

    def hand_over(self, index: int, successors: Mapping[int, int]) -> None:
        """Give what is logged under one seating to those who really sat there."""

        def successor(player: int) -> int:
            return successors.get(player, player)

        def handed_over(played: Round, entry: Entry) -> Entry:
            seats = tuple(map(successor, deal_at(played.deal, entry.event).seats))
            # The newcomer may have had another chair earlier in this very round.
            if len(set(seats)) < len(seats):
                return entry
            event = entry.event.handed_over(successor)
            if not event.closes:
                event = with_seats(event, seats, tuple(map(successor, played.deal.seats)))
            return entry._replace(event=event)

        for place in self.seating_span(index):
            self.hand_over_deal(place, successors)
            played = self.rounds[place]
            entries = [handed_over(played, entry) for entry in played.entries]
            self.rounds[place] = self.rounds[place]._replace(entries=tuple(entries))

    def hand_over_deal(self, index: int, successors: Mapping[int, int]) -> None:
        """A deal that was set by hand stays with the chair."""
        setup = self.rounds[index].setup
        pins = {key: getattr(setup, key) for key in ("dealer", "first_dealer")}
        moved = {key: successors[who] for key, who in pins.items() if who in successors}
        self.set_up(index, setup.model_copy(update=moved))

    def finish(self, *, keep_dealers: bool = False) -> ScoreSheet:
        """The changed sheet. With `keep_dealers`, later rounds stay dealt as they were played."""
        sheet, rounds = self.sheet, self.rounds[: self.start]
        for played in self.rounds[self.start :]:
            rounds.append(self._followed(played, rounds, keep_dealers=keep_dealers))
        next_ref = self._next_ref
        if rounds[-1].closing:
            deal = deal_for(sheet.game, rounds[-1], AS_IT_FALLS, sheet.players)
            rounds.append(Round(next_ref, AS_IT_FALLS, deal))
            next_ref += 1
        if len(rounds) - (not rounds[-1].entries) > limits.ROUNDS:
            raise RuleError(_("A session holds at most {most} rounds.", most=limits.ROUNDS))
        lost = sheet.gains(entries_of(sheet.rounds[self.start :]))
        won = sheet.gains(entries_of(rounds[self.start :]))
        totals = tuple(t - a + b for t, a, b in zip(sheet.totals, lost, won, strict=True))
        return replace(sheet, rounds=tuple(rounds), totals=totals, next_ref=next_ref)

    def redealt(self, result: ScoreSheet) -> list[int]:
        """The numbers of rounds already played that have another dealer in `result`."""
        played = {r.ref: r.deal.dealer for r in self.sheet.rounds[self.start : -1]}
        return [
            number
            for number, now in enumerate(result.rounds[self.start :], self.start + 1)
            if played.get(now.ref) in now.deal.others(now.deal.dealer)
            and now.ref not in self._dealt_anew
        ]

    def _followed(self, played: Round, before: list[Round], *, keep_dealers: bool) -> Round:
        game, names = self.sheet.game, self.sheet.players
        previous = before[-1] if before else None
        now = played._replace(deal=deal_for(game, previous, played.setup, names))
        if keep_dealers and played.ref not in self._dealt_anew:
            for pins in (_dealer_pins, _first_dealer_pins):
                setup = now.setup.model_copy(update=pins(now.deal, played.deal))
                now = now._replace(setup=setup, deal=deal_for(game, previous, setup, names))
        deal = now.deal
        same_table = (deal.seats, deal.dealer) == (played.deal.seats, played.deal.dealer)
        return now if same_table and played.ref not in self._touched else scored(game, now, names)

    def _set_entries(self, index: int, entries: Iterable[Entry]) -> None:
        self.rounds[index] = self.rounds[index]._replace(entries=in_order(entries))
        self._touched.add(self.rounds[index].ref)
        self.start = min(self.start, index)

    def _new_ref(self) -> int:
        self._next_ref += 1
        return self._next_ref - 1


def _dealer_pins(now: Deal, as_played: Deal) -> dict[str, object]:
    moved = (now.dealer, now.wind) != (as_played.dealer, as_played.wind)
    if moved and as_played.dealer in now.seats:
        return {"dealer": as_played.dealer, "wind": as_played.wind}
    return {}


def _first_dealer_pins(now: Deal, as_played: Deal) -> dict[str, object]:
    first = as_played.seats[as_played.first_chair]
    moved = first in now.seats and now.seats[now.first_chair] != first
    return {"first_dealer": first} if moved and set(now.seats) == set(as_played.seats) else {}


def _inherited(gone: Round, heir: Round, *, first: bool) -> Setup:
    own, seats = heir.setup, heir.deal.seats
    merged = gone.setup.written() | own.written()
    for key in ("dealer", "first_dealer"):
        player = getattr(gone.setup, key)
        if player is not None and getattr(own, key) is None and player not in seats:
            merged[key] = seats[gone.deal.seats.index(player)]
    if own.new_game and own.wind is None:
        merged.pop("wind", None)
    if first and own.dealer is not None and not own.new_game:
        merged.setdefault("first_dealer", seats[gone.deal.first_chair])
    return Setup(**merged)
