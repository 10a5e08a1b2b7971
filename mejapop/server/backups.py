"""Consistent copies of the database, taken while the site runs."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from mejapop import sql


def back_up(destination: Path | None = None, label: str = "mejapop") -> Path:
    """Copy the database to a new file, or into a folder under a dated name."""
    try:
        target = new_path(destination, label)
        # A copy that was cut short must never pass for a backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.touch(mode=0o600)
            (_copy_sqlite if connection.vendor == "sqlite" else _dump_postgresql)(draft)
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"No backup was made: {error}") from error
    return target


def before_upgrade(plan: list[Any], stdout: Any, **_: object) -> None:
    """Runs before any `migrate`, by hand or at start-up."""
    if plan and connection.vendor == "sqlite" and connection.introspection.table_names():
        stdout.write(f"Copied the database to {back_up(label='before-upgrade')}\n")


def new_path(destination: Path | None, label: str) -> Path:
    if destination is None:
        destination = settings.DATA_DIR / "backups"
        destination.mkdir(mode=0o700, exist_ok=True)
    if destination.is_dir():
        suffix = "sqlite3" if connection.vendor == "sqlite" else "pgdump"
        return destination / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.{suffix}"
    if destination.exists():
        raise CommandError(f"{destination} already exists. Give a new name, or a folder.")
    if not destination.parent.is_dir():
        raise CommandError(f"There is no folder {destination.parent}. Create it first.")
    return destination


def _copy_sqlite(target: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)
        sql.use_one_file(copy)


def _dump_postgresql(target: Path) -> None:
    # Django builds psql's arguments, which pg_dump shares, with the password kept out of them.
    client, secrets = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = ["pg_dump", "--format=custom", "--no-owner", f"--file={target}", *client[1:]]
    try:
        subprocess.run(command, env={**os.environ, **(secrets or {})}, check=True)
    except FileNotFoundError:
        raise CommandError("Install PostgreSQL's client programs, which have pg_dump.") from None
    except subprocess.CalledProcessError:
        raise CommandError("No backup was made: pg_dump failed.") from None
