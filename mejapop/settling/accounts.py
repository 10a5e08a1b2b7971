"""What some sessions' scores come to, less the payments ticked off."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from mejapop.ledger.outlines import Outline
from mejapop.models import Repayment
from mejapop.settling.purses import Purse, purse_of
from scoring.pooling import payments_due
from scoring.settle import Payment

_COLUMNS = ("session", "currency", "tick", "at", "pooled", "payer", "payee", "cents")


@dataclass(frozen=True)
class Tick:
    """A payment that was made, as its parts in these sessions."""

    key: UUID
    at: datetime
    pooled: bool
    parts: list[Payment[int]] = field(default_factory=list)


@dataclass(frozen=True)
class Account:
    """One purse. `books` holds what is left of each session's balances, by player id."""

    books: dict[int, dict[int, int]] = field(default_factory=dict)
    ticks: dict[UUID, Tick] = field(default_factory=dict)

    def due(self) -> list[Payment[int]]:
        return payments_due(self.books)


def scores_in_cents(session: Outline) -> dict[int, int]:
    cents = session.stake.cents
    return {player: points * cents for player, points in session.totals.items()}


def read_accounts(sessions: Sequence[Outline]) -> dict[Purse, Account]:
    """In one query. A payment stays in the purse that it was made in, if the base is changed."""
    accounts: dict[Purse, Account] = defaultdict(Account)
    for session in sessions:
        accounts[purse_of(session.stake)].books[session.pk] = scores_in_cents(session)
    players = {session.pk: list(session.totals) for session in sessions}
    rows = Repayment.objects.filter(session__in=list(players)).values_list(*_COLUMNS)
    for session_id, currency, key, at, pooled, payer, payee, cents in rows:
        account, ids = accounts[Purse(currency)], players[session_id]
        balances = account.books.setdefault(session_id, dict.fromkeys(ids, 0))
        balances[ids[payer]] += cents
        balances[ids[payee]] -= cents
        tick = account.ticks.setdefault(key, Tick(key, at, pooled))
        tick.parts.append(Payment(ids[payer], ids[payee], cents))
    return dict(accounts)
