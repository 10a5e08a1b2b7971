"""Brings the database up to date before the site or a command uses it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from mejapop import sql
from mejapop.server import data_folder

MIGRATION_LOCK = int.from_bytes(b"mejapop")


def prepare() -> None:
    from mejapop.ledger.figures import recount, uncounted
    from mejapop.models import Session
    from mejapop.models.presets import ship_presets
    from mejapop.server.health import try_writing

    try:
        with _turn():
            executor = MigrationExecutor(connection)
            _refuse_newer_database(executor)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
                recount(uncounted(Session.objects.all()))
            try_writing()
            ship_presets()
    except (DatabaseError, OSError) as error:
        raise ImproperlyConfigured(f"Cannot use the database: {error}\n{_fix()}") from None


@contextmanager
def _turn() -> Iterator[None]:
    """Servers that start together migrate one at a time. Closing frees either lock."""
    with data_folder.taking_turns(settings.DATA_DIR), closing(connection):
        if connection.vendor == "postgresql":
            sql.take_advisory_lock(MIGRATION_LOCK)
        yield


def is_newer(executor: MigrationExecutor) -> bool:
    """Whether a later version of MejaPop has changed the database."""
    unknown = set(executor.loader.applied_migrations) - set(executor.loader.disk_migrations)
    return any(app == "mejapop" for app, _ in unknown)


def _refuse_newer_database(executor: MigrationExecutor) -> None:
    if is_newer(executor):
        raise ImproperlyConfigured(
            "A newer MejaPop has upgraded this database. "
            "Install that version again, or restore the backup from before the upgrade."
        )


def _fix() -> str:
    if connection.vendor == "postgresql":
        return "Check DATABASE_URL, and that PostgreSQL is running and accepts writes."
    path = connection.settings_dict["NAME"]
    return f"Check that this user can write to {path}. If it is damaged, restore a backup."
