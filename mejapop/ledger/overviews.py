"""Sessions without their rounds, for pages that show many at once."""

from collections import defaultdict
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import QuerySet

from mejapop.models import Attendance, Player, Session, Table
from mejapop.models.sessions import local_day
from mejapop.text.money import Stake

_COLUMNS = ("pk", "token", "version", "ruleset", "rounds_played", "started", "ended", "deleted")


class Overview(NamedTuple):
    pk: int
    token: str
    version: int
    ruleset: str
    played: int
    started: datetime
    ended: datetime | None
    deleted: datetime | None
    day: date
    stake: Stake
    # By player id, in the order of the session's players.
    totals: dict[int, int]


def sessions_of(table: Table) -> QuerySet[Session]:
    """Those not deleted, the oldest first."""
    return Session.objects.filter(table=table, deleted=None).order_by("started", "pk")


def names_at(table_id: int) -> dict[int, str]:
    return dict(Player.objects.filter(table=table_id).values_list("pk", "name"))


def read_overviews(sessions: QuerySet[Session]) -> list[Overview]:
    """Any number of sessions, in two queries."""
    rows = list(sessions.values_list(*_COLUMNS, "time_zone", "base", "currency", "totals", "table"))
    if not rows:
        return []
    # A range, as there can be more ids than a statement may hold.
    ids, tables = [row[0] for row in rows], {row[-1] for row in rows}
    attending = Attendance.objects.filter(
        session__table__in=tables, session__pk__range=(min(ids), max(ids))
    )
    players = defaultdict(list)
    for session_id, player_id in attending.values_list("session", "player"):
        players[session_id].append(player_id)
    overviews, stakes, started = [], {}, _COLUMNS.index("started")
    for *columns, zone, base, currency, totals, _table in rows:
        if (base, currency) not in stakes:
            stakes[base, currency] = Stake(base, currency)
        # Someone may have joined between the two queries.
        by_player = dict(zip(players[columns[0]], totals, strict=False))
        day = local_day(columns[started], zone)
        overviews.append(Overview._make([*columns, day, stakes[base, currency], by_player]))
    return overviews
