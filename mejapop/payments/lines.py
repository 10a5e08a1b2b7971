"""Payments in words, as a page lists them."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple
from uuid import UUID, uuid4

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from mejapop.ledger.overviews import names_at
from mejapop.models import Payment, Session
from mejapop.models.sessions import local_day
from mejapop.payments.accounts import Due
from mejapop.payments.currencies import Currency
from mejapop.text.badges import Badge
from scoring.settle import Debt
from scoring.words import isolate


class PaymentLine(NamedTuple):
    """`key` names a payment that was made, or is new for one that is due."""

    due: Due
    words: str
    badge: Badge | None
    key: UUID
    paid_on: date | None = None
    batch: UUID | None = None

    @property
    def amount(self) -> str:
        return self.due.currency.amount(self.due.debt.amount)

    @property
    def when_paid(self) -> str:
        return " · ".join([_("Paid"), date_format(self.paid_on)]) if self.paid_on else ""


class LineWriter:
    """With a table's names, and dates in the time zone of its latest session.

    On a session's page each line also has its payer's badge, from `badges` by player id.
    """

    def __init__(self, table_id: int, badges: Mapping[int, Badge] | None = None) -> None:
        self.table_id, self.badges = table_id, badges or {}
        self.names = {pk: isolate(name) for pk, name in names_at(table_id).items()}
        zones = Session.objects.filter(table=table_id).order_by("started")
        self.zone = zones.values_list("time_zone", flat=True).last() or "UTC"

    def due(self, dues: Iterable[Due]) -> list[PaymentLine]:
        return [PaymentLine(due, *self._who(due.debt), uuid4()) for due in dues]

    def paid(self, payments: Iterable[Payment]) -> list[PaymentLine]:
        lines = []
        for payment in payments:
            debt = Debt(payment.payer_id, payment.payee_id, payment.cents)
            due, day = Due(Currency(payment.currency), debt), local_day(payment.at, self.zone)
            lines.append(PaymentLine(due, *self._who(debt), payment.uid, day, payment.batch))
        return lines

    def _who(self, debt: Debt[int]) -> tuple[str, Badge | None]:
        names = {"payer": self.names[debt.payer], "payee": self.names[debt.payee]}
        return _("%(payer)s pays %(payee)s") % names, self.badges.get(debt.payer)
