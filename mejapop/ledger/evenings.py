"""Sessions read into memory, where pages and the ledger work on them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from mejapop.ledger.notes import Logged, Note, logged
from mejapop.ledger.rows import read_rounds
from mejapop.models import Attendance, Session
from mejapop.models.tables import table_title
from mejapop.money import Stake
from mejapop.recent import Recent
from scoring.rulesets import read_game
from scoring.sheet import Sheet, sheet_of

KEPT_IN_MEMORY = 256


@dataclass(frozen=True)
class Evening:
    """A session at one version. It never changes, so whatever is made from it can be kept."""

    pk: int
    uid: UUID
    token: str
    version: int
    table_id: int
    table_name: str
    player_ids: tuple[int, ...]
    sheet: Sheet
    stake: Stake
    zone: ZoneInfo
    started: datetime
    ended: datetime | None
    undo: tuple[int, ...]
    redo: tuple[int, ...]
    # Pages and pictures made from this version; `replace` starts the next one empty.
    made: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def title(self) -> str:
        return table_title(self.table_name)

    @property
    def day(self) -> date:
        """The local date at the start, however late the evening ran."""
        return self.started.astimezone(self.zone).date()

    def sheet_at(self, version: int) -> Sheet:
        """The rounds of an earlier version, with today's names."""
        rounds = read_rounds({self.pk: version})[self.pk]
        return sheet_of(self.sheet.game, self.sheet.players, rounds, self.sheet.next_ref)

    def changes(self, **conditions: object) -> list[Logged]:
        return logged(self.pk, version__lte=self.version, **conditions)

    def note(self, version: int) -> Note:
        return self.changes(version=version)[0].note


def read_evenings(sessions: QuerySet[Session]) -> list[Evening]:
    """Any number of sessions, in three queries."""
    found = list(sessions.select_related("table"))
    rounds = read_rounds({session.pk: session.version for session in found})
    players = defaultdict(list)
    attending = Attendance.objects.filter(session__in=list(rounds))
    for session_id, player_id, name in attending.values_list("session", "player", "player__name"):
        players[session_id].append((player_id, name))
    evenings = []
    for session in found:
        ids, names = zip(*players[session.pk], strict=True)
        game = read_game(session.ruleset, session.rules)
        sheet = sheet_of(game, names, rounds[session.pk], session.next_ref)
        evenings.append(_evening(session, ids, sheet))
    return evenings


def _evening(session: Session, player_ids: tuple[int, ...], sheet: Sheet) -> Evening:
    return Evening(
        pk=session.pk,
        uid=session.uid,
        token=session.token,
        version=session.version,
        table_id=session.table_id,
        table_name=session.table.name,
        player_ids=player_ids,
        sheet=sheet,
        stake=Stake(session.base, session.currency),
        zone=ZoneInfo(session.time_zone),
        started=session.started,
        ended=session.ended,
        undo=tuple(session.undo),
        redo=tuple(session.redo),
    )


_recent: Recent[str, Evening] = Recent(KEPT_IN_MEMORY)


def evening_at(token: str, version: int) -> Evening:
    """The session, no older than the version that the caller has just read from the database.

    Another worker's write raises that version, which is what makes this cache safe.
    """
    evening = _recent.get(token)
    if evening is None or evening.version != version:
        found = read_evenings(Session.objects.filter(token=token))
        if not found:
            raise Session.DoesNotExist
        evening = found[0]
        keep(evening)
    return evening


def keep(evening: Evening) -> None:
    _recent.keep(evening.token, evening)
