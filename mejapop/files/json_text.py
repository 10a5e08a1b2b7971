"""Finding the JSON in a file's bytes, and saying where it is broken."""

import json
import re
from typing import NoReturn

from scoring.errors import RuleError
from scoring.words import _

FENCE = b"```"

_BEGINNING = re.compile(rb"\s*[{\[]")
_OPENING_FENCE = re.compile(FENCE + rb"[\w]*(?=\s*[{\[])")
_LONG_NUMBER = re.compile(rb"\d(?<!\d\d)\d{999}")
# An escaped backslash, both halves of a character, or one half alone.
_HALVES = re.compile(
    rb"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<alone>ud[89a-f][0-9a-f]{2}))", re.IGNORECASE
)
_BROKEN_CHARACTER = re.compile("[\0\ud800-\udfff]")


class Unreadable(RuleError):
    """A fault that the beginning of a sound file would also have."""


def json_in(data: bytes) -> bytes:
    """As UTF-8, and without the code fence and words that a chat puts around it."""
    if (encoding := json.detect_encoding(data)) != "utf-8":
        data = _decoded(data, encoding).encode()
    if not _BEGINNING.match(data):
        data = _inside_fence(data)
    # The streaming parser cannot refuse these two itself. A NUL is refused with its place.
    if _LONG_NUMBER.search(data):
        raise RuleError(_("A number in this file is thousands of digits long."))
    for half in _HALVES.finditer(data):
        if half["alone"]:
            return data[: half.start()] + rb"\u0000" + data[half.end() :]
    return data


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise Unreadable(_("This is not Unicode text. Save the JSON file as UTF-8.")) from None


def _inside_fence(data: bytes) -> bytes:
    """Lines keep their numbers."""
    if not data.strip():
        raise Unreadable(_("This file is empty."))
    if not (opening := _OPENING_FENCE.search(data)):
        cause = _("A session file is JSON and begins with a brace. CSV cannot be imported.")
        raise RuleError(cause)
    closing = data.rfind(FENCE, opening.end())
    inside = data[opening.end() : closing if closing > 0 else None]
    return b"\n" * data.count(b"\n", 0, opening.end()) + inside


def why_unreadable(data: bytes) -> Unreadable:
    """The streaming parser does not say where it stopped. This one does, and keeps no object."""
    text = _decoded(data, "utf-8")

    def refuse(constant: str) -> NoReturn:
        raise json.JSONDecodeError("", text, text.index(constant))

    try:
        json.loads(text, object_pairs_hook=lambda _pairs: None, parse_constant=refuse)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
            last = text.rstrip().count("\n") + 1
            return Unreadable(_("This file stops short, in line {line}.", line=last))
        cause = _(
            "The JSON is broken in line {line}, column {column}, at “{text}”. "
            "Look there for a missing or extra comma, quotation mark or bracket.",
            line=error.lineno,
            column=error.colno,
            text=shown(text[error.pos : error.pos + 20].partition("\n")[0]),
        )
        return Unreadable(cause)
    return Unreadable(_("A number in this file is thousands of digits long."))


def shown(text: str) -> str:
    """A piece of the file, fit for a message."""
    return _BROKEN_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text[:40])
