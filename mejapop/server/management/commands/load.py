from argparse import ArgumentParser
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError

from mejapop.files import outcomes
from mejapop.files.importing import Choices, Differs, IfDifferent, import_table
from mejapop.files.limits import NO_LIMITS
from mejapop.files.progress import Progress
from mejapop.files.reading import FiledTable, read_file
from mejapop.ledger.batches import batched
from mejapop.models import Table
from mejapop.server import terminal
from mejapop.sharing.links import secrets_in
from scoring.errors import RuleError


class Command(BaseCommand):
    help = "Import a JSON export of any size, even while the site runs, and print its host link."
    requires_system_checks = ()
    shown = -1

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--into", metavar="HOST_LINK", help="add it to this group")
        where.add_argument("--new", action="store_true", help="make a group even if one has it")
        parser.add_argument(
            "--differing",
            choices=get_args(IfDifferent),
            help="for a session that differs from its copy in the group: keep that alone, or both",
        )

    def handle(self, *args: Any, file: Path, into: str | None, new: bool, **options: Any) -> None:
        choices = Choices() if into is None else _into(into, options["differing"])
        progress = Progress(self._show)
        try:
            filed = read_file(file.read_bytes(), NO_LIMITS, progress.part(0, 0.4))
            if into is None and not new:
                _refuse_if_here(filed)
            result = import_table(filed, choices, progress.part(0.4, 1))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except RuleError as error:
            raise CommandError(f"Nothing was imported. {terminal.printable(str(error))}") from None
        except Differs as question:
            raise CommandError(
                f"Nothing was imported. Sessions that differ from their copies in the group: "
                f"{len(question.differences)}. Add --differing skip, or --differing both."
            ) from None
        progress.reach(1)
        for sentence in outcomes.succeeded(result)["sentences"]:
            self.stdout.write(terminal.printable(sentence))
        self.stdout.write(f"Host link: {terminal.host_link(result.table)}")

    def _show(self, percent: int) -> None:
        """A terminal has one line that is rewritten, and a log a line for each tenth."""
        in_place = self.stderr.isatty()
        step = percent if in_place else percent // 10 * 10
        if step != self.shown:
            self.shown = step
            ending = "\r" if in_place and step < 100 else "\n"
            self.stderr.write(f"Importing: {step}%", str, ending)


def _into(link: str, if_different: IfDifferent | None) -> Choices:
    table = Table.objects.filter(host_key__in=secrets_in(link)).first()
    if table is None:
        raise CommandError("That is no group's host link. Find it with: mejapop link NAME")
    return Choices([table.host_key], table.pk, if_different)


def _refuse_if_here(filed: FiledTable) -> None:
    """Anyone who could watch a group may have imported a copy, so the owner says which is meant."""
    for uids in batched(session.uid for session in filed.sessions):
        holding = Table.objects.filter(sessions__uid__in=uids, sessions__deleted=None)
        if table := holding.order_by("pk").first():
            raise CommandError(
                f"Nothing was imported: “{terminal.printable(str(table))}” already has sessions "
                f"from this file. To add the rest to it, give: --into {terminal.host_link(table)}\n"
                "To make another group, give: --new"
            )
