"""A file, checked whole and scored, before anything is stored."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, StrictInt, StrictStr

from mejapop.entry.fields import as_refusal
from mejapop.files.moments import read_moment
from mejapop.files.parsing import each, parse
from mejapop.files.payments import FiledPayment, check_distinct, read_parts, read_payments
from mejapop.text.money import Stake, read_base, read_currency
from mejapop.text.names import NAME_LIMIT, clean_name, clean_text, fold
from scoring import limits
from scoring.errors import RuleError
from scoring.events import FreeTransfer, PadEntry
from scoring.ruleset import Ruleset
from scoring.session_file import (
    SessionRecord,
    check_format,
    game_of,
    holds_a_table,
    read_record,
    restore,
    write_sheet,
)
from scoring.sheet import Entry, ScoreSheet
from scoring.validation import Record, validate
from scoring.words import _

MOST_SESSIONS = 2000
MOST_PLAYERS = 2000
MOST_PRESETS = 200
MOST_ROUNDS_AND_EVENTS = 200_000

_WRITTEN_BY_HAND = UUID("7d3f0c1e-52b8-4a6d-9c47-0e8b1f6a2d95")
_zones = cache(available_timezones)


class PresetRecord(Record):
    name: StrictStr
    ruleset: StrictStr
    rules: dict[str, Any] = Field(default_factory=dict)
    base: object = "1"
    currency: StrictStr = ""


class TableRecord(Record):
    format: StrictInt
    table: StrictStr = ""
    table_created: StrictStr | None = None
    players: list[StrictStr] = Field(default_factory=list, max_length=MOST_PLAYERS)
    presets: list[Any] = Field(default_factory=list, max_length=MOST_PRESETS)
    sessions: list[Any] = Field(max_length=MOST_SESSIONS)
    payments: list[Any] = Field(default_factory=list)


class FiledPreset(NamedTuple):
    name: str
    game: Ruleset
    stake: Stake


@dataclass(frozen=True)
class FiledSession:
    uid: UUID
    sheet: ScoreSheet
    stake: Stake
    zone: ZoneInfo
    started: datetime | None
    ended: datetime | None
    payments: Sequence[FiledPayment] = ()
    # What format 1 has instead.
    parts: Sequence[FiledPayment] = ()
    overruled: int = 0
    # The places of names that were merged into others.
    merged: Sequence[int] = ()


class FiledTable(NamedTuple):
    """What a file holds. That of one session is a table with only that session."""

    name: str
    created: datetime | None
    players: list[str]
    presets: list[FiledPreset]
    sessions: list[FiledSession]
    # Those that are on no summary of its sessions.
    payments: list[FiledPayment]


def read_file(data: bytes) -> FiledTable:
    """Raises RuleError, with the place and the cause."""
    document = parse(data)
    check_format(document)
    if holds_a_table(document):
        filed = _table(document)
    else:
        filed = FiledTable(*_heading(read_record(document)), [], [], [_session(document)], [])
    check_distinct(chain(filed.payments, *(session.payments for session in filed.sessions)))
    return filed


def _table(document: object) -> FiledTable:
    record = validate(TableRecord, document)
    _check_size(record.sessions)
    names = _names(record.players)
    return FiledTable(
        *_heading(record),
        names,
        each("presets", _preset, record.presets),
        each("sessions", _session, record.sessions),
        read_payments(record.payments, names, ZoneInfo("UTC")),
    )


def _check_size(sessions: list[Any]) -> None:
    rounds = [played for session in sessions for played in _listed(session, "rounds")]
    size = len(rounds) + sum(len(_listed(played, "events")) for played in rounds)
    if size > MOST_ROUNDS_AND_EVENTS:
        raise RuleError(_("This file holds too much to import at once."))


def _listed(data: object, key: str) -> list[Any]:
    return data[key] if isinstance(data, dict) and isinstance(data.get(key), list) else []


def _heading(record: SessionRecord | TableRecord) -> tuple[str, datetime | None]:
    with as_refusal("table"):
        name = clean_text(record.table, NAME_LIMIT)
    return name, _moment(record.table_created, ZoneInfo("UTC"), "table_created")


def _names(written: list[str]) -> list[str]:
    names = each("players", as_refusal()(clean_name), written)
    first: dict[str, int] = {}
    for place, name in enumerate(names):
        if (earlier := first.setdefault(fold(name), place)) != place:
            cause = _("“{one}” and “{other}” are the same name.", one=names[earlier], other=name)
            raise RuleError(cause, "players")
    return names


def _preset(data: object) -> FiledPreset:
    record = validate(PresetRecord, data)
    with as_refusal("name"):
        name = clean_name(record.name)
    return FiledPreset(name, game_of(record.ruleset, record.rules), _stake(record))


def _session(document: object) -> FiledSession:
    record = read_record(document)
    table, _created = _heading(record)
    zone = _zone(record.time_zone)
    started, ended = _moment(record.started, zone, "started"), _moment(record.ended, zone, "ended")
    if started and ended and ended < started:
        raise RuleError(_("The session cannot end before it starts."), "ended")
    stake, names = _stake(record), _names(record.players)
    sheet, overruled = restore(record.model_copy(update={"players": names}))
    sheet, started = _tidied(sheet), started or ended
    uid = _uid(record.uid) if record.uid else _uid_from(table, sheet, started)
    payments = read_payments(record.payments, names, zone, uid)
    parts = read_parts(record.settled, names, zone, uid)
    if any(place >= len(names) for place in record.merged):
        raise RuleError(_("This must be one of the players listed."), "merged")
    return FiledSession(
        uid, sheet, stake, zone, started, ended, payments, parts, overruled, record.merged
    )


def _uid_from(table: str, sheet: ScoreSheet, started: datetime | None) -> UUID:
    """A file written by hand is known by what it says, however it is spelt or laid out."""
    said = write_sheet(sheet) | {"players": [*map(fold, sheet.players)]}
    text = json.dumps([fold(table), said, started], sort_keys=True, default=str)
    return uuid5(_WRITTEN_BY_HAND, text)


def _uid(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise RuleError(_("This must be a UUID, or be left out."), "uid") from None


def _zone(name: str) -> ZoneInfo:
    if name not in _zones():
        raise RuleError(_("This must be a time zone such as Asia/Kuala_Lumpur."), "time_zone")
    return ZoneInfo(name)


def _moment(text: str | None, zone: ZoneInfo, key: str) -> datetime | None:
    return None if text is None else read_moment(text, zone, key)


def _stake(record: SessionRecord | PresetRecord) -> Stake:
    with as_refusal("base"):
        stake = read_base(str(record.base) if isinstance(record.base, str | int | float) else "")
    with as_refusal("currency"):
        return stake.with_sign(read_currency(record.currency))


def _tidied(sheet: ScoreSheet) -> ScoreSheet:
    rounds = (r._replace(entries=tuple(map(_with_tidy_note, r.entries))) for r in sheet.rounds)
    return replace(sheet, rounds=tuple(rounds))


def _with_tidy_note(entry: Entry) -> Entry:
    if not isinstance(entry.event, FreeTransfer | PadEntry):
        return entry
    with as_refusal("note"):
        note = clean_text(entry.event.note, limits.NOTE_LENGTH)
    return entry._replace(event=entry.event.model_copy(update={"note": note}))
