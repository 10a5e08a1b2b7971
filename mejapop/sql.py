"""All the raw SQL. Everything else uses querysets.

Every board or every save runs these statements. Building a queryset takes several times as long as
running one of them, and with querysets the save and the board miss their budget (docs/speed.md).
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Model


class SessionAccess(NamedTuple):
    version: int
    scoring_key: str
    host_key: str


def session_access(token: str) -> SessionAccess | None:
    """None if no session has this token, or it is deleted."""
    rows = _select(
        """
        SELECT s.version, t.scoring_key, t.host_key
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
    """Like `bulk_create`, from the fields' values by name. It applies no defaults."""
    if not rows:
        return
    fields = [field for field in model._meta.concrete_fields if field.attname in rows[0]]
    with connection.cursor() as cursor:
        database = cursor.db
        columns = ", ".join(database.ops.quote_name(str(field.column)) for field in fields)
        gaps = ", ".join(["%s"] * len(fields))
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({gaps})",
            [[f.get_db_prep_save(row[f.attname], database) for f in fields] for row in rows],
        )


def _select(statement: str, *parameters: int | str) -> list[dict[str, Any]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        columns = [name for name, *_ in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor.fetchall()]
