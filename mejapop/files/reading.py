"""A file, checked whole and scored, before anything is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, StrictInt, StrictStr

from mejapop.entry.fields import as_refusal
from mejapop.files.dates import read_moment
from mejapop.files.fingerprints import fingerprint
from mejapop.files.limits import WEB, Limits
from mejapop.files.parsing import pack, parse, unpack
from mejapop.files.payment_records import FiledPayment, check_distinct, read_parts, read_payments
from mejapop.files.places import each
from mejapop.files.progress import UNWATCHED, Progress
from mejapop.text.money import Stake, read_base, read_currency
from mejapop.text.names import NAME_LIMIT, clean_name, clean_text, fold
from scoring import limits
from scoring.errors import RuleError
from scoring.events import FreeTransfer, PadEntry
from scoring.ruleset import Ruleset
from scoring.session_file import (
    Restored,
    SessionRecord,
    check_format,
    game_of,
    holds_a_table,
    read_record,
    restore,
)
from scoring.sheet import Entry, ScoreSheet
from scoring.validation import Record, validate
from scoring.words import _

MOST_PRESETS = 200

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
    players: list[StrictStr] = Field(default_factory=list)
    presets: list[Any] = Field(default_factory=list, max_length=MOST_PRESETS)
    sessions: list[Any]
    payments: list[Any] = Field(default_factory=list)


class FiledPreset(NamedTuple):
    name: str
    game: Ruleset
    stake: Stake


@dataclass(frozen=True)
class FiledSession:
    """The sheets of a large file would not fit in memory together, so each is read when needed."""

    uid: UUID
    read_sheet: Callable[[], ScoreSheet]
    players: tuple[str, ...]
    totals: tuple[int, ...]
    played: int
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


def read_file(data: bytes, limits: Limits = WEB, progress: Progress = UNWATCHED) -> FiledTable:
    """Raises RuleError, with the place and the cause."""
    document = parse(data, limits, progress.part(0, 0.3))
    check_format(document)
    if holds_a_table(document):
        filed = _table(document, progress.part(0.3, 1))
    else:
        filed = FiledTable(*_heading(read_record(document)), [], [], [_session(pack(document))], [])
    check_distinct(chain(filed.payments, *(session.payments for session in filed.sessions)))
    return filed


def _table(document: object, progress: Progress) -> FiledTable:
    record = validate(TableRecord, document)
    names = _names(record.players)
    return FiledTable(
        *_heading(record),
        names,
        each("presets", _preset, record.presets),
        each("sessions", _session, progress.through(record.sessions)),
        read_payments(record.payments, names, ZoneInfo("UTC")),
    )


def _heading(record: SessionRecord | TableRecord) -> tuple[str, datetime | None]:
    with as_refusal("table"):
        name = clean_text(record.table, NAME_LIMIT, stored=True)
    return name, _moment(record.table_created, ZoneInfo("UTC"), "table_created")


def _names(written: list[str]) -> list[str]:
    names = each("players", as_refusal()(partial(clean_name, stored=True)), written)
    first: dict[str, int] = {}
    for place, name in enumerate(names):
        if (earlier := first.setdefault(fold(name), place)) != place:
            cause = _("“{one}” and “{other}” are the same name.", one=names[earlier], other=name)
            raise RuleError(cause, "players")
    return names


def _preset(data: object) -> FiledPreset:
    record = validate(PresetRecord, data)
    with as_refusal("name"):
        name = clean_name(record.name, stored=True)
    return FiledPreset(name, game_of(record.ruleset, record.rules), _stake(record))


def _session(packed: bytes) -> FiledSession:
    record = read_record(unpack(packed))
    table, _created = _heading(record)
    zone = _zone(record.time_zone)
    started, ended = _moment(record.started, zone, "started"), _moment(record.ended, zone, "ended")
    if started and ended and ended < started:
        raise RuleError(_("The session cannot end before it starts."), "ended")
    stake, started = _stake(record), started or ended
    sheet, overruled = _scored(record)
    names = sheet.players
    uid = _uid(record.uid) if record.uid else fingerprint(sheet, table, started)
    payments = read_payments(record.payments, names, zone, uid)
    parts = read_parts(record.settled, names, zone, uid)
    if any(place >= len(names) for place in record.merged):
        raise RuleError(_("This must be one of the players listed."), "merged")
    scores = partial(_sheet, packed), names, sheet.totals, sheet.played
    return FiledSession(
        uid, *scores, stake, zone, started, ended, payments, parts, overruled, record.merged
    )


def _sheet(packed: bytes) -> ScoreSheet:
    return _scored(read_record(unpack(packed))).sheet


def _scored(record: SessionRecord) -> Restored:
    rounds = map(unpack, record.rounds) if record.rounds else []
    unpacked = record.model_copy(update={"players": _names(record.players), "rounds": rounds})
    sheet, overruled = restore(unpacked)
    return Restored(_tidied(sheet), overruled)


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
        note = clean_text(entry.event.note, limits.NOTE_LENGTH, stored=True)
    if note == entry.event.note:
        return entry
    return entry._replace(event=entry.event.model_copy(update={"note": note}))
