"""Ticking a payment off, and taking the tick back."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from mejapop.ledger.bulk import insert_all
from mejapop.ledger.outlines import read_outlines
from mejapop.ledger.tables import lock
from mejapop.models import Repayment, Session
from mejapop.models.tables import raise_table_version
from mejapop.settling.accounts import read_accounts
from scoring.pooling import apportion
from scoring.settle import Payment


class Scope(NamedTuple):
    """What is being settled: one session, or all of a table's sessions `pooled`."""

    table_id: int
    sessions: QuerySet[Session]
    pooled: bool


class NotDue(Exception):
    """Another phone has ticked it, or the scores have changed."""


@transaction.atomic
def tick(scope: Scope, key: UUID, purse_code: str, payment: Payment[int]) -> None:
    """Record a payment exactly as it is due now, once however often `key` is sent."""
    lock(scope.table_id)
    if Repayment.objects.filter(session__table=scope.table_id, tick=key).exists():
        return
    sessions = read_outlines(scope.sessions)
    accounts = read_accounts(sessions)
    purse = next((purse for purse in accounts if purse.code == purse_code), None)
    if purse is None or payment not in accounts[purse].due():
        raise NotDue
    players = {session.pk: list(session.totals) for session in sessions}
    shared = {"tick": key, "at": timezone.now(), "currency": purse.currency, "pooled": scope.pooled}
    rows = [
        Repayment(
            session_id=session_id,
            payer=players[session_id].index(part.payer),
            payee=players[session_id].index(part.payee),
            cents=part.amount,
            **shared,
        )
        for session_id, parts in apportion(payment, accounts[purse].books).items()
        for part in parts
    ]
    insert_all(rows)
    raise_table_version(scope.table_id)


def untick(scope: Scope, key: UUID) -> None:
    """A pooled payment goes whole, from deleted sessions too, and only from the table's page."""
    parts = Repayment.objects.filter(session__table=scope.table_id, tick=key)
    if not scope.pooled:
        parts = parts.filter(session__in=scope.sessions, pooled=False)
    parts.delete()
    raise_table_version(scope.table_id)
