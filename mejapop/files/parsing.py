"""Bytes to JSON, refusing what JSON lets through but no session file means."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from scoring.errors import RuleError, at
from scoring.words import Phrase, _

DEEPEST = 16
# Counted before parsing, which would take far more memory for them than the file does.
MOST_BRACKETS = 1_000_000
LONGEST_LIST = 10_000

_BROKEN_CHARACTER = re.compile("[\0\ud800-\udfff]")
_TOO_DEEP = _("This is nested more deeply than any session file.")
_ITEMS = {
    "sessions": _("session {number}"),
    "presets": _("house rules {number}"),
    "players": _("player {number}"),
    "rounds": _("round {number}"),
    "events": _("event {number}"),
    "payments": _("payment {number}"),
    "settled": _("settled payment {number}"),
}

Item = TypeVar("Item")
Found = TypeVar("Found")


class _Repeated:
    """Stands for the values of a key that an object has twice."""


def item(key: str, number: int) -> Phrase:
    """The name of a place in one of the file's lists, counted from 1."""
    return Phrase(_ITEMS[key].message, {"number": number})


def each(key: str, read: Callable[[Item], Found], items: Iterable[Item]) -> list[Found]:
    """Read one of the file's lists, naming the place of any item that is refused."""
    found = []
    for number, data in enumerate(items, 1):
        with at(item(key, number)):
            found.append(read(data))
    return found


def parse(data: bytes) -> dict[str, Any]:
    if data.count(b"[") + data.count(b"{") > MOST_BRACKETS:
        raise RuleError(_("This file holds too much to import at once."))
    document = _load(data)
    if not isinstance(document, dict) or "format" not in document:
        raise RuleError(_("This is not a MejaPop session file: it has no “format”."))
    _check(document, "", 0)
    return document


def _load(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError as error:
        raise RuleError(_not_json(error)) from None
    except UnicodeDecodeError:
        raise RuleError(_("This is not Unicode text. Save the JSON file as UTF-8.")) from None
    except RecursionError:
        raise RuleError(_TOO_DEEP) from None
    except ValueError:
        raise RuleError(_("A number in this file is thousands of digits long.")) from None


def _not_json(error: json.JSONDecodeError) -> Phrase:
    text = error.doc.rstrip()
    if not text:
        return _("This file is empty.")
    if text.lstrip()[0] not in "{[":
        return _("A session file is JSON and begins with a brace. CSV cannot be imported.")
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        return _("This file stops short, in line {line}.", line=text.count("\n") + 1)
    return _(
        "The JSON is broken in line {line}, column {column}, at “{text}”. "
        "Look there for a missing or extra comma, quotation mark or bracket.",
        line=error.lineno,
        column=error.colno,
        text=_shown(error.doc[error.pos : error.pos + 20].partition("\n")[0]),
    )


def _marking_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        found[key] = _Repeated if key in found else value
    return found


def _check(value: object, key: str, depth: int) -> None:
    if isinstance(value, (dict, list)):
        _check_contents(value, key, depth + 1)
    elif value is _Repeated:
        raise RuleError(_("This key appears twice."), _shown(key))
    elif isinstance(value, str) and _BROKEN_CHARACTER.search(value):
        raise RuleError(_("This text has a broken character in it."), _shown(key))


def _check_contents(contents: dict[str, object] | list[object], key: str, depth: int) -> None:
    if depth > DEEPEST:
        raise RuleError(_TOO_DEEP, _shown(key))
    if len(contents) > LONGEST_LIST:
        cause = _("This can hold at most {max_length} items.", max_length=LONGEST_LIST)
        raise RuleError(cause, _shown(key))
    if isinstance(contents, list):
        _check_items(contents, key, depth)
        return
    for inner_key, value in contents.items():
        _check(inner_key, inner_key, depth)
        _check(value, inner_key, depth)


def _check_items(items: list[object], key: str, depth: int) -> None:
    for number, value in enumerate(items, 1):
        if type(value) is int:  # Most of a file is the figures of its payments.
            continue
        try:
            _check(value, "" if key in _ITEMS else key, depth)
        except RuleError as error:
            if key in _ITEMS:
                error.place.insert(0, item(key, number))
            raise


def _shown(text: str) -> str:
    return _BROKEN_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text[:40])
