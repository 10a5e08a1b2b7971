"""The session file of one session, or of a whole table."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from mejapop.files.payments import write_payment
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.ledger.tables import players_at
from mejapop.models import Attendance, Payment, Preset, Table
from mejapop.models.payments import PaymentQuerySet
from scoring.session_file import FORMAT, write_sheet

Document = dict[str, Any]

_LISTED = ("sessions", "presets", "rounds", "payments")

_line = json.JSONEncoder(ensure_ascii=False).encode


def snapshots_of(table: Table) -> list[Snapshot]:
    return read_snapshots(table.sessions.filter(deleted=None).order_by("started", "pk"))


def table_file(table: Table) -> Document:
    snapshots, payments = snapshots_of(table), list(_in_order(table.payments.all()))
    filed = {snapshot.pk for snapshot in snapshots}
    # A name that a file brought with no session stays in the file, though no page lists it.
    listed = players_at(table) | table.players.filter(attendances=None)
    players = dict(listed.order_by("pk").values_list("pk", "name"))
    return _heading(table) | {
        "players": list(players.values()),
        "presets": [_preset(preset) for preset in table.presets.all()],
        "payments": [write_payment(p, [*players]) for p in payments if p.session_id not in filed],
        "sessions": _session_files(table, snapshots, payments),
    }


def session_file(snapshot: Snapshot) -> Document:
    payments = _in_order(Payment.objects.filter(session=snapshot.pk))
    return next(_session_files(Table.objects.get(pk=snapshot.table_id), [snapshot], payments))


def _in_order(payments: PaymentQuerySet) -> PaymentQuerySet:
    return payments.standing().order_by("at", "uid")


def _session_files(
    table: Table, snapshots: Sequence[Snapshot], payments: Iterable[Payment]
) -> Iterator[Document]:
    """One at a time, so that years of play need not all be in memory twice."""
    heading, ticked = _heading(table), defaultdict(list)
    for payment in payments:
        ticked[payment.session_id].append(payment)
    merged = defaultdict(list)
    left_behind = Attendance.objects.filter(session__table=table, merged=True)
    for session_id, place in left_behind.values_list("session", "index"):
        merged[session_id].append(place)
    for e in snapshots:
        own = [write_payment(payment, e.player_ids) for payment in ticked[e.pk]]
        yield (
            heading | _details(e) | write_sheet(e.sheet) | {"payments": own, "merged": merged[e.pk]}
        )


def _heading(table: Table) -> Document:
    return {"format": FORMAT, "table": table.name, "table_created": table.created.isoformat()}


def _details(snapshot: Snapshot) -> Document:
    return {
        "uid": str(snapshot.uid),
        "started": _local(snapshot.started, snapshot.zone),
        "ended": snapshot.ended and _local(snapshot.ended, snapshot.zone),
        "time_zone": snapshot.zone.key,
        **snapshot.stake.written(),
    }


def _local(moment: datetime, zone: ZoneInfo) -> str:
    return moment.astimezone(zone).isoformat()


def _preset(preset: Preset) -> Document:
    game = {"name": preset.name, "ruleset": preset.ruleset, "rules": preset.rules}
    return game | preset.stake.written()


def file_bytes(document: Document) -> bytes:
    """JSON with a line for each key and each round, so that a person can read and edit it."""
    return f"{_object(document, '')}\n".encode()


def _object(document: Document, indent: str) -> str:
    inner = indent + "  "
    return _block("{}", [f'"{k}": {_value(k, v, inner)}' for k, v in document.items()], indent)


def _value(key: str, value: Any, indent: str) -> str:
    if key not in _LISTED:
        return _line(value)
    items = [_object(v, indent + "  ") if key == "sessions" else _line(v) for v in value]
    return _block("[]", items, indent) if items else "[]"


def _block(brackets: str, items: list[str], indent: str) -> str:
    lines = ",\n".join(f"{indent}  {item}" for item in items)
    return f"{brackets[0]}\n{lines}\n{indent}{brackets[1]}"
