from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from mejapop.restoring.reconciling import RestoreReport
from mejapop.restoring.steps import restore


class Command(BaseCommand):
    help = "Go back to a backup. Stop the site first. Replaced links and erased groups stay so."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("backup", type=Path, help="a file that `mejapop backup` made")
        parser.add_argument(
            "--bring-back",
            type=int,
            action="append",
            default=[],
            metavar="NUMBER",
            help="also restore this group, which was erased since; a restore lists their numbers",
        )

    def handle(self, *args: Any, backup: Path, bring_back: list[int], **options: Any) -> None:
        for line in _lines(*restore(backup, bring_back)):
            self.stdout.write(line)


def _lines(report: RestoreReport, aside: Path | None) -> Iterator[str]:
    if aside:
        yield f"The database that was here is now in {aside}"
    yield f"Restored {_counted(report.restored, 'group')}."
    left_out = [(report.groups_left_out, "group"), (report.sessions_left_out, "session")]
    if made := " and ".join(_counted(*each) for each in left_out if each[0]):
        yield f"Not in the backup, so only in that copy: {made}."
    if report.still_erased:
        yield "Erased since the backup, and still erased. To undo that, restore again with:"
        for number, group in report.still_erased.items():
            yield f"  --bring-back {number}  ({group})"
    if report.new_scoring_links:
        yield (
            f"Replaced the scoring link of {_counted(report.new_scoring_links, 'group')}, because "
            + (
                "the database that was here had no record of them."
                if report.descended
                else "the database here was missing, damaged or not descended from the backup."
            )
        )
        yield "Other links that were replaced since may work again. The site tells each host."
    yield "You can start the site again."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
