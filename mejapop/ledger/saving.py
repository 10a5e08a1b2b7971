"""The one path by which a session changes."""

from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from mejapop import sql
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
from mejapop.models import Change, Session

UNDO_DEPTH = 200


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


def save(token: str, action: Action, sender: Sender, known: Snapshot | None = None) -> SaveResult:
    """Do it, once however often it is sent. The result holds the session as it is afterwards.

    `known` is the session as the caller has read it, which spares reading it under the lock.
    """
    with transaction.atomic():
        version = sql.lock_session(token)
        if version is None:
            raise Session.DoesNotExist
        before = snapshot_at(token, version, known)
        if sql.is_logged(before.pk, sender.key):
            return SaveResult(before)
        result = review(before, action, sender)
        if result.plan is None:
            return result
        after = _write(before, result.plan, sender)
    if result.plan.columns or after.sheet.players != before.sheet.players:
        return result._replace(snapshot=snapshot_at(token, after.version, before))
    cache_snapshot(after)
    return result._replace(snapshot=after)


def _write(snapshot: Snapshot, plan: Plan, sender: Sender) -> Snapshot:
    old, new, version = snapshot.sheet, plan.sheet, snapshot.version + 1
    undo, redo = _stacks(snapshot, plan)
    same_table = (old.deal.seats, old.dealer) == (new.deal.seats, new.dealer)
    moved = old.rounds[-1].ref != new.rounds[-1].ref or not same_table
    if joined := new.players[len(old.players) :]:
        enrol(snapshot.pk, snapshot.table_id, joined, first=len(old.players))
    if plan.detail.action != "log":
        mark_seated(snapshot.pk, old, new)
    if plan.columns:
        Session.objects.filter(pk=snapshot.pk).update(**plan.columns)
    untouched = write_rounds(snapshot.pk, version, old.rounds, new.rounds)
    change = {
        "session_id": snapshot.pk,
        "version": version,
        "key": plan.key or sender.key,
        "at": timezone.now(),
        "detail": replace(plan.detail, moved=moved, phone=sender.phone).written(),
        "untouched": untouched,
    }
    sql.insert(Change, [change])
    sql.advance_session(
        snapshot.pk,
        version=version,
        totals=new.totals,
        rounds_played=new.played,
        next_ref=new.next_ref,
        undo=undo,
        redo=redo,
    )
    return replace(snapshot, version=version, sheet=new, undo=undo, redo=redo)


def _stacks(snapshot: Snapshot, plan: Plan) -> tuple[tuple[int, ...], tuple[int, ...]]:
    undo, redo = snapshot.undo, snapshot.redo
    if plan.detail.action == "undo":
        return undo[:-1], redo + undo[-1:]
    if plan.detail.action == "redo":
        return undo + redo[-1:], redo[:-1]
    if plan.detail.action in ("finish", "reopen", "withdraw", "drop"):
        return undo, redo
    return (*undo, snapshot.version + 1)[-UNDO_DEPTH:], ()
