"""What tells the players of a table apart at a glance: a colour, and a letter or two on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from mejapop.text.labels import short_labels
from mejapop.text.names import characters, fold

# Each carries white text and shows on both the light and the dark ground, so a player's colour
# never changes. `static/web/site.css` has the same list, as `.player-0` and so on.
# fmt: off
COLOURS = (
    "#2f6fd0", "#cf3f36", "#1a8451", "#a36700", "#8a56d0", "#0d808c",
    "#c93887", "#6b7280", "#6b7a12", "#c4500f", "#5f62e0", "#94684c",
)
# fmt: on


@dataclass(frozen=True)
class Badge:
    """`label` fits a narrow column, `initials` fit the disc, and `colour` indexes `COLOURS`."""

    name: str
    label: str
    initials: str
    colour: int


def badges(names: Sequence[str]) -> tuple[Badge, ...]:
    """A badge for each name. Pass all the session's players in order, seated or not."""
    rows = zip(names, short_labels(names), _initials(names), strict=True)
    return tuple(Badge(*row, colour=colour_of(index)) for index, row in enumerate(rows))


def colour_of(player: int) -> int:
    return player % len(COLOURS)


def _initials(names: Sequence[str]) -> list[str]:
    """The first letter. Names that share it get more: Mei Ling and Mei Fong are ML and MF."""
    firsts = [_capital(characters(name)[0]) for name in names]
    keys = [fold(first) for first in firsts]
    taken, chosen = set(keys), []
    for index, name in enumerate(names):
        initials = firsts[index]
        if keys.count(keys[index]) > 1:
            rivals = [
                fold(other)
                for place, other in enumerate(names)
                if place != index and keys[place] == keys[index]
            ]
            initials = next(way for way in _longer_ways(name, rivals) if fold(way) not in taken)
            taken.add(fold(initials))
        chosen.append(initials)
    return chosen


def _longer_ways(name: str, rivals: list[str]) -> Iterator[str]:
    """Best first, which is with a letter that the rivals' names lack. They never run out."""
    first, *rest = characters(name.replace(" ", ""))
    word_starts = [_capital(characters(word)[0]) for word in name.split()[1:]]
    # Two Chinese characters or emoji do not fit the disc, so the second stands alone.
    start = _capital(first) if first < "\u0900" else ""
    for letters in (word_starts[::-1], rest):
        for letter in sorted(letters, key=lambda one: any(fold(one) in each for each in rivals)):
            yield start + letter if letter < "\u0900" else letter
    yield from (f"{start}{number}" for number in count(1))


def _capital(letter: str) -> str:
    return characters(letter.upper())[0]
