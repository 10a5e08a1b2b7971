"""The keypad, on which a scorer enters a figure for each player. static/entry/pad.js works it."""

from collections.abc import Mapping
from typing import NamedTuple

from mejapop.text.badges import Badge
from scoring.words import _


class KeypadKey(NamedTuple):
    value: str
    text: object
    # The accessible name, where the text is only a sign.
    label: object = ""


class PadRow(NamedTuple):
    player: int
    badge: Badge
    # Of an entry that is being corrected.
    figure: str
    conditions: Mapping[str, object]


def _digits(*texts: str) -> list[KeypadKey]:
    return [KeypadKey(text, text) for text in texts]


KEYS = (
    *_digits("1", "2", "3"),
    KeypadKey("back", "⌫", _("Delete a digit")),
    *_digits("4", "5", "6"),
    KeypadKey("sign", "±", _("Plus or minus")),
    *_digits("7", "8", "9"),
    KeypadKey("same", _("Same")),
    *_digits("00", "0", "000"),
    KeypadKey("next", _("Next")),
)


class Keypad(NamedTuple):
    rows: list[PadRow]
    keys: tuple[KeypadKey, ...] = KEYS
