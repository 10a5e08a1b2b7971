"""The one error that `scoring` raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from scoring.words import Phrase, _


class RuleError(ValueError):
    """Input that the rules refuse.

    `cause` says why, `field` is the key at fault, if one is, and `place` says where it stands.
    """

    def __init__(self, cause: Phrase, field: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.field = field
        self.place: list[Phrase] = []

    def __str__(self) -> str:
        place = ", ".join(str(part) for part in [*self.place, self.field] if part)
        return str(_("{place}: {cause}", place=place, cause=self.cause) if place else self.cause)


@contextmanager
def at(place: Phrase) -> Iterator[None]:
    """Name the place of any refusal raised inside."""
    try:
        yield
    except RuleError as error:
        error.place.insert(0, place)
        raise
