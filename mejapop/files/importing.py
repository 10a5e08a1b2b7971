"""Adding what a file holds to a table. Nothing that is already here is ever changed."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from mejapop.files.reading import FiledPreset, FiledSession, FiledTable
from mejapop.ledger.evenings import Evening, read_evenings
from mejapop.ledger.sessions import start_session
from mejapop.models import Player, Preset, Session, Table
from mejapop.money import Stake
from mejapop.names import NAME_LIMIT, characters, fold
from mejapop.settling import records
from scoring.rulesets import read_game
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
    added: list[Session]
    same: list[Evening]
    skipped: list[Evening]


@transaction.atomic
def import_table(
    filed: FiledTable, own: QuerySet[Table], into: Table | None = None, answer: Answer | None = None
) -> Outcome:
    """`own` are the tables that the phone can score. No other is looked at."""
    # Locked, so that one file sent twice at once is stored once.
    tables = list(own.select_for_update().order_by("pk"))
    new, same, differences = _compared(filed.sessions, tables)
    if differences and answer is None:
        raise Differs(differences)
    differing = [difference.here for difference in differences]
    if answer == "both":
        new += [_as_a_copy(difference.filed) for difference in differences]
    known = into or _home(filed, tables, [*same, *differing])
    table = known or Table.objects.create(name=filed.name, created=filed.created or timezone.now())
    _add_players(table, filed.players)
    _add_presets(table, filed.presets)
    added = [_add_session(table, session) for session in new]
    return Outcome(table, known is None, added, same, differing if answer == "skip" else [])


def _compared(
    sessions: list[FiledSession], tables: list[Table]
) -> tuple[list[FiledSession], list[Evening], list[Difference]]:
    """The file's sessions: those that are new, those already here, and those that differ."""
    here = Session.objects.filter(table__in=tables, deleted=None, uid__in={s.uid for s in sessions})
    evenings = read_evenings(here.order_by("pk"))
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
    return new, same, differences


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


def _home(filed: FiledTable, tables: list[Table], copies: list[Evening]) -> Table | None:
    """The table that a file came from. It keeps its moment of creation from server to server."""
    holding = {evening.table_id for evening in copies}
    if filed.created:
        likely = [table for table in tables if table.created == filed.created]
    else:
        likely = [table for table in tables if filed.name and fold(table.name) == fold(filed.name)]
    likely = [table for table in tables if table.pk in holding] or likely
    return likely[0] if likely else None


def _add_players(table: Table, names: list[str]) -> None:
    players = [Player(table=table, name=name, folded=fold(name)) for name in names]
    Player.objects.bulk_create(players, ignore_conflicts=True)


def _add_presets(table: Table, presets: list[FiledPreset]) -> None:
    """Other rules under a name that is taken are kept too, as "Name (2)"."""
    held = {
        fold(p.name): (read_game(p.ruleset, p.rules), Stake(p.base, p.currency))
        for p in table.presets.all()
    }
    for name, game, stake in presets:
        names = (_numbered(name, number) for number in count(1))
        free = next(n for n in names if held.get(fold(n)) in (None, (game, stake)))
        if fold(free) not in held:
            held[fold(free)] = (game, stake)
            terms = {"rules": game.written(), "base": stake.base, "currency": stake.currency}
            Preset.objects.create(table=table, name=free, ruleset=game.code, **terms)


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return "".join(characters(name)[: NAME_LIMIT - len(suffix)]) + suffix


def _add_session(table: Table, filed: FiledSession) -> Session:
    session = start_session(
        table,
        filed.sheet,
        filed.stake,
        uid=filed.uid,
        time_zone=filed.zone.key,
        started=filed.started or timezone.now(),
        ended=filed.ended,
    )
    records.restore(session, [record.model_dump() for record in filed.settled])
    return session
