"""The one path by which a session changes."""

import json
from dataclasses import replace
from typing import NamedTuple

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from mejapop.ledger.attendance import mark_seated
from mejapop.ledger.planning import (
    Action,
    NothingToDoError,
    Plan,
    Planner,
    Question,
    Sender,
    UnansweredError,
)
from mejapop.ledger.rows import write_rounds
from mejapop.ledger.sessions import enrol
from mejapop.ledger.snapshots import Snapshot, cache_snapshot, snapshot_at
from mejapop.models import Session

UNDO_DEPTH = 200

_VERSION = "SELECT version FROM mejapop_session WHERE token = %s"
_KNOWN = "SELECT 1 FROM mejapop_change WHERE session_id = %s AND key = %s"
_LOG = """
    INSERT INTO mejapop_change (session_id, version, key, at, detail, untouched)
    VALUES (%s, %s, %s, %s, %s, %s)"""
_ADVANCE = """
    UPDATE mejapop_session
    SET version = %s, totals = %s, rounds_played = %s, next_ref = %s, undo = %s, redo = %s,
        figures = NULL
    WHERE id = %s"""


class SaveResult(NamedTuple):
    """With no plan, either the last question is unanswered or there was nothing to do."""

    snapshot: Snapshot
    plan: Plan | None = None
    asked: tuple[Question, ...] = ()
    waiting: bool = False


def review(snapshot: Snapshot, action: Action, sender: Sender) -> SaveResult:
    """What saving would do. Raises RuleError if the rules refuse it."""
    planner = Planner(snapshot, sender)
    try:
        plan = action.plan(planner)
    except UnansweredError:
        return SaveResult(snapshot, None, tuple(planner.asked), waiting=True)
    except NothingToDoError:
        return SaveResult(snapshot, None, tuple(planner.asked))
    return SaveResult(snapshot, None if planner.was_dropped() else plan, tuple(planner.asked))


def save(token: str, action: Action, sender: Sender) -> SaveResult:
    """Do it, once however often it is sent. The outcome holds the session as it is afterwards."""
    with transaction.atomic(), connection.cursor() as cursor:
        snapshot = _locked(cursor, token)
        if cursor.execute(_KNOWN, [snapshot.pk, sender.key]).fetchone():
            return SaveResult(snapshot)
        outcome = review(snapshot, action, sender)
        if outcome.plan is None:
            return outcome
        saved = _write(cursor, snapshot, outcome.plan, sender)
    if outcome.plan.columns or saved.sheet.players != snapshot.sheet.players:
        return outcome._replace(snapshot=snapshot_at(token, saved.version))
    cache_snapshot(saved)
    return outcome._replace(snapshot=saved)


def _locked(cursor: CursorWrapper, token: str) -> Snapshot:
    # SQLite has no row locks, and needs none: its transactions begin IMMEDIATE.
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    row = cursor.execute(_VERSION + lock, [token]).fetchone()
    if row is None:
        raise Session.DoesNotExist
    return snapshot_at(token, row[0])


def _write(cursor: CursorWrapper, snapshot: Snapshot, plan: Plan, sender: Sender) -> Snapshot:
    old, new, version = snapshot.sheet, plan.sheet, snapshot.version + 1
    undo, redo = _stacks(snapshot, plan)
    moved = old.rounds[-1].ref != new.rounds[-1].ref or old.deal[:2] != new.deal[:2]
    note, key = replace(plan.note, moved=moved, phone=sender.phone), plan.key or sender.key
    if joined := new.players[len(old.players) :]:
        enrol(snapshot.pk, snapshot.table_id, joined, first=len(old.players))
    if note.action != "log":
        mark_seated(snapshot.pk, old, new)
    if plan.columns:
        Session.objects.filter(pk=snapshot.pk).update(**plan.columns)
    untouched = write_rounds(cursor, snapshot.pk, version, old.rounds, new.rounds)
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    cursor.execute(_LOG, [snapshot.pk, version, key, now, json.dumps(note.written()), untouched])
    stacks = json.dumps(undo), json.dumps(redo)
    cursor.execute(
        _ADVANCE, [version, json.dumps(new.totals), new.played, new.next_ref, *stacks, snapshot.pk]
    )
    return replace(snapshot, version=version, sheet=new, undo=undo, redo=redo)


def _stacks(snapshot: Snapshot, plan: Plan) -> tuple[tuple[int, ...], tuple[int, ...]]:
    undo, redo = snapshot.undo, snapshot.redo
    if plan.note.action == "undo":
        return undo[:-1], redo + undo[-1:]
    if plan.note.action == "redo":
        return undo + redo[-1:], redo[:-1]
    if plan.note.action in ("finish", "reopen", "withdraw", "drop"):
        return undo, redo
    return (*undo, snapshot.version + 1)[-UNDO_DEPTH:], ()
