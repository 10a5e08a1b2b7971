"""The mixes of patterns that real hands have in a Malaysian or Hong Kong game.

Finding them takes seconds, so `python -m tools.pattern_mixes` writes them to `mix_tables.py`.
A word there is one mix: a letter for each pattern of the tiles and a capital for each flag that the
tiles allow, both by their order in the game's tables; the fewest fei that it takes; and after a
colon the `WAYS` in which it can be won, as bits in hexadecimal.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from scoring.hands.hand import Hand
from scoring.hands.picks import numbered_codes
from scoring.hands.tiles import COPIES, EAST, LAID_FEI


class Way(NamedTuple):
    """All that patterns of tiles ask about how a hand was won. Laid-down fei are bonus tiles."""

    laid_fei: int
    has_bonus: bool
    self_draw: bool
    deals: bool
    own_wind_prevails: bool


WAYS = [
    Way(laid_fei, has_bonus, self_draw, deals, prevails)
    for laid_fei, has_bonus in [(0, False), *((laid, True) for laid in range(COPIES + 1))]
    for self_draw, deals, prevails in product((False, True), repeat=3)
]


class Mix(NamedTuple):
    has: frozenset[tuple[str, int]]
    flags: frozenset[str]
    fei: int


class Mixes:
    """One game's table. `patterns` and `flags` are the codes that its letters stand for."""

    def __init__(self, table: str, patterns: Sequence[str], flags: Sequence[str]) -> None:
        self._table = table
        self.codes = dict(zip(ascii_lowercase, patterns, strict=False))
        self.codes |= zip(ascii_uppercase, flags, strict=False)

    def won_like(self, won: Hand) -> Iterator[Mix]:
        laid = min(won.holds(LAID_FEI), COPIES)
        way = Way(laid, bool(won.bonus), won.self_draw, won.seat == EAST, won.wind == won.seat)
        unplayed = numbered_codes({"seven_pairs", "thirteen_orphans"}.difference(won.kit.forms))
        found = self._by_way[way]
        return (mix for mix in found if mix.fei <= won.kit.fei and unplayed.isdisjoint(mix.has))

    @cached_property
    def _by_way(self) -> dict[Way, list[Mix]]:
        found: dict[Way, list[Mix]] = {way: [] for way in WAYS}
        for word in self._table.split():
            letters, ways = word.split(":")
            has = numbered_codes(self.codes[each] for each in letters if each.islower())
            flags = frozenset(self.codes[each] for each in letters if each.isupper())
            mix, bits = Mix(has, flags, int(letters[-1])), int(ways, 16)
            for place, way in enumerate(WAYS):
                if bits >> place & 1:
                    found[way].append(mix)
        return found
