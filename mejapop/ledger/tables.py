"""Changes to a table and its players, which reach into its sessions."""

from django.db import transaction
from django.utils import timezone

from mejapop.ledger.bulk import erase_sessions
from mejapop.ledger.outlines import Outline, read_outlines
from mejapop.ledger.sessions import amend
from mejapop.models import Attendance, Player, Session, Table
from mejapop.models.tables import raise_table_version
from mejapop.names import fold


class NameTaken(Exception):
    def __init__(self, holder: Player) -> None:
        super().__init__(holder.pk)
        self.holder = holder


class PlayedTogether(Exception):
    def __init__(self, session: Outline) -> None:
        super().__init__(session.pk)
        self.session = session


def lock(table_id: int) -> None:
    """Wait for other changes to the whole table. Scoring goes on meanwhile."""
    list(Table.objects.filter(pk=table_id).select_for_update(no_key=True).values("pk"))


@transaction.atomic
def rename_table(table: Table, name: str) -> None:
    Table.objects.filter(pk=table.pk).update(name=name)
    raise_table_version(table.pk)
    amend(table.sessions.all())


@transaction.atomic
def rename_player(player: Player, name: str) -> None:
    lock(player.table_id)
    others = Player.objects.filter(table=player.table_id).exclude(pk=player.pk)
    if holder := others.filter(folded=fold(name)).first():
        raise NameTaken(holder)
    Player.objects.filter(pk=player.pk).update(name=name, folded=fold(name))
    raise_table_version(player.table_id)
    amend(Session.objects.filter(attendances__player=player))


@transaction.atomic
def merge_players(gone: Player, kept: Player) -> None:
    """Scores and ticked payments go by a player's place in a session, so both follow."""
    lock(kept.table_id)
    sessions = Session.objects.filter(attendances__player=gone)
    if shared := read_outlines(sessions.filter(attendances__player=kept).order_by("-started")[:1]):
        raise PlayedTogether(shared[0])
    raise_table_version(kept.table_id)
    amend(sessions)
    Attendance.objects.filter(player=gone).update(player=kept)
    Player.objects.filter(pk=gone.pk).delete()


@transaction.atomic
def delete_session(session: Session) -> None:
    raise_table_version(session.table_id)
    amend(Session.objects.filter(pk=session.pk, deleted=None), deleted=timezone.now())


@transaction.atomic
def restore_session(session: Session) -> None:
    raise_table_version(session.table_id)
    amend(Session.objects.filter(pk=session.pk).exclude(deleted=None), deleted=None)


@transaction.atomic
def erase_table(table: Table) -> None:
    lock(table.pk)
    # Holds every session against a save that would add rows half-way through.
    amend(table.sessions.all())
    erase_sessions(table.pk)
    table.delete()
