"""Starting a session, and changes around sessions that their pages must notice."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Substr

from mejapop import sql
from mejapop.ledger.figures import figures_to_store
from mejapop.ledger.rows import add_rounds
from mejapop.models import Attendance, Change, Player, Session, Table
from mejapop.models.tables import raise_table_version
from mejapop.text.money import Stake
from mejapop.text.names import fold
from scoring.sheet import ScoreSheet

# Begins the request key of a finish that another session caused. That session's token follows.
REPLACED_BY = "replaced-by:"


class NewSession(NamedTuple):
    """A sheet, empty or already played, and any other columns of its session."""

    sheet: ScoreSheet
    stake: Stake
    columns: Mapping[str, object]
    # The places of names that were merged into others.
    merged: Collection[int] = ()


@transaction.atomic
def start_session(table: Table, sheet: ScoreSheet, stake: Stake, **columns: object) -> Session:
    """It is stored with a complete copy of its house rules."""
    raise_table_version(table.pk)
    session = session_row(table, new := NewSession(sheet, stake, columns))
    session.save()
    ids = add_players(table.pk, sheet.players)
    sql.insert(Attendance, attendance_rows(session.pk, new, ids))
    add_rounds({session.pk: sheet.rounds})
    return session


def session_row(table: Table, new: NewSession) -> Session:
    sheet, stake = new.sheet, new.stake
    return Session(
        table=table,
        ruleset=sheet.game.code,
        rules=sheet.game.written(),
        base=stake.base,
        currency=stake.currency,
        totals=sheet.totals,
        rounds_played=sheet.played,
        figures=figures_to_store(sheet),
        next_ref=sheet.next_ref,
        **new.columns,
    )


def attendance_rows(
    session_id: int, new: NewSession, ids: Mapping[str, int]
) -> list[dict[str, object]]:
    """`ids` has the players' by their names."""
    sheet = new.sheet
    played = {*sheet.seated(), *(place for place, total in enumerate(sheet.totals) if total)}
    return [
        {
            "session_id": session_id,
            "player_id": ids[name],
            "index": place,
            "seated": place in played and place not in new.merged,
            "merged": place in new.merged,
        }
        for place, name in enumerate(sheet.players)
    ]


def successor_of(session_id: int) -> str | None:
    """The token of the session that "Start again with other rules" put in this one's place.

    Whoever watched this session may follow, until that session's watch link is replaced.
    """
    finishes = Change.objects.filter(session=session_id, key__startswith=REPLACED_BY)
    tokens = finishes.values_list(Substr("key", len(REPLACED_BY) + 1))
    later = Session.objects.filter(token__in=tokens, deleted=None).order_by("started")
    return later.values_list("token", flat=True).last()


def enrol(session_id: int, table_id: int, names: Sequence[str], first: int = 0) -> None:
    """Add newcomers to a session, the first of them at place `first`."""
    ids = add_players(table_id, names)
    Attendance.objects.bulk_create(
        Attendance(session_id=session_id, player_id=ids[name], index=place)
        for place, name in enumerate(names, first)
    )


def add_players(table_id: int, names: Sequence[str]) -> dict[str, int]:
    """A name that the group knows, however typed, is that player. Returns their ids by `names`."""
    folded = {name: fold(name) for name in names}
    players = (Player(table_id=table_id, name=name, folded=key) for name, key in folded.items())
    Player.objects.bulk_create(players, ignore_conflicts=True)
    found = Player.objects.filter(table=table_id, folded__in=folded.values())
    ids = dict(found.values_list("folded", "pk"))
    return {name: ids[key] for name, key in folded.items()}


def update_sessions(sessions: QuerySet[Session], **columns: object) -> None:
    """Set columns that are not scores, and make every cache and open board read the sessions again.

    Call it, in the same transaction, after changing anything that a session's pages show.
    """
    sessions.update(version=F("version") + 1, **columns)
