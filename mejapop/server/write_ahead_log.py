"""SQLite keeps recent pages in a second file, where erased text would outlive its erasure."""

import sqlite3
from contextlib import closing
from threading import Timer

from django.db import connection

from mejapop import sql

# Saves wait while this waits for a long reader, so it gives up soon and tries again later.
PATIENCE_SECONDS = 0.05
RETRY_SECONDS = 1


def empty() -> None:
    """Call it once an erasure is committed."""
    if connection.vendor == "sqlite" and not connection.is_in_memory_db():  # type: ignore[attr-defined]
        _empty(connection.settings_dict["NAME"])


def _empty(path: str) -> None:
    with closing(sqlite3.connect(path, timeout=PATIENCE_SECONDS)) as database:
        if sql.empty_write_ahead_log(database):
            return
    retry = Timer(RETRY_SECONDS, _empty, [path])
    retry.daemon = True
    retry.start()
