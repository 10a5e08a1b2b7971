"""The session file of one session, or of a whole group, written a piece at a time."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from mejapop.files.exporting import GroupReader
from mejapop.files.payment_records import WRITTEN_COLUMNS, write_payment
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.tables import players_at
from mejapop.models import Attendance, Payment, Preset, Table
from mejapop.models.payments import PaymentQuerySet
from scoring.session_file import FORMAT, write_round, write_sheet

Document = dict[str, Any]

_LISTED = ("sessions", "presets", "rounds", "payments")

_line = json.JSONEncoder(ensure_ascii=False).encode


def table_file(table: Table) -> Iterator[str]:
    sessions, payments = GroupReader(table), _in_order(table.payments.all())
    # A name that a file brought with no session stays in the file, though no page lists it.
    listed = players_at(table) | table.players.filter(attendances=None)
    players = dict(listed.order_by("pk").values_list("pk", "name"))
    places = _places(players)
    loose = (payment for payment in payments if payment.session_id not in sessions.session_ids)
    document = _heading(table) | {
        "players": list(players.values()),
        "presets": [_preset(preset) for preset in table.presets.all()],
        "payments": (write_payment(payment, places) for payment in loose),
        "sessions": _session_files(table, sessions, payments),
    }
    yield from _text(document)


def session_file(snapshot: Snapshot) -> Iterator[str]:
    payments = _in_order(Payment.objects.filter(session=snapshot.pk))
    [document] = _session_files(Table.objects.get(pk=snapshot.table_id), [snapshot], payments)
    yield from _text(document)


def _in_order(payments: PaymentQuerySet) -> list[Any]:
    in_order = payments.standing().order_by("at", "uid")
    return list(in_order.values_list("session_id", *WRITTEN_COLUMNS, named=True))


def _places(player_ids: Iterable[int]) -> Mapping[int, int]:
    return {pk: place for place, pk in enumerate(player_ids)}


def _session_files(
    table: Table, snapshots: Iterable[Snapshot], payments: Iterable[Any]
) -> Iterator[Document]:
    heading, ticked = _heading(table), defaultdict(list)
    for payment in payments:
        ticked[payment.session_id].append(payment)
    merged = defaultdict(list)
    left_behind = Attendance.objects.filter(session__table=table, merged=True)
    for session_id, place in left_behind.values_list("session", "index"):
        merged[session_id].append(place)
    for snapshot in snapshots:
        sheet, places = snapshot.sheet, _places(snapshot.player_ids)
        yield {
            **heading,
            **_details(snapshot),
            **write_sheet(replace(sheet, rounds=())),
            "rounds": map(write_round, sheet.rounds),
            "payments": [write_payment(payment, places) for payment in ticked[snapshot.pk]],
            "merged": merged[snapshot.pk],
        }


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


def _text(document: Document) -> Iterator[str]:
    """JSON with a line for each key and each round, so that a person can read and edit it."""
    yield from _object(document, "")
    yield "\n"


def _object(document: Document, indent: str) -> Iterator[str]:
    before = "{"
    for key, value in document.items():
        yield f'{before}\n{indent}  "{key}": '
        yield from _list(key, value, indent + "  ") if key in _LISTED else [_line(value)]
        before = ","
    yield f"\n{indent}}}"


def _list(key: str, items: Iterable[Document], indent: str) -> Iterator[str]:
    before = "["
    for item in items:
        yield f"{before}\n{indent}  "
        yield from _object(item, indent + "  ") if key == "sessions" else [_line(item)]
        before = ","
    yield "[]" if before == "[" else f"\n{indent}]"
