from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from mejapop.restoring.reconciling import Outcome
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
        for line in _report(*restore(backup, bring_back)):
            self.stdout.write(line)


def _report(outcome: Outcome, aside: Path | None) -> Iterator[str]:
    if aside:
        yield f"The database that was here is now in {aside}"
    yield f"Restored {_counted(outcome.restored, 'group')}."
    left_out = [(outcome.groups_left_out, "group"), (outcome.sessions_left_out, "session")]
    if made := " and ".join(_counted(*each) for each in left_out if each[0]):
        yield f"Not in the backup, so only in that copy: {made}."
    if outcome.still_erased:
        yield "Erased since the backup, and still erased. To undo that, restore again with:"
        for number, group in outcome.still_erased.items():
            yield f"  --bring-back {number}  ({group})"
    if outcome.rekeyed:
        yield (
            f"Replaced the scoring link of {_counted(outcome.rekeyed, 'group')}, because "
            + (
                "the database that was here had no record of them."
                if outcome.descended
                else "the database here was missing, damaged or not descended from the backup."
            )
        )
        yield "Their other links are as in the backup, and the site tells each host."
    yield "You can start the site again."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
