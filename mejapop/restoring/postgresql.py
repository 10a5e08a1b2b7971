"""Restoring PostgreSQL. Loading the dump and all that follows are one transaction."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from django.core.management.base import CommandError
from django.db import connection, transaction

from mejapop import sql

SIGNATURE = b"PGDMP"
OUR_TABLES = ("mejapop_", "auth_", "django_")
OPTIONS = ("--clean", "--if-exists", "--no-owner", "--no-privileges", "--no-comments")


def checked_copy(backup: Path, scratch: Path) -> Path:
    """The dump as a script. Writing that reads all of it, and needs no database."""
    script = scratch / "backup.sql"
    command = ["pg_restore", *OPTIONS, f"--file={script}", str(backup.absolute())]
    try:
        subprocess.run(command, check=True)
    except FileNotFoundError:
        raise CommandError("Install PostgreSQL's client programs, which have pg_restore.") from None
    except subprocess.CalledProcessError:
        raise CommandError(f"{backup} is damaged, or needs a newer pg_restore.") from None
    return script


def is_in_use() -> bool:
    return sql.has_other_clients()


@contextmanager
def replaced_by(script: Path) -> Iterator[None]:
    """Inside, Django's database is the backup."""
    with transaction.atomic(), script.open("rb") as lines:
        # The dump drops only what it has, and an older one lacks some tables.
        tables = connection.introspection.table_names()
        sql.drop_tables([table for table in tables if table.startswith(OUR_TABLES)])
        _run(lines)
        sql.reset_settings()
        yield


def _run(lines: BinaryIO) -> None:
    """As psql would, but in Django's own transaction."""
    statements: list[bytes] = []
    with connection.cursor() as cursor, connection.wrap_database_errors:
        for line in lines:
            if line.startswith(b"COPY ") and line.rstrip().endswith(b"FROM stdin;"):
                cursor.cursor.execute(b"".join(statements))
                statements.clear()
                with cursor.copy(line) as copy:
                    while (row := next(lines)).rstrip(b"\r\n") != b"\\.":
                        copy.write(row)
            elif not line.startswith(b"\\"):  # A command to psql itself.
                statements.append(line)
        cursor.cursor.execute(b"".join(statements))
