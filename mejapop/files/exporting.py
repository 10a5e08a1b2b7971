"""What the exports of a whole group have in common."""

from collections.abc import Iterator

from mejapop.ledger.batches import session_batches
from mejapop.ledger.overviews import names_at, sessions_of
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Session, Table


class ChangedMeanwhile(Exception):
    """Breaks off a download that would contradict itself, so that nobody takes it for whole."""


class GroupReader:
    """The sessions that a group has now, the oldest first, read a few at a time."""

    def __init__(self, table: Table) -> None:
        self._table, self._names = table, names_at(table.pk)
        self._batches = list(session_batches(sessions_of(table)))
        self.session_ids = {pk for ids in self._batches for pk in ids}

    def __iter__(self) -> Iterator[Snapshot]:
        for ids in self._batches:
            yield from read_snapshots(Session.objects.filter(pk__in=ids).order_by("started", "pk"))
        is_erased = not Table.objects.filter(pk=self._table.pk).exists()
        if is_erased or not self._names.items() <= names_at(self._table.pk).items():
            raise ChangedMeanwhile
