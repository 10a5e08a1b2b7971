"""Writes to a whole table's worth of rows, in a number of statements that does not grow."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Model

from mejapop.models import Session


def insert_all(rows: Sequence[Model]) -> None:
    """`bulk_create` needs a statement for each 999 values on SQLite. This sets no keys."""
    if not rows:
        return
    meta, quoted = rows[0]._meta, connection.ops.quote_name
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns = ", ".join(quoted(str(field.column)) for field in fields)
    gaps = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {meta.db_table} ({columns}) VALUES ({gaps})",
            [
                [f.get_db_prep_save(getattr(row, f.attname), cursor.db) for f in fields]
                for row in rows
            ],
        )


def erase_sessions(table_id: int) -> None:
    """With all that belongs to them. The ORM would first read every round into memory."""
    sessions = "FROM mejapop_session WHERE table_id = %s"
    with connection.cursor() as cursor:
        for relation in Session._meta.related_objects:
            owned, link = relation.field.model._meta.db_table, relation.field.column
            cursor.execute(
                f"DELETE FROM {owned} WHERE {link} IN (SELECT id {sessions})", [table_id]
            )
        cursor.execute(f"DELETE {sessions}", [table_id])
