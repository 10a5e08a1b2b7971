"""The keypad, on which a scorer enters a figure for each player. static/entry/pad.js works it."""

from collections.abc import Mapping
from typing import NamedTuple

from mejapop.text.badges import Badge
from scoring.words import _


class Key(NamedTuple):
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


def _digits(*texts: str) -> list[Key]:
    return [Key(text, text) for text in texts]


KEYS = (
    *_digits("1", "2", "3"),
    Key("back", "⌫", _("Delete a digit")),
    *_digits("4", "5", "6"),
    Key("sign", "±", _("Plus or minus")),
    *_digits("7", "8", "9"),
    Key("same", _("Same")),
    *_digits("00", "0", "000"),
    Key("next", _("Next")),
)


class Keypad(NamedTuple):
    rows: list[PadRow]
    keys: tuple[Key, ...] = KEYS
