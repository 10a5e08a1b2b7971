"""Starting a session, and changes around sessions that their pages must notice."""

from collections.abc import Sequence

from django.db import connection, transaction
from django.db.models import F, QuerySet

from mejapop.ledger.rows import write_rounds
from mejapop.models import Attendance, Player, Session, Table
from mejapop.money import Stake
from mejapop.names import fold
from scoring.sheet import Sheet


@transaction.atomic
def start_session(table: Table, sheet: Sheet, stake: Stake, **columns: object) -> Session:
    """Store a sheet, empty or already played, with a complete copy of its house rules."""
    session = Session.objects.create(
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
    enrol(session.pk, table.pk, sheet.players)
    with connection.cursor() as cursor:
        write_rounds(cursor, session.pk, session.version, (), sheet.rounds)
    return session


def enrol(session_id: int, table_id: int, names: Sequence[str], first: int = 0) -> None:
    """Add players to a session. A name that the table knows, however typed, is that player."""
    named = {fold(name): name for name in names}
    players = [Player(table_id=table_id, name=name, folded=key) for key, name in named.items()]
    Player.objects.bulk_create(players, ignore_conflicts=True)
    ids = dict(
        Player.objects.filter(table_id=table_id, folded__in=named).values_list("folded", "pk")
    )
    Attendance.objects.bulk_create(
        Attendance(session_id=session_id, player_id=ids[fold(name)], index=index)
        for index, name in enumerate(names, first)
    )


def amend(sessions: QuerySet[Session], **columns: object) -> None:
    """Set columns that are not scores, and make every cache and open board read the sessions again.

    Call it, in the same transaction, after changing anything that a session's pages show.
    """
    sessions.update(version=F("version") + 1, **columns)
