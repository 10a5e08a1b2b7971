"""What a summary and a table's page each say about who pays whom."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import cached_property
from uuid import UUID, uuid4

from django.core.paginator import Page, Paginator
from django.db.models import Max, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Payment, Table
from mejapop.models.payments import PaymentQuerySet
from mejapop.payments.accounts import (
    Due,
    balances_of,
    due_in,
    session_accounts,
    settles_alone,
    table_accounts,
)
from mejapop.payments.currencies import Currency, currency_of
from mejapop.payments.lines import LineWriter, PaymentLine
from mejapop.payments.recording import restorable
from mejapop.text.badges import badges
from scoring.settle import fewest_payments

EARLIER_A_PAGE = 30
REMOVED_SHOWN = 30
# For so long, a removal's Undo is in plain sight.
UNDO_TIME = timedelta(minutes=2)


class Statement:
    """What is due, with the ticked payments in their places, so that a tick moves no line."""

    def __init__(
        self, writer: LineWriter, title: str, due: list[Due], payments: PaymentQuerySet, ticked: Q
    ) -> None:
        self.table_id, self.title, self.payments = writer.table_id, title, payments
        self.writer, self.batch_key = writer, uuid4()
        self.due = sorted(self.writer.due(due), key=_in_order)
        self._ticked = ticked

    @cached_property
    def ticked(self) -> list[PaymentLine]:
        return self.writer.paid(self.payments.standing().filter(self._ticked).order_by("at", "pk"))

    @cached_property
    def by_currency(self) -> list[tuple[Currency, list[PaymentLine]]]:
        lists = defaultdict(list)
        for line in sorted(self.ticked + self.due, key=_in_order):
            lists[line.due.currency].append(line)
        return list(lists.items())

    @property
    def text(self) -> str:
        """For the group chat."""
        return "\n".join([self.title, *(f"{line.words}: {line.amount}" for line in self.due)])

    @property
    def seen(self) -> str:
        return " ".join(line.due.code for line in self.due)

    @property
    def last_batch(self) -> UUID | None:
        return next((line.batch for line in reversed(self.ticked) if line.batch), None)

    @cached_property
    def just_removed(self) -> list[PaymentLine]:
        """Not once one of its payers has paid afresh, as Undo would then have them pay twice."""
        lately = self.payments.filter(removed__gte=timezone.now() - UNDO_TIME)
        removed = restorable(self.table_id, lately)
        last = [payment for payment in removed if payment.removed == removed[0].removed]
        if not last:
            return []
        since = Payment.objects.standing().filter(table=self.table_id, at__gte=last[0].removed)
        replaced = since.filter(payer__in=[payment.payer_id for payment in last]).exists()
        return [] if replaced else self.writer.paid(last)


def _in_order(line: PaymentLine) -> tuple[str, int, int, int]:
    currency, debt = line.due
    return currency.code, -debt.amount, debt.payer, debt.payee


class SessionStatement(Statement):
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.asks = settles_alone(snapshot.pk)
        accounts = session_accounts(snapshot.pk)
        self.left = balances_of(snapshot.player_ids, accounts)
        self.left_at_the_table = balances_of(snapshot.player_ids, table_accounts(snapshot.table_id))
        title = f"{snapshot.title} · {date_format(snapshot.day)}"
        due, own = (
            due_in(accounts) if self.asks else [],
            Payment.objects.filter(session=snapshot.pk),
        )
        shown = dict(zip(snapshot.player_ids, badges(snapshot.sheet.players), strict=True))
        super().__init__(LineWriter(snapshot.table_id, shown), title, due, own, Q())

    @property
    def has_other_balances(self) -> bool:
        return self.left != self.left_at_the_table

    @property
    def caveat(self) -> str:
        return _("This is for this session alone. Earlier sessions change what is due.")

    @property
    def text(self) -> str:
        return f"{super().text}\n{self.caveat}" if self.has_other_balances else super().text

    @property
    def differs_from_paid(self) -> bool:
        """As after a correction, a part payment or a round sum."""
        stake = self.snapshot.stake
        totals = zip(self.snapshot.player_ids, self.snapshot.sheet.totals, strict=True)
        debts = fewest_payments({player: won * stake.cents for player, won in totals})
        plan = {Due(currency_of(stake), debt) for debt in debts}
        return bool(self.due) and any(line.due not in plan for line in self.ticked)


class TableStatement(Statement):
    def __init__(self, table: Table, page: str | None) -> None:
        payments, ticked = table.payments.all(), Q(at__gte=_list_began(table))
        due = due_in(table_accounts(table.pk))
        super().__init__(LineWriter(table.pk), str(table), due, payments, ticked)
        earlier = payments.standing().exclude(ticked).order_by("-at", "batch", "-cents", "pk")
        self.page: Page[Payment] = Paginator(earlier, EARLIER_A_PAGE).get_page(page)

    @cached_property
    def earlier(self) -> list[PaymentLine]:
        return self.writer.paid(self.page)

    @cached_property
    def removed(self) -> list[PaymentLine]:
        return self.writer.paid(restorable(self.table_id, self.payments)[:REMOVED_SHOWN])


def _list_began(table: Table) -> datetime:
    """Starting or deleting a session makes a new list, in which older ticks have no place."""
    moments = table.sessions.aggregate(
        last_start=Max("started", filter=Q(started__lte=timezone.now())),
        last_deletion=Max("deleted"),
    )
    return max(filter(None, moments.values()), default=table.created)
