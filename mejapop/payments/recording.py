"""Recording, removing and restoring payments. Each happens once, however often it is sent."""

from collections.abc import Collection, Sequence
from functools import partial
from uuid import UUID, uuid5

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from mejapop.ledger.tables import lock, locked_after
from mejapop.models import Payment
from mejapop.models.payments import MOST_CENTS, PaymentQuerySet
from mejapop.models.tables import raise_table_version
from mejapop.payments.accounts import (
    Due,
    belongs_on_summary,
    due_in,
    session_accounts,
    settles_alone,
    table_accounts,
)


class NotDue(Exception):
    """Another phone has ticked it, or the scores have changed."""


class AlreadyRecorded(Exception):
    """A payment just like this one was recorded while its form was open."""


def tick(table_id: int, session_id: int | None, key: UUID, code: str) -> None:
    """Record a line of the table's list, or of a summary's, if that very payment is still due."""
    with locked_after(table_id, partial(_due_now, table_id, session_id)) as lines:
        if _sent_as(table_id, [key]).exists():
            return
        due = next((due for due in lines if due.code == code), None)
        if due is None:
            raise NotDue
        _store(table_id, [_payment(due, uid=key, session_id=session_id)])


def tick_all(table_id: int, session_id: int | None, key: UUID, seen: Collection[str]) -> None:
    """Record all that is still due, unless some of it was not on the sender's screen."""
    with locked_after(table_id, partial(_due_now, table_id, session_id)) as due:
        if _sent_as(table_id, [key]).exists():
            return
        if not due or any(line.code not in seen for line in due):
            raise NotDue
        shared = {"batch": key, "session_id": session_id, "at": timezone.now()}
        _store(table_id, [_payment(line, uid=uuid5(key, line.code), **shared) for line in due])


def record(
    table_id: int, key: UUID, paid: Due, newest_seen: int, session_id: int | None
) -> Payment:
    """Record any payment. `newest_seen` is the id of the latest one when the form was opened.

    `session_id` is that of the summary which led to the form.
    """
    # A form that Back brings up again has the same key, and may be filled in for another payment.
    payment = _payment(paid, uid=uuid5(key, paid.code))
    since = Payment.objects.filter(table=table_id, pk__gt=newest_seen)

    def summary() -> int | None:
        return session_id if session_id and belongs_on_summary(session_id, table_id, paid) else None

    with locked_after(table_id, summary) as payment.session_id:
        if recorded := _sent_as(table_id, [payment.uid]).filter(removed=None).first():
            return recorded
        if _sent_as(table_id, [payment.uid]).exists() or any(
            other.substance == payment.substance for other in since.standing()
        ):
            raise AlreadyRecorded
        _store(table_id, [payment])
    return payment


@transaction.atomic
def remove(table_id: int, keys: Collection[UUID]) -> None:
    """Each key names a payment, or a batch of them."""
    lock(table_id)
    if _sent_as(table_id, keys).standing().update(removed=timezone.now()):
        raise_table_version(table_id)


@transaction.atomic
def restore(table_id: int, keys: Collection[UUID]) -> None:
    lock(table_id)
    back = [payment.pk for payment in restorable(table_id, _sent_as(table_id, keys))]
    if Payment.objects.filter(pk__in=back).update(removed=None):
        raise_table_version(table_id)


def restorable(table_id: int, payments: PaymentQuerySet) -> list[Payment]:
    """The removed ones, latest first, less those that have been recorded again since."""
    removed = list(payments.between_two().exclude(removed=None).order_by("-removed", "pk"))
    if not removed:
        return []
    since = Payment.objects.filter(table=table_id, at__gte=removed[-1].removed)
    latest = {payment.substance: payment.at for payment in since.order_by("at")}
    return [
        p for p in removed if p.removed and latest.get(p.substance, p.at) <= max(p.removed, p.at)
    ]


def _sent_as(table_id: int, keys: Collection[UUID]) -> PaymentQuerySet:
    return Payment.objects.filter(Q(uid__in=keys) | Q(batch__in=keys), table=table_id)


def _due_now(table_id: int, session_id: int | None) -> list[Due]:
    if session_id is None:
        return due_in(table_accounts(table_id))
    return due_in(session_accounts(session_id)) if settles_alone(session_id) else []


def _payment(due: Due, **columns: object) -> Payment:
    debt = due.debt
    if debt.amount > MOST_CENTS:
        raise NotDue
    paid = {"payer_id": debt.payer, "payee_id": debt.payee, "cents": debt.amount}
    return Payment(currency=due.currency.sign, **paid, **columns)


def _store(table_id: int, payments: Sequence[Payment]) -> None:
    for payment in payments:
        payment.table_id = table_id
    Payment.objects.bulk_create(payments)
    raise_table_version(table_id)
