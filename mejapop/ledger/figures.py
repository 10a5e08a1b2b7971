"""Each session's figures for statistics, kept in its row so that they need not read its rounds.

A save only clears them. They are counted again when statistics ask, or the next session starts.
"""

import json
from typing import Any, TypedDict

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from pydantic_core import from_json

from mejapop.ledger.batches import batched, session_batches, short_transaction
from mejapop.ledger.snapshots import read_snapshots
from mejapop.models import Session
from scoring.sheet import ScoreSheet
from scoring.statistics import figures

COUNTED_AT_A_START = 3
# Each round and entry uses up a ref. This is a few hundred rounds.
ORDINARY_REFS = 1000

Row = list[Any]


class StoredFigures(TypedDict):
    """Rows begin with places in the session's list of players, so renames and merges leave them."""

    # For everyone who had a chair: the place, then the fields of `PlayerStats`.
    players: list[Row]
    # The payer, the payee and the points.
    paid: list[Row]
    # On the score pad: the place, then the fields of `PadStats`.
    pad: list[Row]


def figures_to_store(sheet: ScoreSheet) -> StoredFigures:
    found = figures(sheet)
    return {
        "players": [[place, *own[:-1], [*own.values]] for place, own in found.forms.items()],
        "paid": [[*pair, points] for pair, points in found.paid.items()],
        "pad": [[place, *own] for place, own in found.pad.items()],
    }


def uncounted(sessions: QuerySet[Session]) -> QuerySet[Session]:
    return sessions.filter(figures__isnull=True)


def recount(sessions: QuerySet[Session]) -> None:
    """Count these sessions' figures from their events, and store them."""
    for ids in session_batches(sessions):
        _count(ids)


def count_latest(table_id: int) -> None:
    """As each session starts, so that statistics never have a backlog of ordinary evenings."""
    ordinary = Session.objects.filter(table=table_id, next_ref__lte=ORDINARY_REFS)
    latest = uncounted(ordinary).order_by("-pk")[:COUNTED_AT_A_START]
    if ids := list(latest.values_list("pk", flat=True)):
        _count(ids)


class FiguresById:
    """These sessions' figures, by id. They are held as text, which takes a tenth of the memory."""

    def __init__(self, sessions: QuerySet[Session]) -> None:
        self._texts = dict(sessions.order_by().values_list("pk", Cast("figures", TextField())))
        for some in batched([pk for pk, text in self._texts.items() if text is None]):
            for ids in session_batches(Session.objects.filter(pk__in=some)):
                self._texts |= {pk: json.dumps(found) for pk, found in _count(ids).items()}

    def get(self, session_id: int) -> StoredFigures | None:
        text = self._texts.get(session_id)
        return from_json(text) if text else None


def _count(ids: list[int]) -> dict[int, StoredFigures]:
    sessions = Session.objects.filter(pk__in=ids)
    snapshots = read_snapshots(sessions)
    counted = {snapshot.pk: figures_to_store(snapshot.sheet) for snapshot in snapshots}
    with short_transaction():
        # One that has been saved meanwhile, or is being saved, stays uncounted.
        free = sessions.select_for_update(skip_locked=True, no_key=True)
        unchanged = {*free.values_list("pk", "version")} & {(s.pk, s.version) for s in snapshots}
        for pk, _version in unchanged:
            Session.objects.filter(pk=pk).update(figures=counted[pk])
    return counted
