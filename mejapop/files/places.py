"""Naming where in a file a fault is."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from scoring.errors import at
from scoring.words import Phrase, _

# The file's lists, by their keys.
ITEMS = {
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


def item(key: str, number: int) -> Phrase:
    """The name of a place in one of the file's lists, counted from 1."""
    return Phrase(ITEMS[key].message, {"number": number})


def each(key: str, read: Callable[[Item], Found], items: Iterable[Item]) -> list[Found]:
    """Read one of the file's lists, naming the place of any item that is refused."""
    found = []
    for number, data in enumerate(items, 1):
        with at(item(key, number)):
            found.append(read(data))
    return found
