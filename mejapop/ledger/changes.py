"""What a change did: the stuff of the change log, and of noticing a clash."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, NamedTuple

from mejapop.models import Change
from scoring.events import read_event


@dataclass(frozen=True)
class ChangeDetail:
    action: str
    round_ref: int = 0
    number: int = 0
    entry_ref: int = 0
    # An event as the session file writes it; for seats, the deal or the base, what was set.
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None
    # The bonuses and transfers that went or came back with a whole round.
    others: list[dict[str, Any]] | None = None
    # The hand now being played is another one, or has other seats or another dealer.
    moved: bool = False
    # For undo and redo, the action concerned.
    of: str = ""
    # A random mark, to tell one phone's entries from another's.
    phone: str = ""

    def written(self) -> dict[str, Any]:
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name))}


class LoggedChange(NamedTuple):
    version: int
    key: str
    at: datetime
    detail: ChangeDetail


def holds_a_result(detail: ChangeDetail) -> bool:
    """Whether a win, draw or false win was saved, or was dropped after a clash."""
    entered = detail.action in ("log", "insert_round", "edit", "drop", "reorder")
    return entered and read_event(detail.after).closes


def logged(session_id: int, **conditions: object) -> list[LoggedChange]:
    """A session's changes, oldest first."""
    changes = Change.objects.filter(session_id=session_id, **conditions).order_by("version")
    rows = changes.values_list("version", "key", "at", "detail")
    return [
        LoggedChange(version, key, at, ChangeDetail(**detail)) for version, key, at, detail in rows
    ]
