"""Changes to a table and its players, which reach into its sessions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Literal, TypeVar

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.utils import timezone

from mejapop import sql
from mejapop.ledger.batches import batched, session_batches
from mejapop.ledger.hidden import CONDEMNED, delete_hidden
from mejapop.ledger.markers import mark_erased
from mejapop.ledger.sessions import update_sessions
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Attendance, Payment, Player, Session, Table
from mejapop.models.tables import PlayerQuerySet, raise_table_version
from mejapop.text.names import fold
from scoring.sheet import entries_of

Found = TypeVar("Found")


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


@contextmanager
def locked_after(
    table_id: int, read: Callable[[], Found], holding: QuerySet[Session] | None = None
) -> Iterator[Found]:
    """A transaction that holds the group's lock, with what `read` finds in the group as it then is.

    Reading a large group takes long, and on SQLite the lock stops every other group too. So it is
    read beforehand, and again only if it has changed. Saves to the sessions in `holding` wait too.
    """
    group = Table.objects.filter(pk=table_id).annotate(scored=Sum("sessions__version"))
    versions = group.values_list("version", "scored")
    before, found = list(versions), read()
    with transaction.atomic():
        lock(table_id)
        if holding is not None:
            list(holding.select_for_update(no_key=True).values("pk"))
        yield found if list(versions.all()) == before else read()


@transaction.atomic
def rename_table(table: Table, name: str) -> None:
    raise_table_version(table.pk)
    Table.objects.filter(pk=table.pk).update(name=name)
    update_sessions(table.sessions.all())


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
    update_sessions(Session.objects.filter(attendances__player__in=[player, holder or player]))


def merge_players(gone: Player, staying: Player) -> None:
    """Scores go by a player's place in a session, so they follow. Payments move too."""
    sessions = Session.objects.filter(pk__in=gone.attendances.values("session"))
    shared = sessions.filter(pk__in=staying.attendances.values("session"))

    def places() -> list[dict[str, int]]:
        return [
            row
            for ids in session_batches(shared.order_by("-started"))
            for snapshot in read_snapshots(Session.objects.filter(pk__in=ids).order_by("-started"))
            for row in _one_place_left(snapshot, gone, staying)
        ]

    with locked_after(staying.table_id, places, holding=sessions) as rows:
        raise_table_version(staying.table_id)
        update_sessions(sessions)
        for ids in batched({row["session_id"] for row in rows}):
            Attendance.objects.filter(session__in=ids, player__in=[gone, staying]).delete()
        gone.attendances.update(player=staying)
        sql.insert(Attendance, rows)
        Payment.objects.filter(payer=gone).update(payer=staying)
        Payment.objects.filter(payee=gone).update(payee=staying)
        Player.objects.filter(pk=gone.pk, attendances=None).delete()


def _one_place_left(snapshot: Snapshot, gone: Player, staying: Player) -> list[dict[str, int]]:
    """The place with entries is the kept name's. The other stays, unseated, since Undo needs it."""
    sheet = snapshot.sheet
    places = [snapshot.player_ids.index(player.pk) for player in (staying, gone)]
    scored = {p for e in entries_of(sheet.rounds) for t in e.transfers for p in (t.payer, t.payee)}
    if scored.issuperset(places):
        raise PlayedTogether(snapshot.day)
    seated = sheet.seated()
    used, idle = sorted(places, key=lambda place: (place not in scored, place not in seated))
    rows: list[dict[str, int]] = [
        {"player_id": staying.pk, "index": used, "seated": used in seated, "merged": False},
        {"player_id": gone.pk, "index": idle, "seated": False, "merged": True},
    ]
    return [row | {"session_id": snapshot.pk} for row in rows]


def merged_away(snapshot: Snapshot) -> set[int]:
    """The places that merges left behind, for as long as they have neither won nor lost."""
    places = Attendance.objects.filter(session=snapshot.pk, merged=True)
    totals = dict(enumerate(snapshot.sheet.totals))
    return {place for place in places.values_list("index", flat=True) if not totals.get(place)}


def merged_away_at(table: Table) -> dict[int, set[int]]:
    """As `merged_away`, for each of a group's sessions that has any, by its id."""
    found: dict[int, set[int]] = {}
    places = Attendance.objects.filter(session__table=table, merged=True)
    for session, place, totals in places.values_list("session", "index", "session__totals"):
        if not totals[place]:
            found.setdefault(session, set()).add(place)
    return found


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
    update_sessions(Session.objects.filter(pk=session.pk, deleted=None), deleted=timezone.now())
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
        update_sessions(counting, deleted=timezone.now())
    update_sessions(deleted, deleted=None)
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


def erase_table(table: Table) -> None:
    """One commit ends every link to it. Its rows then go a batch at a time."""
    with transaction.atomic():
        lock(table.pk)
        mark_erased(table)
        update_sessions(table.sessions.all(), deleted=timezone.now())
        Table.objects.filter(pk=table.pk).update(hidden=CONDEMNED)
    delete_hidden(table.pk)
