from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db.models import F, Max, Q

from mejapop.models import Table
from mejapop.server import greeting

SHOWN = 10


class Command(BaseCommand):
    help = "Print the host links of the tables that played last, at the site's current address."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("words", nargs="*", help="part of a table's name, or of a player's")

    def handle(self, *args: Any, words: list[str], **options: Any) -> None:
        tables = _find(" ".join(words))
        for table in tables[:SHOWN]:
            players = ", ".join(player.name for player in table.players.all())
            self.stdout.write(f"{_printable(f'{table}: {players}')}\n  {_host_link(table)}")
        if len(tables) > SHOWN:
            self.stdout.write("There are more. Add a name to narrow them down.")
        elif len(tables) == 1:
            greeting.print_qr_code(_host_link(tables[0]))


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
    problem = f"No table or player matches {name!r}" if name else "There are no tables"
    raise CommandError(f"{problem} in {settings.DATA_DIR}.")


def _host_link(table: Table) -> str:
    return f"{greeting.last_origin()}/join#{table.host_key}"


def _printable(text: str) -> str:
    """Names come from the public, and a terminal would obey control characters in them."""
    return "".join(character if character.isprintable() else " " for character in text)
