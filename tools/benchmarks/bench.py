"""What every section of a run is given."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from tests.support.sites import Site

if TYPE_CHECKING:
    from mejapop.models import Table


class Size(NamedTuple):
    rounds: int
    sessions: int


USUAL, LARGE = Size(rounds=32, sessions=10), Size(rounds=320, sessions=100)


@dataclass
class Bench:
    """The two servers, and the command line's options."""

    site: Site
    floor: Site
    games: list[str]
    passes: int
    profile: list[str]
    rng: Random = field(default_factory=lambda: Random(1))

    @cached_property
    def groups(self) -> "dict[Size, Table]":
        """A group of each size. Asking for them first fills the site's database."""
        from tools.benchmarks.club import fill

        return fill(self.rng)
