"""What the sender of an import is told."""

from collections.abc import Iterator
from typing import TypedDict

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from mejapop.files.comparing import Copies
from mejapop.files.importing import Differs, ImportResult
from mejapop.models.sessions import local_day
from mejapop.setup.presets import MOST_A_TABLE
from scoring.errors import RuleError

DIFFERENCES_SHOWN = 10


class ImportReport(TypedDict, total=False):
    """In the sender's language, and plain enough to be stored as JSON."""

    sentences: list[str]
    error: str
    # How many sessions differ from their copies here, and the first few of them.
    differing: int
    differences: list[dict[str, object]]
    # The ids of the groups that it may name, so that it is erased with them.
    groups: list[int]
    # Whether a long import's page has shown this.
    told: bool


def succeeded(result: ImportResult) -> ImportReport:
    named = [copies.here.table_id for copies in result.same[:1]]
    return {"sentences": [*_tally(result), *_remarks(result)], "groups": named}


def stopped(cause: RuleError | Differs) -> ImportReport:
    if isinstance(cause, RuleError):
        return {"error": str(cause)}
    shown = cause.differences[:DIFFERENCES_SHOWN]
    return {
        "differing": len(cause.differences),
        "differences": [*map(_difference, shown)],
        "groups": [copies.here.table_id for copies in shown],
    }


def _difference(copies: Copies) -> dict[str, object]:
    filed, here = copies
    return {
        "token": here.token,
        "title": f"{here.table} · {date_format(local_day(here.started, here.time_zone))}",
        "rounds_here": here.rounds_played,
        "rounds_filed": filed.played,
        "same_totals": tuple(here.totals) == filed.totals,
    }


def _tally(result: ImportResult) -> Iterator[str]:
    added, same, skipped = len(result.added), len(result.same), len(result.skipped)
    if added or not (same or skipped):
        yield ngettext("Imported %(count)d session.", "Imported %(count)d sessions.", added) % {
            "count": added
        }
    if result.payments:
        yield ngettext(
            "Imported %(count)d payment.", "Imported %(count)d payments.", result.payments
        ) % {"count": result.payments}
    if same:
        yield ngettext(
            "%(count)d session was already here, at %(table)s.",
            "%(count)d sessions were already here, at %(table)s.",
            same,
        ) % {"count": same, "table": result.same[0].here.table}
    if skipped:
        yield ngettext(
            "%(count)d session that differs was left as it is here.",
            "%(count)d sessions that differ were left as they are here.",
            skipped,
        ) % {"count": skipped}


def _remarks(result: ImportResult) -> Iterator[str]:
    if result.payments_left:
        yield ngettext(
            "%(count)d payment was left out, as its players or sessions are not in this group.",
            "%(count)d payments were left out, as their players or sessions are not in this group.",
            result.payments_left,
        ) % {"count": result.payments_left}
    if result.presets_left:
        yield _(
            "Some saved house rules were left out: only the host can add them, "
            "and a group holds at most %(most)d sets."
        ) % {"most": MOST_A_TABLE}
    if overruled := sum(session.overruled for session in result.added):
        yield ngettext(
            "%(count)d round keeps its stored payments, though the rules would score it otherwise.",
            "%(count)d rounds keep their stored payments, though the rules would score them "
            "otherwise.",
            overruled,
        ) % {"count": overruled}
