"""A file, checked whole and scored, before anything is stored."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, TypeVar
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone
from pydantic import Field, StrictInt, StrictStr

from mejapop.entry.fields import as_refusal
from mejapop.files.parsing import item, parse
from mejapop.money import Stake, read_base, read_currency
from mejapop.names import NAME_LIMIT, clean_name, clean_text, fold
from mejapop.settling import records
from scoring import limits
from scoring.errors import RuleError, at
from scoring.events import FreeTransfer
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
from scoring.sheet import Entry, Sheet
from scoring.validation import Record, validate
from scoring.words import _

MOST_SESSIONS = 2000
MOST_PLAYERS = 2000
MOST_PRESETS = 200
MOST_ROUNDS_AND_EVENTS = 200_000
EARLIEST = datetime(1900, 1, 1, tzinfo=UTC)

_WRITTEN_BY_HAND = UUID("7d3f0c1e-52b8-4a6d-9c47-0e8b1f6a2d95")
_zones = cache(available_timezones)

Item = TypeVar("Item")
Found = TypeVar("Found")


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


class FiledPreset(NamedTuple):
    name: str
    game: Ruleset
    stake: Stake


@dataclass(frozen=True)
class FiledSession:
    uid: UUID
    sheet: Sheet
    stake: Stake
    zone: ZoneInfo
    started: datetime | None
    ended: datetime | None
    settled: list[records.RepaymentRecord]
    overruled: int = 0


class FiledTable(NamedTuple):
    """What a file holds. That of one session is a table with only that session."""

    name: str
    created: datetime | None
    players: list[str]
    presets: list[FiledPreset]
    sessions: list[FiledSession]


def read_file(data: bytes) -> FiledTable:
    """Raises RuleError, with the place and the cause."""
    document = parse(data)
    check_format(document)
    if not holds_a_table(document):
        return FiledTable(*_heading(read_record(document)), [], [], [_session(document)])
    record = validate(TableRecord, document)
    _check_size(record.sessions)
    return FiledTable(
        *_heading(record),
        _names(record.players),
        _each("presets", _preset, record.presets),
        _each("sessions", _session, record.sessions),
    )


def _check_size(sessions: list[Any]) -> None:
    rounds = [played for session in sessions for played in _listed(session, "rounds")]
    size = len(rounds) + sum(len(_listed(played, "events")) for played in rounds)
    if size > MOST_ROUNDS_AND_EVENTS:
        raise RuleError(_("This file holds too much to import at once."))


def _listed(data: object, key: str) -> list[Any]:
    return data[key] if isinstance(data, dict) and isinstance(data.get(key), list) else []


def _each(key: str, read: Callable[[Item], Found], items: Iterable[Item]) -> list[Found]:
    found = []
    for number, data in enumerate(items, 1):
        with at(item(key, number)):
            found.append(read(data))
    return found


def _heading(record: SessionRecord | TableRecord) -> tuple[str, datetime | None]:
    with as_refusal("table"):
        name = clean_text(record.table, NAME_LIMIT)
    return name, _moment(record.table_created, ZoneInfo("UTC"), "table_created")


def _names(written: list[str]) -> list[str]:
    names = _each("players", as_refusal()(clean_name), written)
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
    settled = records.checked(record.settled, len(names))
    sheet, overruled = restore(record.model_copy(update={"players": names}))
    sheet, started = _tidied(sheet), started or ended
    uid = _uid(record.uid) if record.uid else _uid_from(table, sheet, started)
    return FiledSession(uid, sheet, stake, zone, started, ended, settled, overruled)


def _uid_from(table: str, sheet: Sheet, started: datetime | None) -> UUID:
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
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise RuleError(_("This must be a date such as 2026-12-31 20:30."), key) from None
    moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    if not EARLIEST <= moment <= timezone.now() + timedelta(days=366):
        raise RuleError(_("This date is before 1900, or over a year from now."), key)
    return moment.astimezone(UTC)


def _stake(record: SessionRecord | PresetRecord) -> Stake:
    with as_refusal("base"):
        stake = read_base(str(record.base) if isinstance(record.base, str | int | float) else "")
    with as_refusal("currency"):
        return stake.with_sign(read_currency(record.currency))


def _tidied(sheet: Sheet) -> Sheet:
    rounds = (r._replace(entries=tuple(map(_with_tidy_note, r.entries))) for r in sheet.rounds)
    return replace(sheet, rounds=tuple(rounds))


def _with_tidy_note(entry: Entry) -> Entry:
    if not isinstance(entry.event, FreeTransfer):
        return entry
    with as_refusal("note"):
        note = clean_text(entry.event.note, limits.NOTE_LENGTH)
    return entry._replace(event=entry.event.model_copy(update={"note": note}))
