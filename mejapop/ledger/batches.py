"""Going through many rows a few at a time, to bound memory and the time that locks are held."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.conf import settings
from django.core.files import locks
from django.db import connection, transaction
from django.db.models import Count, QuerySet

from mejapop.models import Session

# Before 3.32, SQLite takes at most 999 values in a statement.
ROWS = 500
ENTRIES_READ = 3000
SESSIONS_READ = 100

Item = TypeVar("Item")


def batched(
    items: Iterable[Item], most: int = ROWS, size: Callable[[Item], int] = lambda _item: 1
) -> Iterator[list[Item]]:
    """Each batch ends with the item that brings it to `most`."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        del item  # One can be most of the memory in use.
        if total >= most:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def session_batches(sessions: QuerySet[Session]) -> Iterator[list[int]]:
    """Their ids, in order, as many at a time as can be read into memory with their rounds."""
    sizes = list(sessions.annotate(size=Count("event")).values_list("pk", "size"))
    least = ENTRIES_READ // SESSIONS_READ
    for batch in batched(sizes, ENTRIES_READ, lambda pair: max(pair[1], least)):
        yield [pk for pk, _size in batch]


@contextmanager
def short_transaction() -> Iterator[None]:
    """One of many in a row, between which saves get their turn.

    SQLite has one write lock and no queue for it: a waiting save tries again after about as long
    as it has waited so far. So all such work, in every process, then leaves the lock free for as
    long as it held it.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with (settings.DATA_DIR / "batches.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        with transaction.atomic():
            began = time.monotonic()
            yield
        time.sleep(time.monotonic() - began)
