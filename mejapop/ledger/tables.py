"""Changes to a table and its players, which reach into its sessions."""

from datetime import date
from typing import Literal

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from mejapop.ledger.bulk import erase_sessions
from mejapop.ledger.sessions import amend
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Attendance, Payment, Player, Session, Table
from mejapop.models.tables import PlayerQuerySet, raise_table_version
from mejapop.text.names import fold
from scoring.sheet import entries_of


class NameTaken(Exception):
    def __init__(self, holder: Player) -> None:
        super().__init__(holder.pk)
        self.holder = holder


class PlayedTogether(Exception):
    def __init__(self, day: date) -> None:
        super().__init__(day)
        self.day = day


class AlreadyCounted(Exception):
    """A session that is to be restored has copies that are not deleted."""

    def __init__(self, copies: list[int]) -> None:
        super().__init__(copies)
        self.copies = copies


def lock(table_id: int) -> None:
    """Wait for other changes to the whole table. Scoring goes on meanwhile."""
    list(Table.objects.filter(pk=table_id).select_for_update(no_key=True).values("pk"))


@transaction.atomic
def rename_table(table: Table, name: str) -> None:
    raise_table_version(table.pk)
    Table.objects.filter(pk=table.pk).update(name=name)
    amend(table.sessions.all())


@transaction.atomic
def rename_player(player: Player, name: str) -> None:
    """A name that was only ever seated by mistake is free: it and the player change places."""
    lock(player.table_id)
    others = Player.objects.filter(table=player.table_id).exclude(pk=player.pk)
    holder = others.filter(folded=fold(name)).first()
    if holder and players_at(player.table).filter(pk=holder.pk).exists():
        raise NameTaken(holder)
    raise_table_version(player.table_id)
    was = Player.objects.filter(pk=player.pk).values("name", "folded").get()
    holding = others.filter(pk=holder.pk) if holder else others.none()
    holding.update(folded="")
    Player.objects.filter(pk=player.pk).update(name=name, folded=fold(name))
    holding.update(**was)
    amend(Session.objects.filter(attendances__player__in=[player, holder or player]))


@transaction.atomic
def merge_players(gone: Player, kept: Player) -> None:
    """Scores go by a player's place in a session, so they follow. Payments move too."""
    raise_table_version(kept.table_id)
    sessions = Session.objects.filter(attendances__player=gone)
    amend(sessions)
    shared = read_snapshots(sessions.filter(attendances__player=kept).order_by("-started"))
    Attendance.objects.filter(player=gone).exclude(session__in=[e.pk for e in shared]).update(
        player=kept
    )
    for snapshot in shared:
        _keep_one_place(snapshot, gone, kept)
    Payment.objects.filter(payer=gone).update(payer=kept)
    Payment.objects.filter(payee=gone).update(payee=kept)
    Player.objects.filter(pk=gone.pk, attendances=None).delete()


def _keep_one_place(snapshot: Snapshot, gone: Player, kept: Player) -> None:
    """The place with entries is the kept name's. The other stays, unseated, since Undo needs it."""
    sheet = snapshot.sheet
    places = [snapshot.player_ids.index(player.pk) for player in (kept, gone)]
    scored = {p for e in entries_of(sheet.rounds) for t in e.transfers for p in (t.payer, t.payee)}
    if scored.issuperset(places):
        raise PlayedTogether(snapshot.day)
    used, idle = sorted(
        places, key=lambda place: (place not in scored, place not in sheet.seated())
    )
    Attendance.objects.filter(session=snapshot.pk, index__in=places).delete()
    seated = used in sheet.seated()
    Attendance.objects.create(session_id=snapshot.pk, player=kept, index=used, seated=seated)
    Attendance.objects.create(
        session_id=snapshot.pk, player=gone, index=idle, merged=True, seated=False
    )


def merged_away(snapshot: Snapshot) -> set[int]:
    """The places that merges left behind, for as long as they have neither won nor lost."""
    places = Attendance.objects.filter(session=snapshot.pk, merged=True)
    totals = dict(enumerate(snapshot.sheet.totals))
    return {place for place in places.values_list("index", flat=True) if not totals.get(place)}


def players_at(table: Table) -> PlayerQuerySet:
    """Those it knows, and any merged name whose chair has won or lost since."""
    places = Attendance.objects.filter(session__table=table, merged=True)
    rows = places.values_list("player", "index", "session__totals")
    scored = [player for player, place, totals in rows if totals[place]]
    return table.players.known() | table.players.filter(pk__in=scored)


@transaction.atomic
def delete_session(session: Session) -> None:
    """Its payments stand."""
    raise_table_version(session.table_id)
    amend(Session.objects.filter(pk=session.pk, deleted=None), deleted=timezone.now())
    hand_payments_to_copies(session.table_id)


@transaction.atomic
def restore_session(session: Session, copies: Literal["ask", "replace", "keep"] = "ask") -> None:
    """`copies` says what becomes of any copy of it that an import has brought."""
    raise_table_version(session.table_id)
    deleted = Session.objects.filter(pk=session.pk).exclude(deleted=None)
    if not deleted.exists():
        return
    counting = Session.objects.filter(table=session.table_id, uid=session.uid, deleted=None)
    if copies == "ask" and (found := list(counting.values_list("pk", flat=True))):
        raise AlreadyCounted(found)
    if copies == "replace":
        amend(counting, deleted=timezone.now())
    amend(deleted, deleted=None)
    hand_payments_to_copies(session.table_id)


def hand_payments_to_copies(table_id: int) -> None:
    """What was ticked on a deleted session is shown by the copy that counts in its place."""
    copies = (
        Session.objects.filter(table=table_id, deleted=None, uid=OuterRef("session__uid"))
        .filter(attendances__player=OuterRef("payer"))
        .filter(attendances__player=OuterRef("payee"))
    )
    stranded = Payment.objects.filter(table=table_id, session__deleted__isnull=False)
    found = stranded.annotate(copy=Subquery(copies.values("pk")[:1])).filter(copy__isnull=False)
    moved = [Payment(pk=pk, session_id=copy) for pk, copy in found.values_list("pk", "copy")]
    Payment.objects.bulk_update(moved, ["session"])


@transaction.atomic
def erase_table(table: Table) -> None:
    lock(table.pk)
    # Holds every session against a save that would add rows half-way through.
    amend(table.sessions.all())
    table.payments.all().delete()
    erase_sessions(table.pk)
    table.delete()
