from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from mejapop.server.backups import back_up


class Command(BaseCommand):
    help = "Copy the database, even while the site runs, and print where the copy is."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a new file, or a folder (default: backups/ in the data folder)"
        parser.add_argument("path", nargs="?", type=Path, help=where)

    def handle(self, *args: Any, path: Path | None, **options: Any) -> None:
        try:
            empty = not connection.introspection.table_names()
        except DatabaseError as error:
            raise CommandError(f"No backup was made: {error}") from error
        if empty:
            raise CommandError(
                f"There is nothing to back up for {settings.DATA_DIR}. "
                "Set MEJAPOP_DATA_DIR and DATABASE_URL as they are for the server."
            )
        self.stdout.write(str(back_up(path)))
