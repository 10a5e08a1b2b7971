"""Adding what a file holds to a table. Nothing that is already here is ever changed."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from mejapop.access import tables_opened_by
from mejapop.files.reading import FiledPreset, FiledSession, FiledTable
from mejapop.ledger.evenings import Evening, read_evenings
from mejapop.ledger.sessions import Opening, add_players, start_sessions
from mejapop.models import Preset, Session, Table
from mejapop.names import NAME_LIMIT, characters, fold
from mejapop.settling import records
from mejapop.setup.saved import MOST_A_TABLE
from scoring.session_file import write_sheet

# What to do with a session that differs from its copy here.
Answer = Literal["skip", "both"]


class Difference(NamedTuple):
    filed: FiledSession
    here: Evening


class Differs(Exception):
    """Only the person importing can say what becomes of these."""

    def __init__(self, differences: list[Difference]) -> None:
        super().__init__()
        self.differences = differences


class Outcome(NamedTuple):
    table: Table
    is_new: bool
    added: list[FiledSession]
    same: list[Evening]
    skipped: list[Difference]
    presets_left: int


class _Comparison(NamedTuple):
    """A file's sessions, against the `copies` of them that are here."""

    copies: set[int]
    new: list[FiledSession]
    same: list[Evening]
    differences: list[Difference]


def import_table(
    filed: FiledTable, keys: list[str], into: Table | None = None, answer: Answer | None = None
) -> Outcome:
    """Only the tables that the phone's `keys` open are looked at."""
    own = tables_opened_by(keys)
    uids = {session.uid for session in filed.sessions}
    copies = Session.objects.filter(table__in=own, deleted=None, uid__in=uids).order_by("pk")
    # Comparing takes long enough to hold up other phones' saves, so it comes before the lock.
    found = _compared(filed.sessions, copies)
    with transaction.atomic():
        tables = list(own.select_for_update(no_key=True).order_by("pk"))
        if set(copies.values_list("pk", flat=True)) != found.copies:
            found = _compared(filed.sessions, copies)
        if found.differences and answer is None:
            raise Differs(found.differences)
        known = into or _home(filed, tables, found)
        return _store(filed, found, known, answer, hosts=not known or known.host_key in keys)


def _store(
    filed: FiledTable,
    found: _Comparison,
    known: Table | None,
    answer: Answer | None,
    *,
    hosts: bool,
) -> Outcome:
    table = known or Table.objects.create(name=filed.name, created=filed.created or timezone.now())
    doubled, skipped = (found.differences, []) if answer == "both" else ([], found.differences)
    added = found.new + [_as_a_copy(difference.filed) for difference in doubled]
    add_players(table.pk, filed.players)
    presets_left = _add_presets(table, filed.presets, hosts=hosts)
    _add_sessions(table, added)
    return Outcome(table, known is None, added, found.same, skipped, presets_left)


def _compared(sessions: list[FiledSession], here: QuerySet[Session]) -> _Comparison:
    evenings = read_evenings(here)
    settled = records.written(evenings)
    copies: defaultdict[UUID, list[tuple[Evening, FiledSession]]] = defaultdict(list)
    for evening in evenings:
        copies[evening.uid].append((evening, _as_filed(evening, settled[evening.pk])))
    new, same, differences = [], [], []
    for filed in sessions:
        twin = next((e for e, copy in copies[filed.uid] if _says_the_same(filed, copy)), None)
        if twin:
            same.append(twin)
        elif copies[filed.uid]:
            differences.append(Difference(filed, copies[filed.uid][0][0]))
        else:
            new.append(filed)
    return _Comparison(set(settled), new, same, differences)


def _as_filed(e: Evening, settled: object) -> FiledSession:
    checked = records.checked(settled, len(e.player_ids))
    return FiledSession(e.uid, e.sheet, e.stake, e.zone, e.started, e.ended, checked)


def _says_the_same(filed: FiledSession, copy: FiledSession) -> bool:
    return filed.started in (None, copy.started) and _substance(filed) == _substance(copy)


def _substance(session: FiledSession) -> tuple[object, ...]:
    """A table spells its players' names its own way, and a second copy has ticks of its own."""
    sheet = write_sheet(session.sheet) | {"players": [*map(fold, session.sheet.players)]}
    settled = [record.model_dump(exclude={"tick"}) for record in session.settled]
    return sheet, settled, session.stake, session.zone.key, session.ended


def _as_a_copy(filed: FiledSession) -> FiledSession:
    """Otherwise unticking a payment in one copy would untick it in the other."""
    ticks: defaultdict[UUID, UUID] = defaultdict(uuid4)
    settled = [record.model_copy(update={"tick": ticks[record.tick]}) for record in filed.settled]
    return replace(filed, settled=settled)


def _home(filed: FiledTable, tables: list[Table], found: _Comparison) -> Table | None:
    """The table that a file came from. It keeps its moment of creation from server to server."""
    holding = {e.table_id for e in [*found.same, *(d.here for d in found.differences)]}
    if filed.created:
        likely = [table for table in tables if table.created == filed.created]
    else:
        likely = [table for table in tables if filed.name and fold(table.name) == fold(filed.name)]
    likely = [table for table in tables if table.pk in holding] or likely
    return likely[0] if likely else None


def _add_presets(table: Table, presets: list[FiledPreset], *, hosts: bool) -> int:
    """Other rules under a name that is taken become "Name (2)". Returns how many were left out."""
    if not presets:
        return 0
    held = {fold(preset.name): (preset.game, preset.stake) for preset in table.presets.all()}
    room = max(MOST_A_TABLE - len(held), 0) if hosts else 0
    new = []
    for name, game, stake in presets:
        names = (_numbered(name, number) for number in count(1))
        free = next(n for n in names if held.get(fold(n)) in (None, (game, stake)))
        if fold(free) not in held:
            held[fold(free)] = (game, stake)
            terms = {"rules": game.written(), "base": stake.base, "currency": stake.currency}
            new.append(Preset(table=table, name=free, ruleset=game.code, **terms))
    Preset.objects.bulk_create(new[:room])
    return len(new[room:])


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return "".join(characters(name)[: NAME_LIMIT - len(suffix)]) + suffix


def _add_sessions(table: Table, added: list[FiledSession]) -> None:
    sessions = start_sessions(table, [_opening(filed) for filed in added])
    records.restore({s.pk: filed.settled for s, filed in zip(sessions, added, strict=True)})


def _opening(filed: FiledSession) -> Opening:
    columns = {
        "uid": filed.uid,
        "time_zone": filed.zone.key,
        "started": filed.started or timezone.now(),
        "ended": filed.ended,
    }
    return Opening(filed.sheet, filed.stake, columns)
