"""Starting a session, and changes around sessions that their pages must notice."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Substr

from mejapop.ledger.bulk import insert_all
from mejapop.ledger.rows import add_rounds
from mejapop.models import Attendance, Change, Player, Session, Table
from mejapop.models.tables import raise_table_version
from mejapop.text.money import Stake
from mejapop.text.names import fold
from scoring.sheet import ScoreSheet

# Begins the request key of a finish that another session caused. That session's token follows.
REPLACED_BY = "replaced-by:"


class Opening(NamedTuple):
    """A sheet, empty or already played, and any other columns of its session."""

    sheet: ScoreSheet
    stake: Stake
    columns: Mapping[str, object]


def start_session(table: Table, sheet: ScoreSheet, stake: Stake, **columns: object) -> Session:
    return start_sessions(table, [Opening(sheet, stake, columns)])[0]


@transaction.atomic
def start_sessions(table: Table, openings: Sequence[Opening]) -> list[Session]:
    """Each is stored with a complete copy of its house rules."""
    raise_table_version(table.pk)
    sessions = Session.objects.bulk_create(_session(table, *opening) for opening in openings)
    sheets = {s.pk: opening.sheet for s, opening in zip(sessions, openings, strict=True)}
    _enrol_all(table.pk, {pk: sheet.players for pk, sheet in sheets.items()})
    for pk, sheet in sheets.items():
        if absent := _never_played(sheet):
            Attendance.objects.filter(session=pk, index__in=absent).update(seated=False)
    add_rounds({pk: sheet.rounds for pk, sheet in sheets.items()})
    return sessions


def _never_played(sheet: ScoreSheet) -> set[int]:
    return {player for player, total in enumerate(sheet.totals) if not total} - {*sheet.seated()}


def _session(
    table: Table, sheet: ScoreSheet, stake: Stake, columns: Mapping[str, object]
) -> Session:
    return Session(
        table=table,
        ruleset=sheet.game.code,
        rules=sheet.game.written(),
        base=stake.base,
        currency=stake.currency,
        totals=sheet.totals,
        rounds_played=sheet.played,
        next_ref=sheet.next_ref,
        **columns,
    )


def successor_of(session_id: int) -> str | None:
    """The token of the session that "Start again with other rules" put in this one's place.

    Whoever watched this session may follow, until that session's watch link is replaced.
    """
    finishes = Change.objects.filter(session=session_id, key__startswith=REPLACED_BY)
    tokens = finishes.values_list(Substr("key", len(REPLACED_BY) + 1))
    later = Session.objects.filter(token__in=tokens, deleted=None).order_by("started")
    return later.values_list("token", flat=True).last()


def enrol(session_id: int, table_id: int, names: Sequence[str], first: int = 0) -> None:
    """Add players to a session. A name that the table knows, however typed, is that player."""
    _enrol_all(table_id, {session_id: names}, first)


def _enrol_all(table_id: int, sessions: Mapping[int, Sequence[str]], first: int = 0) -> None:
    add_players(table_id, (name for names in sessions.values() for name in names))
    ids = dict(Player.objects.filter(table_id=table_id).values_list("folded", "pk"))
    insert_all(
        [
            Attendance(session_id=session_id, player_id=ids[fold(name)], index=index)
            for session_id, names in sessions.items()
            for index, name in enumerate(names, first)
        ]
    )


def add_players(table_id: int, names: Iterable[str]) -> None:
    """The first spelling of a name stands."""
    players = (Player(table_id=table_id, name=n, folded=fold(n)) for n in dict.fromkeys(names))
    Player.objects.bulk_create(players, ignore_conflicts=True)


def amend(sessions: QuerySet[Session], **columns: object) -> None:
    """Set columns that are not scores, and make every cache and open board read the sessions again.

    Call it, in the same transaction, after changing anything that a session's pages show.
    """
    sessions.update(version=F("version") + 1, **columns)
