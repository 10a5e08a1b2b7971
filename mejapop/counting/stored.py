"""The field `counted`, in which a win sheet carries the count behind its value."""

import json
from typing import Any

from pydantic_core import from_json

from scoring.errors import RuleError
from scoring.events import COUNTED_KEYS, Win
from scoring.referee import check_counted
from scoring.ruleset import Ruleset
from scoring.validation import validate
from scoring.words import _

LONGEST = 2000


def read_counted(text: str) -> dict[str, Any]:
    """The keys to add to a win."""
    try:
        # Unlike `json`, this refuses half a surrogate pair, which no page could show.
        counted = from_json(text[:LONGEST] or "{}")
        return {key: counted[key] for key in COUNTED_KEYS if key in counted}
    except (ValueError, TypeError):
        raise RuleError(_("This value is not valid here."), "counted") from None


def counted_text(win: Win) -> str:
    """Empty for a win whose value was given by hand."""
    written = {key: value for key, value in win.written().items() if key in COUNTED_KEYS}
    return json.dumps(written) if win.is_counted else ""


def saved_win(game: Ruleset, text: str) -> Win | None:
    """A win that holds only this count, or None if it holds none that this game could have."""
    try:
        win = validate(Win, {"type": "win", "winner": 0, "discarder": None} | read_counted(text))
        check_counted(game, win)
    except RuleError:
        return None
    return win if win.is_counted else None
