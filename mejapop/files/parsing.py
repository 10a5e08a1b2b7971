"""Parsing a file as a stream, so that one past a limit is refused before it is built.

Parsed JSON takes ten times the memory of its text. So each session and each round is packed into
bytes as soon as it is complete, and unpacked only while it is being read.
"""

import marshal
from collections import Counter
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from io import BytesIO
from typing import Any

import ijson
from ijson.common import JSONError

from mejapop.files.json_text import Unreadable, json_in, shown, why_unreadable
from mejapop.files.limits import WEB, Limits
from mejapop.files.places import ITEMS, item
from mejapop.files.progress import UNWATCHED, Progress
from scoring.errors import RuleError
from scoring.words import _

DEEPEST = 16
BEGINNING_BYTES = 192 * 1024

pack, unpack = marshal.dumps, marshal.loads

_PACKED = ("sessions", "rounds")
# The limit that the items of a list count towards, by its key.
_COUNTED = {
    "sessions": "sessions",
    "rounds": "rounds_and_events",
    "events": "rounds_and_events",
    "payments": "payments",
    "settled": "payments",
}


class TooMuch(RuleError):
    def __init__(self, limits: Limits) -> None:
        cause = _(
            "This file holds too much to import here. The limits are {sessions} sessions, "
            "{players} players, {payments} payments, and {rounds_and_events} rounds and events. "
            "Whoever runs the server can import it with “mejapop load”.",
            **{name: f"{most:,}" for name, most in limits._asdict().items()},
        )
        super().__init__(cause)


def parse(data: bytes, limits: Limits, progress: Progress = UNWATCHED) -> dict[str, Any]:
    """Refuses what JSON lets through but no session file means."""
    data = json_in(data)
    try:
        document = _Parser(data, limits, progress).document()
    except (JSONError, UnicodeDecodeError, InvalidOperation):
        raise why_unreadable(data) from None
    if not isinstance(document, dict) or "format" not in document:
        raise RuleError(_("This is not a MejaPop session file: it has no “format”."))
    return document


def check_beginning(data: bytes) -> None:
    """Refuse at once a long file that is wrong from the start."""
    with suppress(Unreadable):
        parse(data[:BEGINNING_BYTES], WEB)


class _Parser:
    def __init__(self, data: bytes, limits: Limits, progress: Progress) -> None:
        self.source, self.size = BytesIO(data), len(data)
        self.events = ijson.basic_parse(self.source)
        self.limits, self.progress = limits, progress
        self.counts: Counter[str] = Counter()
        self.unpacked = 0

    def document(self) -> object:
        # The parser refuses anything after the first value.
        [document] = (self._value(event, value, "", 0) for event, value in self.events)
        return document

    def _value(self, event: str, value: Any, key: str, depth: int) -> object:
        self.unpacked += 1
        if event == "number":
            return _number(value) if type(value) is Decimal else value
        if event == "string":
            return _text(value, key)
        if event not in ("start_map", "start_array"):
            return value
        if depth >= DEEPEST:
            raise RuleError(_("This is nested more deeply than any session file."), shown(key))
        if self.unpacked > self.limits.values:
            raise TooMuch(self.limits)
        return self._object(key, depth + 1) if event == "start_map" else self._list(key, depth + 1)

    def _object(self, key: str, depth: int) -> dict[str, object]:
        found: dict[str, object] = {}
        for event, inner in self.events:
            if event == "end_map":
                break
            if len(found) >= self.limits.items:
                raise self._too_long(key)
            if inner in found:
                raise RuleError(_("This key appears twice."), shown(inner))
            kind, value = next(self.events)
            found[_text(inner, inner)] = self._value(kind, value, inner, depth)
        return found

    def _list(self, key: str, depth: int) -> list[object]:
        found: list[object] = []
        for event, value in self.events:
            if event == "end_array":
                break
            if key in ITEMS:
                found.append(self._item(event, value, key, depth, len(found) + 1))
            elif len(found) < self.limits.items:
                found.append(self._value(event, value, key, depth))
            else:
                raise self._too_long(key)
        return found

    def _item(self, event: str, value: object, key: str, depth: int, number: int) -> object:
        """One of those that have a name in messages, such as "round 3"."""
        if limit := _COUNTED.get(key):
            self.counts[limit] += 1
            if self.counts[limit] > getattr(self.limits, limit):
                raise TooMuch(self.limits)
        elif number > self.limits.players:
            raise TooMuch(self.limits)
        before = self.unpacked
        try:
            found = self._value(event, value, "", depth)
        except RuleError as error:
            if not isinstance(error, TooMuch):
                error.place.insert(0, item(key, number))
            raise
        if key not in _PACKED:
            return found
        self.unpacked = before
        self.progress.reach(self.source.tell() / self.size)
        return pack(found)  # type: ignore[arg-type]

    def _too_long(self, key: str) -> RuleError:
        cause = _("This can hold at most {max_length} items.", max_length=self.limits.items)
        return RuleError(cause, shown(key))


def _number(written: Decimal) -> float:
    """Many programs write 3 as 3.0."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _text(text: str, key: str) -> str:
    if "\0" in text:
        raise RuleError(_("This text has a broken character in it."), shown(key))
    return text
