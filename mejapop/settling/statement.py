"""Who pays whom, as a page lists it and as text for the group chat."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from mejapop.ledger.outlines import Outline, names_at, read_outlines
from mejapop.settling.accounts import Account, Tick, read_accounts, scores_in_cents
from mejapop.settling.purses import Purse, purse_of
from mejapop.settling.ticks import Scope
from scoring.pooling import netted
from scoring.settle import Payment, fewest_payments

EARLIER_SHOWN = 50


class Line(NamedTuple):
    """`key` names a payment made, or is new for one that is due. Without one, it is fixed."""

    purse: Purse
    payment: Payment[int]
    words: str
    paid: bool
    key: UUID | None

    @property
    def amount(self) -> str:
        return self.purse.amount(self.payment.amount)


@dataclass(frozen=True)
class Statement:
    """A ticked line keeps its place among the others, until the table's next session starts."""

    sessions: list[Outline]
    lines: dict[Purse, list[Line]]
    earlier: list[Line]
    unsettled: int

    @property
    def due(self) -> list[Line]:
        return [line for lines in self.lines.values() for line in lines if not line.paid]

    @property
    def changed_since_paid(self) -> bool:
        """For one session: whether its own ticks no longer fit its scores."""
        session = self.sessions[0]
        purse, plan = purse_of(session.stake), fewest_payments(scores_in_cents(session))
        listed = [line for lines in self.lines.values() for line in lines]
        if not self.due or not all(line.key for line in listed):
            return False
        return any(line.purse != purse or line.payment not in plan for line in listed)

    def text(self, heading: str) -> str:
        return "\n".join([heading, *(f"{line.words}: {line.amount}" for line in self.due)])


def who_pays(names: Mapping[int, str], payer: int, payee: int) -> str:
    return _("%(payer)s pays %(payee)s") % {"payer": names[payer], "payee": names[payee]}


def read_statement(scope: Scope) -> Statement:
    sessions = read_outlines(scope.sessions)
    accounts, names = read_accounts(sessions), names_at(scope.table_id)
    lines, old, unsettled = {}, [], set()
    for purse, account in accounts.items():
        ticks = account.ticks.values()
        recent = [t for t in ticks if not scope.pooled or t.at >= sessions[-1].started]
        old += [(purse, t) for t in ticks if scope.pooled and t.at < sessions[-1].started]
        due = _lines(purse, names, [(payment, uuid4()) for payment in account.due()], paid=False)
        made = _lines(purse, names, _made(recent, pooled=scope.pooled), paid=True)
        if due or made:
            lines[purse] = sorted(made + due, key=_largest_first)
        if due:
            unsettled |= _unsettled(account)
    return Statement(sessions, lines, _earlier(old, names), len(unsettled))


def _made(ticks: list[Tick], *, pooled: bool) -> list[tuple[Payment[int], UUID | None]]:
    """On one session's page, its parts of the table's payments are summed and cannot be undone."""
    fixed = [part for tick in ticks if tick.pooled and not pooled for part in tick.parts]
    own = [tick for tick in ticks if pooled or not tick.pooled]
    return [
        *((payment, tick.key) for tick in own for payment in netted(tick.parts)),
        *((payment, None) for payment in netted(fixed)),
    ]


def _lines(
    purse: Purse,
    names: Mapping[int, str],
    payments: Iterable[tuple[Payment[int], UUID | None]],
    *,
    paid: bool,
) -> list[Line]:
    return [Line(purse, p, who_pays(names, p.payer, p.payee), paid, key) for p, key in payments]


def _earlier(ticks: list[tuple[Purse, Tick]], names: Mapping[int, str]) -> list[Line]:
    latest = sorted(ticks, key=lambda pair: pair[1].at, reverse=True)[:EARLIER_SHOWN]
    return [
        line
        for purse, tick in latest
        for line in _lines(purse, names, _made([tick], pooled=True), paid=True)
    ]


def _largest_first(line: Line) -> tuple[int, int, int]:
    return -line.payment.amount, line.payment.payer, line.payment.payee


def _unsettled(account: Account) -> set[int]:
    return {session for session, balances in account.books.items() if any(balances.values())}
