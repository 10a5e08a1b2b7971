"""Sessions read into memory, where pages and the ledger work on them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from mejapop.ledger.changes import ChangeDetail, LoggedChange, logged
from mejapop.ledger.rows import read_rounds, rounds_at
from mejapop.models import Attendance, Session
from mejapop.models.sessions import local_day
from mejapop.models.tables import table_title
from mejapop.text.money import Stake
from mejapop.web import cache
from scoring.sheet import Round, ScoreSheet, sheet_of

# What a round or an entry takes in memory, with room for a counted hand's tiles and reasons.
BYTES_A_ROW = 2048
# For the rules, the names and the undo history.
BYTES_A_SESSION = 32 * 1024


@dataclass(frozen=True)
class Snapshot:
    """A session at one version. It never changes."""

    pk: int
    uid: UUID
    token: str
    version: int
    table_id: int
    table_name: str
    player_ids: tuple[int, ...]
    sheet: ScoreSheet
    stake: Stake
    zone: ZoneInfo
    started: datetime
    ended: datetime | None
    undo: tuple[int, ...]
    redo: tuple[int, ...]

    @property
    def title(self) -> str:
        return table_title(self.table_name)

    @property
    def day(self) -> date:
        return local_day(self.started, self.zone.key)

    def sheet_at(self, version: int) -> ScoreSheet:
        """The rounds of an earlier version, with today's names."""
        rounds = rounds_at(self.pk, version, self.sheet.rounds, self.version)
        return sheet_of(self.sheet.game, self.sheet.players, rounds, self.sheet.next_ref)

    def changes(self, **conditions: object) -> list[LoggedChange]:
        return logged(self.pk, version__lte=self.version, **conditions)

    def change_detail(self, version: int) -> ChangeDetail:
        return self.changes(version=version)[0].detail


def read_snapshots(sessions: QuerySet[Session]) -> list[Snapshot]:
    """Any number of sessions, in three queries."""
    found = list(sessions.select_related("table"))
    rounds = read_rounds({session.pk: session.version for session in found})
    players = players_of(list(rounds))
    return [_snapshot(session, players[session.pk], rounds[session.pk]) for session in found]


def players_of(session_ids: list[int]) -> dict[int, dict[int, str]]:
    """For each session, its players' names by their ids, in order."""
    players: dict[int, dict[int, str]] = defaultdict(dict)
    attending = Attendance.objects.filter(session__in=session_ids)
    for session_id, player_id, name in attending.values_list("session", "player", "player__name"):
        players[session_id][player_id] = name
    return players


def _snapshot(session: Session, players: dict[int, str], rounds: list[Round]) -> Snapshot:
    return Snapshot(
        pk=session.pk,
        uid=session.uid,
        token=session.token,
        version=session.version,
        table_id=session.table_id,
        table_name=session.table.name,
        player_ids=tuple(players),
        sheet=sheet_of(session.game, list(players.values()), rounds, session.next_ref),
        stake=session.stake,
        zone=ZoneInfo(session.time_zone),
        started=session.started,
        ended=session.ended,
        undo=tuple(session.undo),
        redo=tuple(session.redo),
    )


def snapshot_at(token: str, version: int, known: Snapshot | None = None) -> Snapshot:
    """The session, no older than the version that the caller has just read from the database.

    Another worker's write raises that version, which is what makes this cache safe.
    """
    known = cache.get((Snapshot, token)) or known
    if known is not None and known.version == version:
        return known
    session = Session.objects.select_related("table").get(token=token)
    if known is not None and known.version <= session.version:
        rounds = rounds_at(session.pk, session.version, known.sheet.rounds, known.version)
    else:
        rounds = read_rounds({session.pk: session.version})[session.pk]
    snapshot = _snapshot(session, players_of([session.pk])[session.pk], rounds)
    cache_snapshot(snapshot)
    return snapshot


def cache_snapshot(snapshot: Snapshot) -> None:
    rows = sum(1 + len(played.entries) for played in snapshot.sheet.rounds)
    cache.put((Snapshot, snapshot.token), snapshot, BYTES_A_SESSION + rows * BYTES_A_ROW)
