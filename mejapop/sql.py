"""All the raw SQL. Everything else uses querysets.

Every board or every save runs the first of these statements. Building a queryset takes several
times as long as running one, and with querysets the save and the board miss their budget
(docs/speed.md). The rest say what no queryset can.
"""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Max, Model


class SessionAccess(NamedTuple):
    version: int
    next_ref: int
    scoring_key: str
    host_key: str


def session_access(token: str) -> SessionAccess | None:
    """None if no session has this token, or it is deleted."""
    rows = _select(
        """
        SELECT s.version, s.next_ref, t.scoring_key, t.host_key
        FROM mejapop_session s JOIN mejapop_table t ON t.id = s.table_id
        WHERE s.token = %s AND s.deleted IS NULL
        """,
        token,
    )
    return SessionAccess(**rows[0]) if rows else None


def lock_session(token: str) -> int | None:
    """Lock it until the transaction ends. Returns its version, or None if it is gone."""
    # SQLite has no row locks, and needs none: its transactions begin IMMEDIATE.
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    rows = _select(f"SELECT version FROM mejapop_session WHERE token = %s {lock}", token)
    return rows[0]["version"] if rows else None


def is_logged(session_id: int, key: str) -> bool:
    """Whether the request with this key has already been saved."""
    statement = "SELECT id FROM mejapop_change WHERE session_id = %s AND key = %s"
    return bool(_select(statement, session_id, key))


def round_positions(session_id: int, from_ref: int) -> dict[int, int]:
    """The position of each current round, by its ref."""
    rows = _select(
        """
        SELECT ref, position FROM mejapop_round
        WHERE session_id = %s AND ref >= %s AND removed IS NULL
        """,
        session_id,
        from_ref,
    )
    return {row["ref"]: row["position"] for row in rows}


def advance_session(
    session_id: int,
    *,
    version: int,
    totals: Sequence[int],
    rounds_played: int,
    next_ref: int,
    undo: Sequence[int],
    redo: Sequence[int],
) -> None:
    """Set the columns that every save changes."""
    with connection.cursor() as cursor:
        cursor.execute(
            """
            UPDATE mejapop_session
            SET version = %s, rounds_played = %s, next_ref = %s,
                totals = %s, undo = %s, redo = %s, figures = NULL
            WHERE id = %s
            """,
            [version, rounds_played, next_ref, *map(json.dumps, (totals, undo, redo)), session_id],
        )


def insert(model: type[Model], rows: Sequence[Mapping[str, object]]) -> None:
    """Like `bulk_create`, from each row's values by column. It applies no defaults."""
    if not rows:
        return
    columns = list(rows[0])
    names, gaps = ", ".join(f'"{name}"' for name in columns), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({gaps})",
            [[_stored(row[name]) for name in columns] for row in rows],
        )


def _stored(value: Any) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return json.dumps(value) if isinstance(value, dict | list | tuple) else value


# What follows is for the database itself, which has no models.


def is_sound(database: sqlite3.Connection) -> bool:
    try:
        return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise
        return False


def can_have_alone(database: sqlite3.Connection) -> bool:
    """False if any other connection is open, even an idle one."""
    try:
        database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
        raise
    return True


def empty_write_ahead_log(database: sqlite3.Connection) -> bool:
    """False if another connection is still using it."""
    return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def use_one_file(database: sqlite3.Connection) -> None:
    """With no write-ahead log beside it, so that the file can be moved by itself."""
    database.execute("PRAGMA journal_mode=DELETE")


def take_advisory_lock(number: int) -> None:
    """On PostgreSQL. It lasts until the connection closes."""
    _select("SELECT pg_advisory_lock(%s)", number)


def has_other_clients() -> bool:
    """On PostgreSQL."""
    statement = """
        SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
        """
    return bool(_select(statement))


def drop_tables(names: Sequence[str]) -> None:
    with connection.cursor() as cursor:
        for name in names:
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(name)} CASCADE")


def reset_settings() -> None:
    """A dump of PostgreSQL empties the search path, among other things."""
    with connection.cursor() as cursor:
        cursor.execute("RESET ALL")
        cursor.execute(connection.ops.set_time_zone_sql(), [connection.timezone_name])


def skip_ids(model: type[Model], to: int) -> None:
    """The model's next id will be above this one."""
    table = model._meta.db_table
    last = max(to, model._base_manager.aggregate(last=Max("pk", default=0))["last"])
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def _select(statement: str, *parameters: int | str) -> list[dict[str, Any]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        columns = [name for name, *_ in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
