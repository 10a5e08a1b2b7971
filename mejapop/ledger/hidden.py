"""Hidden groups, by which a large change is all or nothing without a long transaction.

An import fills a hidden staging group, a batch at a time, and one commit then reveals it or moves
its contents into another group. An erasure hides a group in one commit, and then empties it.
Whatever a killed process leaves hidden is deleted by `delete_abandoned`.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery, Sum
from django.utils import timezone

from mejapop import sql
from mejapop.ledger.batches import ROWS, batched, short_transaction
from mejapop.ledger.rows import add_rounds
from mejapop.ledger.sessions import NewSession, add_players, attendance_rows, session_row
from mejapop.models import (
    Attendance,
    Change,
    Event,
    LongImport,
    Payment,
    Player,
    Round,
    Session,
    Table,
)
from mejapop.models.tables import raise_table_version
from mejapop.server import write_ahead_log
from scoring import sheet

# `Table.hidden` is the time of a staging group's last batch, or this once it is to be deleted.
CONDEMNED = datetime(1970, 1, 1, tzinfo=UTC)
ABANDONED_AFTER = timedelta(minutes=2)
# A session's own rows take about as long to write as this many rounds, besides its players'.
SESSION_SIZE = 8
SESSIONS_DELETED = 200
# Of those that nothing points to, which go in one statement.
PLAIN_ROWS_DELETED = 8000
# Each round and entry uses up a ref.
REFS_DELETED_AT_ONCE = 2000


class Abandoned(Exception):
    """The staging group stood still for so long, as on a sleeping laptop, that it was deleted."""


class Staging:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._players: dict[str, int] = {}

    def add_players(self, names: Iterable[str]) -> Mapping[str, int]:
        """The first spelling of a name stands. Returns the ids of all so far, by name."""
        for some in batched(name for name in dict.fromkeys(names) if name not in self._players):
            with self._batch():
                self._players |= add_players(self.table.pk, some)
        return self._players

    def add_sessions(self, sessions: Iterable[NewSession]) -> list[int]:
        """Returns their ids. Only a few of `sessions` are in memory at a time."""
        ids = []
        for some in batched(sessions, ROWS, _size):
            ids += self._add_sessions(some)
            some.clear()
        return ids

    def add_payments(self, payments: Iterable[Payment]) -> None:
        """Their players are staged too. Their sessions may be in the group that they will join."""
        for some in batched(payments, ROWS // 2):
            for payment in some:
                payment.table_id = self.table.pk
            with self._batch():
                Payment.with_hidden.bulk_create(some)

    def reveal(self) -> None:
        """Call it in a transaction, as with `move_into`."""
        self._claim(None)

    def move_into(self, table_id: int) -> None:
        """Lock that group first. A name that it knows, however typed, is that player."""
        self._claim(CONDEMNED)
        ours, theirs = (Player.objects.filter(table=pk) for pk in (self.table.pk, table_id))
        ours.exclude(Exists(theirs.filter(folded=OuterRef("folded")))).update(table=table_id)
        attendances, payments = Attendance.objects, Payment.with_hidden
        for rows, field in ((attendances, "player"), (payments, "payer"), (payments, "payee")):
            name = Player.objects.filter(pk=OuterRef(OuterRef(field))).values("folded")
            namesake = Subquery(theirs.filter(folded=Subquery(name)).values("pk"))
            rows.filter(**{f"{field}__in": ours}).update(**{field: namesake})
        sessions = Session.objects.filter(table=self.table.pk).update(table=table_id)
        if payments.filter(table=self.table.pk).update(table=table_id) or sessions:
            raise_table_version(table_id)

    def _add_sessions(self, sessions: list[NewSession]) -> list[int]:
        players = self.add_players(name for each in sessions for name in each.sheet.players)
        rows = [session_row(self.table, new) for new in sessions]
        with self._batch():
            Session.objects.bulk_create(rows)
            # Before SQLite 3.35, that does not give them their ids.
            stored = Session.objects.filter(token__in=[row.token for row in rows])
            by_token = dict(stored.values_list("token", "pk"))
            ids = [by_token[row.token] for row in rows]
            attending = (
                attendance_rows(*each, players) for each in zip(ids, sessions, strict=True)
            )
            sql.insert(Attendance, list(chain.from_iterable(attending)))
        # The last may be of any length.
        *short, (last, rounds) = zip(ids, (each.sheet.rounds for each in sessions), strict=True)
        first = 1
        for some in batched(rounds, ROWS, _round_size):
            with self._batch():
                add_rounds({**dict(short), last: some}, first)
            short, first = [], first + len(some)
        return ids

    @contextmanager
    def _batch(self) -> Iterator[None]:
        with short_transaction():
            self._claim(timezone.now())
            yield

    def _claim(self, hidden: datetime | None) -> None:
        alive = Table.with_hidden.filter(pk=self.table.pk, hidden__gt=CONDEMNED)
        if not alive.update(hidden=hidden):
            raise Abandoned


def _size(new: NewSession) -> int:
    rounds = sum(map(_round_size, new.sheet.rounds))
    return SESSION_SIZE + len(new.sheet.players) + rounds


def _round_size(played: sheet.Round) -> int:
    return 1 + len(played.entries)


@contextmanager
def new_staging(**columns: object) -> Iterator[Staging]:
    """Whatever is still hidden at the end is deleted."""
    table = Table.with_hidden.create(hidden=timezone.now(), **columns)
    try:
        yield Staging(table)
    finally:
        if Table.with_hidden.filter(pk=table.pk, hidden__isnull=False).update(hidden=CONDEMNED):
            _delete_group(table.pk)


def abandoned() -> QuerySet[Table]:
    return Table.with_hidden.filter(hidden__lt=timezone.now() - ABANDONED_AFTER)


def delete_abandoned() -> None:
    abandoned().update(hidden=CONDEMNED)
    for pk in list(Table.with_hidden.filter(hidden=CONDEMNED).values_list("pk", flat=True)):
        delete_hidden(pk)


def delete_hidden(table_id: int) -> None:
    """Delete a condemned group and all that it holds. Two processes may do so at once."""
    _delete_group(table_id)
    for job in LongImport.objects.filter(outcome__has_key="groups"):
        if job.outcome and table_id in job.outcome["groups"]:
            job.delete()
    transaction.on_commit(write_ahead_log.empty)


def _delete_group(table_id: int) -> None:
    """An ordinary group goes in one commit, which spares it the pauses between batches."""
    sessions = Session.objects.filter(table=table_id)
    refs = sessions.aggregate(refs=Sum("next_ref", default=0) + SESSION_SIZE * Count("pk"))["refs"]
    payments = Payment.with_hidden.filter(table=table_id).count()
    with transaction.atomic() if refs + payments <= REFS_DELETED_AT_ONCE else nullcontext():
        _delete_in_batches(table_id)


def _delete_in_batches(table_id: int) -> None:
    _delete(table_id, Payment.with_hidden.filter(table=table_id), PLAIN_ROWS_DELETED)
    sessions = list(Session.objects.filter(table=table_id).values_list("pk", flat=True))
    for ids in batched(sessions, SESSIONS_DELETED):
        for model in (Event, Round, Change, Attendance):
            _delete(table_id, model.objects.filter(session__in=ids), PLAIN_ROWS_DELETED)
        _delete(table_id, Session.objects.filter(pk__in=ids), ROWS)
    _delete(table_id, Player.objects.filter(table=table_id), ROWS)
    _delete(table_id, Table.with_hidden.filter(pk=table_id), ROWS)


def _delete(table_id: int, rows: QuerySet[Any], at_a_time: int) -> None:
    condemned = Table.with_hidden.select_for_update().filter(pk=table_id, hidden=CONDEMNED)
    some = rows.model._base_manager.filter(pk__in=rows.order_by().values("pk")[:at_a_time])
    while rows.exists():
        with short_transaction():
            if not condemned.exists():
                return
            some.only("pk").delete()
