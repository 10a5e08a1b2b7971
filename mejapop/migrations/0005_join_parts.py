"""Format 1 stored a ticked payment as parts inside sessions. Each tick becomes one payment."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from uuid import UUID, uuid5

from django.db import migrations

from scoring.settle import Debt, netted


def join_parts(apps: Any, _editor: object) -> None:
    attendances = apps.get_model("mejapop", "Attendance").objects
    players = {
        (s, index): p for s, index, p in attendances.values_list("session", "index", "player")
    }
    parts = apps.get_model("mejapop", "Repayment").objects.select_related("session").order_by("pk")
    ticks = defaultdict(list)
    for tick, part in _counted(list(parts)):
        ticks[part.session.table_id, tick].append(part)
    payment = apps.get_model("mejapop", "Payment")
    payment.objects.bulk_create(
        payment(table_id=table, **columns)
        for (table, tick), its_parts in ticks.items()
        for columns in _joined(tick, its_parts, players)
    )


def _counted(parts: list[Any]) -> Iterator[tuple[UUID, Any]]:
    """Each part with its tick. An import may have copied a session, and its parts with it.

    A copy counts if it counted before. Where all are deleted, the first stands for them.
    """
    copies = defaultdict(list)
    for p in parts:
        copies[p.session.table_id, p.session.uid, p.at, p.payer, p.payee, p.cents].append(p)
    for alike in copies.values():
        first, *others = [part for part in alike if not part.session.deleted] or alike[:1]
        yield alike[0].tick, first
        for part in others:
            yield uuid5(part.tick, str(part.session_id)), part


def _joined(
    tick: UUID, parts: list[Any], players: dict[tuple[int, int], int]
) -> Iterator[dict[str, Any]]:
    """More than one payment, or none, only where an import brought some of a tick's parts."""
    first = parts[0]
    debts = [
        Debt(players[p.session_id, p.payer], players[p.session_id, p.payee], p.cents) for p in parts
    ]
    paid = netted(debts) or [Debt(debts[0].payer, debts[0].payer, 0)]
    is_own = all(not part.pooled and part.session_id == first.session_id for part in parts)
    for number, debt in enumerate(paid):
        yield {
            "uid": uuid5(tick, str(number)) if number else tick,
            "payer_id": debt.payer,
            "payee_id": debt.payee,
            "cents": debt.amount,
            "currency": first.currency,
            "at": first.at,
            "session_id": first.session_id if is_own else None,
            "batch": tick if len(paid) > 1 else None,
            "parts_from": [] if is_own else sorted({str(part.session.uid) for part in parts}),
        }


class Migration(migrations.Migration):
    dependencies = [("mejapop", "0004_payments")]

    # Apart from its neighbours, since PostgreSQL alters no table in a transaction that fills it.
    operations = [migrations.RunPython(join_parts)]
