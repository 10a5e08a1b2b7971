"""A restore from start to finish. Until its last step, the current database is as it was."""

import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.core.management.sql import emit_post_migrate_signal
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from mejapop.restoring import postgresql, sqlite
from mejapop.restoring.reconciling import RestoreReport, reconcile
from mejapop.restoring.records import Records
from mejapop.server import backups, data_folder, migrating

ASIDE = "before-restore"
IN_USE = "The database is in use. Stop the site, on every server, and restore again."


def restore(backup: Path, bring_back: Collection[int]) -> tuple[RestoreReport, Path | None]:
    """Also returns where the current database was copied, if there was one."""
    engine = sqlite if connection.vendor == "sqlite" else postgresql
    try:
        _check_kind(backup, engine.SIGNATURE)
        with data_folder.held(settings.DATA_DIR, IN_USE, alone=True), _scratch() as scratch:
            if engine.is_in_use():
                raise CommandError(IN_USE)
            copy = engine.checked_copy(backup, scratch)
            aside, current = _put_aside()
            with engine.replaced_by(copy), _dropped_on_refusal(aside):
                _upgrade(backup)
                report = reconcile(current, bring_back)
    except (OSError, Error, sqlite3.Error) as error:
        raise CommandError(f"Nothing was restored: {error}") from error
    return report, aside


def _check_kind(backup: Path, wanted: bytes) -> None:
    if not backup.is_file():
        raise CommandError(f"There is no file {backup}.")
    with backup.open("rb") as file:
        start = file.read(len(sqlite.SIGNATURE))
    if start.startswith(wanted):
        return
    if start.startswith(sqlite.SIGNATURE):
        raise CommandError(f"{backup} is a backup of SQLite. Unset DATABASE_URL to restore it.")
    if start.startswith(postgresql.SIGNATURE):
        raise CommandError(f"{backup} is a backup of PostgreSQL. Set DATABASE_URL to restore it.")
    raise CommandError(f"{backup} is not a file that `mejapop backup` makes.")


@contextmanager
def _scratch() -> Iterator[Path]:
    """Always the same folder, so that what a killed restore left goes with the next."""
    folder = settings.DATA_DIR / "restoring"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _put_aside() -> tuple[Path | None, Records]:
    damaged = connection.vendor == "sqlite" and not sqlite.is_sound()
    if damaged:
        aside = sqlite.copy_damaged(f"{ASIDE}-damaged")
    else:
        aside = backups.back_up(label=ASIDE) if connection.introspection.table_names() else None
    current = Records()
    with suppress(Exception):  # A damaged row can fail in any way.
        current = Records.read()
    current.whole &= not damaged
    connection.close()
    return aside, current


@contextmanager
def _dropped_on_refusal(aside: Path | None) -> Iterator[None]:
    try:
        yield
    except CommandError:
        if aside:
            aside.unlink(missing_ok=True)
        raise


def _upgrade(backup: Path) -> None:
    # A commit would check the deferred constraints, and PostgreSQL alters no table until then.
    executor = MigrationExecutor(connection, lambda *_: connection.check_constraints())
    if ("mejapop", "0001_initial") not in executor.loader.applied_migrations:
        raise CommandError(f"{backup} is another program's database, not MejaPop's.")
    if migrating.is_newer(executor):
        raise CommandError(f"A newer MejaPop made {backup}. Install that version to restore it.")
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(0, interactive=False, db=connection.alias)
