"""The score sheet of one session: immutable, with every payment written down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scoring import limits
from scoring.deal import AS_IT_FALLS, Deal, Setup, Wind, deal_at, set_by_hand
from scoring.errors import RuleError
from scoring.events import Event
from scoring.payouts import Names, Transfer, net
from scoring.referee import score_round
from scoring.ruleset import Ruleset
from scoring.words import _


class Entry(NamedTuple):
    """An event and what it paid. `ref` stays the same when it is corrected."""

    ref: int
    event: Event
    transfers: tuple[Transfer, ...] = ()


class Round(NamedTuple):
    ref: int
    setup: Setup
    deal: Deal
    entries: tuple[Entry, ...] = ()

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in self.entries]

    @property
    def closing(self) -> Entry | None:
        """The win, draw or false win, or the figures of a round on the score pad."""
        return self.entries[-1] if self.entries and self.entries[-1].event.closes else None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """Its last round is always open, if only as the deal for a hand still to be played."""

    game: Ruleset
    players: tuple[str, ...]
    rounds: tuple[Round, ...]
    totals: tuple[int, ...]
    # Refs are never used twice, so a stale link cannot reach another round or entry.
    next_ref: int

    @property
    def deal(self) -> Deal:
        return self.rounds[-1].deal

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def wind(self) -> Wind:
        return self.deal.wind

    @property
    def played(self) -> int:
        return len(self.rounds) - 1

    def gains(self, entries: Iterable[Entry]) -> list[int]:
        return net((t for entry in entries for t in entry.transfers), len(self.players))

    def seated(self) -> list[int]:
        """Everyone who has had a chair."""
        if len(self.players) == len(self.deal.seats):
            return sorted(self.deal.seats)
        seatings = {played.deal.seats for played in self.rounds}
        seatings |= {deal_at(r.deal, e.event).seats for r in self.rounds for e in r.entries}
        return sorted({player for seats in seatings for player in seats})

    def running_totals(self) -> list[list[int]]:
        """The totals at the start and after each round, the open one too if it has paid."""
        rows = [[0] * len(self.players)]
        for played in self.rounds:
            if played.entries:
                gains = self.gains(played.entries)
                rows.append([total + gain for total, gain in zip(rows[-1], gains, strict=True)])
        return rows

    def place_of(self, round_ref: int) -> int | None:
        """The index of a round. Recent ones are found first."""
        for index in range(self.played, -1, -1):
            if self.rounds[index].ref == round_ref:
                return index
        return None

    def find(self, entry_ref: int) -> tuple[int, Entry] | None:
        """An entry, with the index of its round."""
        for index in range(self.played, -1, -1):
            for entry in self.rounds[index].entries:
                if entry.ref == entry_ref:
                    return index, entry
        return None

    def with_players(self, players: Sequence[str]) -> "ScoreSheet":
        """The same sheet, with newcomers added to the end of its players."""
        if len(players) > limits.PLAYERS:
            raise RuleError(_("A session holds at most {most} players.", most=limits.PLAYERS))
        totals = self.totals + (0,) * (len(players) - len(self.totals))
        return replace(self, players=tuple(players), totals=totals)


def in_order(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """As they were logged, with the round's result last."""
    return tuple(sorted(entries, key=lambda entry: (entry.event.closes, entry.ref)))


def entries_of(rounds: Iterable[Round]) -> Iterator[Entry]:
    return (entry for played in rounds for entry in played.entries)


def sheet_of(game: Ruleset, players: Names, rounds: Sequence[Round], next_ref: int) -> ScoreSheet:
    """Add up rounds that are already scored."""
    totals = net((t for entry in entries_of(rounds) for t in entry.transfers), len(players))
    return ScoreSheet(game, tuple(players), tuple(rounds), tuple(totals), next_ref)


def new_sheet(game: Ruleset, players: Names, setup: Setup = AS_IT_FALLS) -> ScoreSheet:
    first = Round(1, setup, deal_for(game, None, setup, players))
    return sheet_of(game, players, [first], 2)


def deal_for(game: Ruleset, previous: Round | None, setup: Setup, names: Names) -> Deal:
    """The deal of the round after `previous`, or of round 1."""
    if any(player >= len(names) for player in setup.seats or ()):
        raise RuleError(_("There is no such player."), "seats")
    if previous is not None:
        return set_by_hand(game.next_deal(previous.deal, previous.events), setup)
    seats = setup.seats or tuple(range(min(len(names), max(game.chairs))))
    if len(seats) not in game.chairs:
        raise RuleError(_("This game is not played by {count}.", count=len(seats)), "seats")
    return set_by_hand(Deal(seats, seats[0]), setup, first=True)


def scored(game: Ruleset, played: Round, names: Names) -> Round:
    payments = score_round(game, played.events, played.deal, names)
    entries = tuple(
        Entry(entry.ref, entry.event, payment.transfers)
        for entry, payment in zip(played.entries, payments, strict=True)
    )
    return played._replace(entries=entries)
