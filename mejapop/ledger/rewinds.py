"""A session that a restore has taken back in time, while phones remember what came after.

It gets a change of its own, at a version beyond any that a phone has seen. To a waiting entry that
is one more change that it missed, so its sender is asked where the entry belongs.
"""

from datetime import UTC, datetime
from uuid import uuid4

from django.utils import timezone

from mejapop.ledger.changes import ChangeDetail
from mejapop.ledger.markers import REWIND, Gap, SessionMarks
from mejapop.ledger.planning import Planner
from mejapop.ledger.snapshots import Snapshot
from mejapop.models import Change, Session
from scoring.errors import RuleError
from scoring.events import Event
from scoring.words import _

# More changes than a session has, for when the database that could say is lost.
LEAP = 10_000
# A session changes less than once a second, so the seconds since then pass any earlier leap too.
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


def rewind(session: SessionMarks, later: SessionMarks, *, links_known: bool) -> None:
    """No version, round or entry from now on takes a number that it had in the `later` state."""
    clock = int((timezone.now() - EPOCH).total_seconds())
    version = max(session.version + LEAP, later.version + 1, clock)
    next_ref = max(session.next_ref + LEAP, later.next_ref, clock)
    gap = Gap(session.version, version, links_known)
    detail = ChangeDetail(REWIND, before=gap._asdict(), moved=True)
    Change.objects.create(
        session_id=session.pk, version=version, key=uuid4().hex, detail=detail.written()
    )
    Session.objects.filter(pk=session.pk).update(version=version, next_ref=next_ref)


def fresh_gap(snapshot: Snapshot) -> Gap | None:
    """What a restore skipped, until the next change is saved."""
    # Most boards need no query: they were never rewound, or their last change can be undone.
    if snapshot.version < LEAP or snapshot.version in snapshot.undo[-1:]:
        return None
    changes = Change.objects.filter(session=snapshot.pk, version__lte=snapshot.version)
    last = changes.order_by("version").last()
    return Gap(**last.detail["before"]) if last and last.detail["action"] == REWIND else None


def refuse_lost_substitute(planner: Planner, event: Event) -> None:
    """An event names players by number, and a lost substitute's may now be someone else's."""
    chairs = len(planner.sheet.deal.seats)
    names_one = any(player >= chairs for _key, player in event.players())
    if names_one and any(change.detail.action == REWIND for change in planner.unseen):
        raise RuleError(
            _(
                "The server was restored from a backup, and the seats may have changed. "
                "Take this back, check the seats and enter it again."
            )
        )
