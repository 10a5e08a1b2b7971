"""How far a long piece of work has got."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Progress(NamedTuple):
    """One stretch of the work, from `start` to `end` per cent of it."""

    report: Callable[[int], None]
    start: float = 0
    end: float = 100

    def part(self, start: float, end: float) -> "Progress":
        """Both are fractions of this stretch."""
        return Progress(self.report, self._at(start), self._at(end))

    def reach(self, fraction: float) -> None:
        self.report(int(self._at(fraction)))

    def through(self, items: Sequence[Item]) -> Iterator[Item]:
        for done, item in enumerate(items):
            self.reach(done / len(items))
            yield item

    def _at(self, fraction: float) -> float:
        return self.start + (self.end - self.start) * fraction


UNWATCHED = Progress(lambda _percent: None)
