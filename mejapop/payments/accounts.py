"""What is due. A player's balance is their results, plus what they paid, less what they got."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from mejapop.ledger.overviews import Overview, read_overviews
from mejapop.models import Attendance, Payment, Session
from mejapop.models.payments import PaymentQuerySet
from mejapop.payments.currencies import Currency, currency_of
from scoring.pooling import debts_by_circle
from scoring.settle import Debt


class Due(NamedTuple):
    currency: Currency
    debt: Debt[int]

    @property
    def code(self) -> str:
        """Names it in a form."""
        return f"{self.debt.payer}:{self.debt.payee}:{self.debt.amount}:{self.currency.code}"


@dataclass(frozen=True)
class Account:
    """One currency's balances in cents, by player id, and who has played with or paid whom."""

    balances: Counter[int] = field(default_factory=Counter)
    company: set[frozenset[int]] = field(default_factory=set)
    dealings: set[tuple[int, int]] = field(default_factory=set)
    # The dealings since the latest session began.
    lately: set[tuple[int, int]] = field(default_factory=set)


Accounts = dict[Currency, Account]


def add_up(sessions: Sequence[Overview], payments: PaymentQuerySet) -> Accounts:
    accounts: Accounts = defaultdict(Account)
    for session in sessions:
        account, cents = accounts[currency_of(session.stake)], session.stake.cents
        account.balances.update({player: won * cents for player, won in session.totals.items()})
        account.company.add(frozenset(session.totals))
    now = timezone.now()
    began = max((session.started for session in sessions if session.started <= now), default=None)
    rows = payments.standing().order_by("pk")
    for sign, payer, payee, cents, at in rows.values_list(
        "currency", "payer", "payee", "cents", "at"
    ):
        account = accounts[Currency(sign)]
        account.balances[payer] += cents
        account.balances[payee] -= cents
        account.dealings.add((payer, payee))
        if began is None or at >= began:
            account.lately.add((payer, payee))
    return dict(accounts)


def table_accounts(table_id: int) -> Accounts:
    sessions = Session.objects.filter(table=table_id, deleted=None).order_by("started", "pk")
    return add_up(read_overviews(sessions), Payment.objects.filter(table=table_id))


def session_accounts(session_id: int) -> Accounts:
    """One session by itself, with the payments ticked on its summary."""
    sessions = read_overviews(Session.objects.filter(pk=session_id, deleted=None))
    return add_up(sessions, Payment.objects.filter(session=session_id))


def due_in(accounts: Accounts) -> list[Due]:
    return [
        Due(currency, debt)
        for currency, account in accounts.items()
        for debt in debts_by_circle(
            account.balances, account.company, account.dealings, account.lately
        )
    ]


def balances_of(players: Iterable[int], accounts: Accounts) -> dict[tuple[Currency, int], int]:
    """Those that are not zero."""
    return {
        (currency, player): cents
        for player in players
        for currency, account in accounts.items()
        if (cents := account.balances[player])
    }


def belongs_on_summary(session_id: int, table_id: int, paid: Due) -> bool:
    """Whether it can only be for this session, as its two players have no other balances."""
    accounts, pair = session_accounts(session_id), {paid.debt.payer, paid.debt.payee}
    account = accounts.get(paid.currency)
    return (
        account is not None
        and any(pair <= players for players in account.company)
        and settles_alone(session_id)
        and balances_of(pair, accounts) == balances_of(pair, table_accounts(table_id))
    )


def settles_alone(session_id: int) -> bool:
    """Whether a session's summary still asks for money.

    It does until one of its players starts another session, or pays or is paid on the table's page.
    """
    session = Session.objects.only("table", "started").get(pk=session_id)
    seated = Attendance.objects.filter(seated=True)
    players = seated.filter(session=session).values("player")
    later = seated.filter(
        Q(session__started__gt=session.started)
        | Q(session__started=session.started, session__gt=session),
        session__deleted=None,
        player__in=players,
    )
    paid_at_the_table = Payment.objects.standing().filter(
        Q(payer__in=players) | Q(payee__in=players),
        Q(session=None) | Q(session__deleted__isnull=False),
        table=session.table_id,
        at__gte=session.started,
    )
    return not later.exists() and not paid_at_the_table.exists()
