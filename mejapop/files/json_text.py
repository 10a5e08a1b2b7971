"""Finding the JSON in a file's bytes, and saying where it is broken."""

import codecs
import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from scoring.errors import RuleError
from scoring.words import Phrase, _

FENCE = b"```"
BLOCK_BYTES = 1024 * 1024

_BEGINNING = re.compile(rb"\s*[{\[]")
_OPENING_FENCE = re.compile(FENCE + rb"\w*(?=\s*[{\[])")
_LONG_NUMBER = re.compile(rb"\d(?<!\d\d)\d{999}")
# An escaped backslash, both halves of a character, or one half alone.
_HALVES = re.compile(
    rb"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<alone>ud[89a-f][0-9a-f]{2}))", re.IGNORECASE
)
_LATER_BYTES_OF_A_CHARACTER = bytes(range(0x80, 0xC0))
_BROKEN_CHARACTER = re.compile("[\0\ud800-\udfff]")


class Unreadable(RuleError):
    """A fault that the beginning of a sound file would also have."""


def json_in(data: bytes) -> bytes:
    """As UTF-8, and without the code fence and words that a chat puts around it."""
    if (encoding := json.detect_encoding(data)) != "utf-8":
        with _only_unicode():
            data = data.decode(encoding).encode()
    if not _BEGINNING.match(data):
        data = _inside_fence(data)
    # The streaming parser cannot refuse these two itself. A NUL is refused with its place.
    if _LONG_NUMBER.search(data):
        raise RuleError(_("A number in this file is thousands of digits long."))
    for half in _HALVES.finditer(data):
        if half["alone"]:
            return data[: half.start()] + rb"\u0000" + data[half.end() :]
    return data


@contextmanager
def _only_unicode() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        raise Unreadable(_("This is not Unicode text. Save the JSON file as UTF-8.")) from None


def _inside_fence(data: bytes) -> bytes:
    """Lines keep their numbers."""
    if not data.strip():
        raise Unreadable(_("This file is empty."))
    if not (opening := _OPENING_FENCE.search(data)):
        if b'"format"' in data:
            return data  # The parser will point at what comes before it, such as a comment.
        cause = _("A session file is JSON and begins with a brace. CSV cannot be imported.")
        raise RuleError(cause)
    closing = data.rfind(FENCE, opening.end())
    inside = data[opening.end() : closing if closing > 0 else None]
    return b"\n" * data.count(b"\n", 0, opening.end()) + inside


def why_unreadable(data: bytes) -> Unreadable:
    """The streaming parser does not say where it stopped. This one does, and keeps no object."""
    blocks = (data[start : start + BLOCK_BYTES] for start in range(0, len(data), BLOCK_BYTES))
    with _only_unicode():
        deque(codecs.iterdecode(blocks, "utf-8"), maxlen=0)
    # A character to a byte. Otherwise one emoji would make the text four times the size.
    text = data.decode("latin-1")

    def refuse(constant: str) -> NoReturn:
        raise json.JSONDecodeError("", text, text.index(constant))

    try:
        json.loads(text, object_pairs_hook=lambda _pairs: None, parse_constant=refuse)
    except json.JSONDecodeError as error:
        return Unreadable(_where(data, error))
    return Unreadable(_("A number in this file is thousands of digits long."))


def _where(data: bytes, error: json.JSONDecodeError) -> Phrase:
    if error.msg.startswith("Unterminated") or not data[error.pos :].strip():
        return _("This file stops short, in line {line}.", line=data.rstrip().count(b"\n") + 1)
    before = data[error.pos - error.colno + 1 : error.pos]
    after = data[error.pos : error.pos + 80].decode(errors="ignore")
    return _(
        "The JSON is broken in line {line}, column {column}, at “{text}”. "
        "Look there for a missing or extra comma, quotation mark or bracket.",
        line=error.lineno,
        column=len(before.translate(None, _LATER_BYTES_OF_A_CHARACTER)) + 1,
        text=shown(after[:20].partition("\n")[0]),
    )


def shown(text: str) -> str:
    """A piece of the file, fit for a message."""
    return _BROKEN_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text[:40])
