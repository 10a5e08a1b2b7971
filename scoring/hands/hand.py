"""A hand, its sets, and what a game allows in one.

A usual winning hand is four sets and a pair. A set is a chow (three in a row of one suit), a pung
(three alike) or a kong (four alike). One that was finished with another player's discard is
claimed, and lies face up. The rest of the hand is concealed.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from scoring.hands.tiles import ALL_TILES, COPIES, FEI, LAID_FEI, NO_TILE, Tile, mask, numbered
from scoring.words import Phrase

Form = Literal["regular", "seven_pairs", "thirteen_orphans", "flowers"]


class TileSet(NamedTuple):
    """A set or the pair. `fei` holds the places in `tiles` where a fei stands in."""

    kind: Literal["chow", "pung", "kong", "pair", "singles"]
    tiles: tuple[Tile, ...]
    claimed: bool = False
    fei: tuple[int, ...] = ()

    @property
    def held(self) -> tuple[Tile, ...]:
        """The tiles as they lie on the table."""
        if not self.fei:
            return self.tiles
        return tuple(FEI if place in self.fei else tile for place, tile in enumerate(self.tiles))


_CHOW_STARTS = numbered(*range(1, 8))
PAIRS = [TileSet("pair", (tile,) * 2) for tile in ALL_TILES]
PUNGS = [TileSet("pung", (tile,) * 3) for tile in ALL_TILES]
KONGS = [TileSet("kong", (tile,) * 4) for tile in ALL_TILES]
CHOWS = [TileSet("chow", (t, t + 1, t + 2)) for t in ALL_TILES if mask([t]) & _CHOW_STARTS]


def mark_fei(group: TileSet, unused: list[Tile]) -> TileSet:
    """Take the group's tiles out of `unused`, and mark those that are missing as fei."""
    missing = []
    for place, tile in enumerate(group.tiles):
        if tile in unused:
            unused.remove(tile)
        else:
            missing.append(place)
    return TileSet(group.kind, group.tiles, group.claimed, tuple(missing)) if missing else group


class Need(NamedTuple):
    """Something that must be so for a flag to be true."""

    met: Callable[["Hand"], object]
    refusal: Phrase


class Flag(NamedTuple):
    """A way of winning that the tiles do not show. `self_draw` is None if either will do."""

    code: str
    label: Phrase
    self_draw: bool | None
    needs: tuple[Need, ...] = ()
    excludes: tuple[str, ...] = ()
    # Flags that are always true with this one.
    brings: tuple[str, ...] = ()
    # The hand wins there and then, and its other tiles are left out.
    at_once: bool = False


class Kit(NamedTuple):
    """What a game has, under one table's rules."""

    tiles: tuple[Tile, ...] = ALL_TILES
    bonus: tuple[str, ...] = ()
    flags: Mapping[str, Flag] = {}
    seats: str = "ESWN"
    forms: tuple[Form, ...] = ("regular",)
    pairs_may_repeat: bool = False
    fei: int = 0

    def copies(self, tile: Tile) -> int:
        return self.fei if tile == FEI else COPIES

    def with_fei(self, fei: int) -> "Kit":
        """The same tiles with this many fei, each of which may also be laid down as a flower."""
        tiles = tuple(tile for tile in self.tiles if tile != FEI) + (FEI,) * bool(fei)
        bonus = tuple(code for code in self.bonus if code not in LAID_FEI) + LAID_FEI[:fei]
        return self._replace(tiles=tiles, bonus=bonus, fei=fei)


class Hand(NamedTuple):
    """A checked hand. `concealed` is sorted, and leaves out the melds and the winning tile."""

    kit: Kit
    concealed: tuple[Tile, ...]
    melds: tuple[TileSet, ...]
    win: Tile
    self_draw: bool
    seat: Tile
    wind: Tile
    bonus: frozenset[str]
    flags: frozenset[str]

    def before_winning(self) -> list[Tile]:
        """Every tile held but the winning one, with a fei laid down as a flower among them."""
        tiles = list(self.concealed)
        for meld in self.melds:
            tiles += meld.held
        if self.bonus:
            tiles += [FEI] * self.holds(LAID_FEI)
        return tiles

    def held(self) -> list[Tile]:
        tiles = self.before_winning()
        return tiles if self.win == NO_TILE else [*tiles, self.win]

    def holds(self, bonus: tuple[str, ...]) -> int:
        """How many of these bonus tiles the hand has."""
        return len(self.bonus.intersection(bonus))

    @property
    def wins_at_once(self) -> bool:
        """On flowers or fei alone, with no sets and no pair."""
        return any(self.kit.flags[code].at_once for code in self.flags)

    def kongs(self) -> int:
        return sum(meld.kind == "kong" for meld in self.melds)
