"""Any number of sessions added up, from the figures that each one keeps."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import date
from typing import Self, TypeVar

from mejapop.ledger.figures import StoredFigures
from mejapop.payments.currencies import Currency, currency_of
from mejapop.text.money import Stake

Key = TypeVar("Key")
Value = TypeVar("Value")


@dataclass(slots=True)
class PlayerTotals:
    """`scoring.statistics.PlayerStats`, over many sessions. A streak ends with its session."""

    rounds: int = 0
    wins: int = 0
    self_draws: int = 0
    deal_ins: int = 0
    streak: int = 0


@dataclass(slots=True)
class PadTotals:
    """`scoring.statistics.PadStats`, over many sessions. `best` is in cents."""

    rounds: int
    gained: int
    lost: int
    best: int

    def __add__(self, other: Self) -> "PadTotals":
        counts = self.rounds + other.rounds, self.gained + other.gained, self.lost + other.lost
        return PadTotals(*counts, max(self.best, other.best))


@dataclass
class CurrencyTotals:
    """Amounts are in cents, and players are ids."""

    # Of each session, the oldest first.
    days: list[date] = field(default_factory=list)
    # Each player's results, by the session's place in `days`.
    gains: defaultdict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    paid: Counter[tuple[int, int]] = field(default_factory=Counter)
    pad: dict[int, PadTotals] = field(default_factory=dict)


def without_places(figures: StoredFigures, places: Collection[int]) -> StoredFigures:
    """For names that were merged into another of the session's, and have won and lost nothing."""
    if not places:
        return figures
    return {
        "players": [row for row in figures["players"] if row[0] not in places],
        "paid": [row for row in figures["paid"] if row[0] not in places and row[1] not in places],
        "pad": [row for row in figures["pad"] if row[0] not in places],
    }


class Totals:
    """Give it sessions oldest first. The currency and the game played last then come last."""

    def __init__(self) -> None:
        self.players: defaultdict[int, PlayerTotals] = defaultdict(PlayerTotals)
        self.currencies: dict[Currency, CurrencyTotals] = {}
        # By each game's code, the value of every hand that each player won.
        self.hands: dict[str, defaultdict[int, list[int]]] = {}

    def add(
        self, game: str, day: date, stake: Stake, points: dict[int, int], figures: StoredFigures
    ) -> None:
        """`points` has the session's totals by player id, in the order of its players."""
        currency, cents, ids = currency_of(stake), stake.cents, list(points)
        money = _moved_to_end(self.currencies, currency, CurrencyTotals)
        hands = _moved_to_end(self.hands, game, lambda: defaultdict(list))
        step = len(money.days)
        money.days.append(day)
        for place, rounds, wins, self_draws, deal_ins, streak, values in figures["players"]:
            player = ids[place]
            money.gains[player][step] = points[player] * cents
            if rounds:
                own = self.players[player]
                own.rounds += rounds
                own.wins += wins
                own.self_draws += self_draws
                own.deal_ins += deal_ins
                own.streak = max(own.streak, streak)
                hands[player] += values
        paid = money.paid
        for payer, payee, amount in figures["paid"]:
            paid[ids[payer], ids[payee]] += amount * cents
        for place, rounds, gained, lost, best in figures["pad"]:
            more, earlier = PadTotals(rounds, gained, lost, best * cents), money.pad.get(ids[place])
            money.pad[ids[place]] = earlier + more if earlier else more


def _moved_to_end(values: dict[Key, Value], key: Key, new: Callable[[], Value]) -> Value:
    values[key] = values.pop(key) if key in values else new()
    return values[key]
