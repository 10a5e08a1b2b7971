"""Short labels for the players of a session, which stay different in a narrow column.

Widths are in ems of bold type, and are guesses, since only the phone knows its fonts. A column
must be five ems wide, which is a quarter of the narrowest phone.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from mejapop.text.names import characters, fold
from scoring.words import isolate

_LONGEST = 6.5
# In the widest fonts, a column shows a label up to this width whole, and this much of a longer one.
_SEEN_WHOLE, _SEEN_CLIPPED = 4.4, 3.4


def short_labels(names: Sequence[str]) -> tuple[str, ...]:
    """A label for each name, ready to show. Pass all the session's players, seated or not.

    Most names stay as they are. Of names that begin alike, the part that differs is shown:
    Auntie Mei Ling and Auntie Mei Fong are Mei Ling and Mei Fong.
    """
    starts = [_seen(name) for name in names]
    taken, labels = {start for start in starts if starts.count(start) == 1}, []
    for index, name in enumerate(names):
        label = name
        if starts.count(starts[index]) > 1:
            others = [fold(other) for other in (*names[:index], *names[index + 1 :])]
            label = next(way for way in _other_ways(name, others) if _seen(way) not in taken)
            taken.add(_seen(label))
        labels.append(isolate(_shorten(label)))
    return tuple(labels)


def _other_ways(name: str, others: list[str]) -> Iterator[str]:
    """Ways to write a name whose beginning says nothing, best first. They never run out."""
    words, letters = name.split(), characters(name)
    last_words = [" ".join(words[start:]) for start in range(1, len(words))]
    yield from (way for way in last_words if _is_own(way, others))
    if len(words) > 1:
        yield "".join(characters(word)[0] for word in words[:-1]) + f" {words[-1]}"
    endings = ["".join(letters[start:]).strip() for start in range(1, len(letters))]
    yield from (f"…{end}" for end in endings if _is_own(_start(end, _SEEN_CLIPPED - 1), others))
    yield name
    yield from (f"{number} {name}" for number in count(2))


def _is_own(part: str, others: list[str]) -> bool:
    return not any(_seen(part) in other for other in others)


def _seen(label: str) -> str:
    """As much of the label as every column shows."""
    return fold(label if _width(label) <= _SEEN_WHOLE else _start(label, _SEEN_CLIPPED))


def _shorten(label: str) -> str:
    # A style sheet would clip the beginning of a name that is written from right to left.
    room = _LONGEST if isolate(label) == label else _SEEN_WHOLE
    if _width(label) <= room:
        return label
    whole_words = label[: len(_start(label, room)) + 1].rpartition(" ")[0]
    # They must be long enough to hold all that tells this label from the others.
    if _width(whole_words) > _SEEN_WHOLE:
        return whole_words
    return _start(label, room - 1).rstrip() + "…"


def _start(text: str, room: float) -> str:
    letters = characters(text)
    fitting = sum(used <= room for used in accumulate(map(_letter_width, letters)))
    return "".join(letters[:fitting])


def _width(text: str) -> float:
    return sum(map(_letter_width, characters(text)))


def _letter_width(letter: str) -> float:
    first = letter[0]
    if unicodedata.category(first) == "So":
        return 1.3
    if first in "MWmw@…" or unicodedata.east_asian_width(first) in "WF":
        return 1
    if first in " .,'-Iijlfrt":
        return 0.36
    if first < "\u0900":
        return 0.72 if first.isupper() else 0.62
    # A syllable of an Indic script is one character of several letters.
    return 0.72 * min(len(letter), 2)
