"""Adding what a file holds to a table. Nothing that is already here is ever changed."""

from collections import defaultdict
from itertools import count
from typing import Literal, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from mejapop.files.importing_payments import Arriving, add_payments
from mejapop.files.reading import FiledPreset, FiledSession, FiledTable
from mejapop.files.renaming import todays_names, with_names
from mejapop.ledger.sessions import Opening, add_players, start_sessions
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.ledger.tables import hand_payments_to_copies
from mejapop.models import Attendance, Preset, Session, Table
from mejapop.setup.presets import MOST_A_TABLE
from mejapop.text.names import NAME_LIMIT, characters, fold
from mejapop.web.access import tables_opened_by
from scoring.session_file import write_sheet

# What to do with a session that differs from its copy here.
IfDifferent = Literal["skip", "both"]


class Copies(NamedTuple):
    """One session, in the file and here."""

    filed: FiledSession
    here: Snapshot


class Differs(Exception):
    """Only the person importing can say what becomes of these."""

    def __init__(self, differences: list[Copies]) -> None:
        super().__init__()
        self.differences = differences


class ImportResult(NamedTuple):
    table: Table
    is_new: bool
    added: list[FiledSession]
    same: list[Snapshot]
    skipped: list[Copies]
    presets_left: int
    payments: int
    payments_left: int


class _Comparison(NamedTuple):
    """A file's sessions, against the `copies` of them that are here."""

    copies: set[int]
    new: list[FiledSession]
    same: list[Copies]
    differences: list[Copies]


def import_table(
    filed: FiledTable, keys: list[str], into: Table | None = None, answer: IfDifferent | None = None
) -> ImportResult:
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
    answer: IfDifferent | None,
    *,
    hosts: bool,
) -> ImportResult:
    table = known or Table.objects.create(name=filed.name, created=filed.created or timezone.now())
    doubled, skipped = (found.differences, []) if answer == "both" else ([], found.differences)
    renamed = todays_names(table, filed.sessions) if known else {}
    added = [with_names(session, renamed) for session in found.new] + [d.filed for d in doubled]
    if added and not known:
        add_players(table.pk, filed.players)
    presets_left = _add_presets(table, filed.presets, hosts=hosts)
    held = _add_sessions(table, added)
    copies = [*found.same, *skipped]
    held += [(each.filed, each.here.pk) for each in copies if each.here.table_id == table.pk]
    # Payments for the whole table belong where its sessions are.
    belong = filed.created == table.created or all(c.here.table_id == table.pk for c in copies)
    whole = [Arriving(payment) for payment in filed.payments if belong]
    whole += [Arriving(payment, pk) for session, pk in held for payment in session.payments]
    parts = [Arriving(part, pk) for session, pk in held for part in session.parts]
    paid = add_payments(table, whole, parts, renamed, adds_players=bool(added) or not known)
    left_out = paid.left_out + (len(filed.payments) if added and not belong else 0)
    same = [each.here for each in found.same]
    return ImportResult(
        table, not known, added, same, skipped, presets_left, paid.payments, left_out
    )


def _compared(sessions: list[FiledSession], here: QuerySet[Session]) -> _Comparison:
    snapshots = read_snapshots(here)
    copies: defaultdict[UUID, list[Snapshot]] = defaultdict(list)
    for snapshot in snapshots:
        copies[snapshot.uid].append(snapshot)
    new, same, differences = [], [], []
    for filed in sessions:
        twin = next((copy for copy in copies[filed.uid] if _says_the_same(filed, copy)), None)
        if twin:
            same.append(Copies(filed, twin))
        elif copies[filed.uid]:
            differences.append(Copies(filed, copies[filed.uid][0]))
        else:
            new.append(filed)
    return _Comparison({snapshot.pk for snapshot in snapshots}, new, same, differences)


def _says_the_same(filed: FiledSession, copy: Snapshot) -> bool:
    return filed.started in (None, copy.started) and _substance(filed) == _substance(copy)


def _substance(session: FiledSession | Snapshot) -> tuple[object, ...]:
    """A table spells its players' names its own way. Payments are compared one by one."""
    sheet = write_sheet(session.sheet) | {"players": [*map(fold, session.sheet.players)]}
    return sheet, session.stake, session.zone.key, session.ended


def _home(filed: FiledTable, tables: list[Table], found: _Comparison) -> Table | None:
    """The table that a file came from. It keeps its moment of creation from server to server."""
    holding = {each.here.table_id for each in [*found.same, *found.differences]}
    if filed.created:
        likely = [table for table in tables if table.created == filed.created]
    else:
        likely = [table for table in tables if filed.name and fold(table.name) == fold(filed.name)]
    likely = [table for table in [*likely, *tables] if table.pk in holding] or likely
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
            game_form = {"rules": game.written(), "base": stake.base, "currency": stake.currency}
            new.append(Preset(table=table, name=free, ruleset=game.code, **game_form))
    Preset.objects.bulk_create(new[:room])
    return len(new[room:])


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return "".join(characters(name)[: NAME_LIMIT - len(suffix)]) + suffix


def _add_sessions(table: Table, added: list[FiledSession]) -> list[tuple[FiledSession, int]]:
    """Each with the id that it is given."""
    if not added:
        return []
    sessions = start_sessions(table, [_opening(filed) for filed in added])
    hand_payments_to_copies(table.pk)
    held = [(filed, session.pk) for filed, session in zip(added, sessions, strict=True)]
    for filed, pk in held:
        if filed.merged:
            Attendance.objects.filter(session=pk, index__in=filed.merged).update(
                merged=True, seated=False
            )
    return held


def _opening(filed: FiledSession) -> Opening:
    columns = {
        "uid": filed.uid,
        "time_zone": filed.zone.key,
        "started": filed.started or timezone.now(),
        "ended": filed.ended,
    }
    return Opening(filed.sheet, filed.stake, columns)
