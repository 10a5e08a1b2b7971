from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db.models import F, Max, Q

from mejapop.models import Table
from mejapop.server import terminal

SHOWN = 10


class Command(BaseCommand):
    help = "Print the host links of the groups that played last, at the site's current address."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("words", nargs="*", help="part of a group's name, or of a player's")

    def handle(self, *args: Any, words: list[str], **options: Any) -> None:
        tables = _find(" ".join(words))
        for table in tables[:SHOWN]:
            self.stdout.write(f"{terminal.describe_group(table)}\n  {terminal.host_link(table)}")
        if len(tables) > SHOWN:
            self.stdout.write("There are more. Add a name to narrow them down.")
        elif len(tables) == 1:
            terminal.print_qr_code(terminal.host_link(tables[0]))


def _find(name: str) -> Sequence[Table]:
    matching = Table.objects.filter(Q(name__icontains=name) | Q(players__name__icontains=name))
    tables = (
        Table.objects.filter(pk__in=matching)
        .annotate(played=Max("sessions__started"))
        .order_by(F("played").desc(nulls_last=True), "-pk")
        .prefetch_related("players")
    )
    if found := list(tables[: SHOWN + 1]):
        return found
    problem = f"No group or player matches {name!r}" if name else "There are no groups"
    raise CommandError(f"{problem} in {settings.DATA_DIR}.")
