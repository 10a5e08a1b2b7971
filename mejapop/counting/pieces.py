"""A hand's tiles as they were entered: singly or as sets, some of them marked as claimed.

A piece is what one tap added, and a slot is one tile of it. A meld is a set laid on the table.
 A claimed set was finished with
another player's discard, which some patterns forbid.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from scoring.errors import RuleError
from scoring.hands.hand import Hand
from scoring.hands.reading import meld_of
from scoring.hands.tiles import COPIES, FEI, NO_TILE, Tile
from scoring.hands.typed import Run, meld_kind

FULL_HAND = 14
CONCEALED_KONG = "concealed_kong"


class Slot(NamedTuple):
    """One tile. Taps name it by `place`, which stays the same while other tiles come and go."""

    place: int
    tile: Tile


class Piece(NamedTuple):
    """Tiles that went in together. `meld` is a kind of meld, or empty for loose tiles.

    Only melds bear on the value. Loose tiles are merely drawn together for as long as they can be.
    """

    slots: tuple[Slot, ...]
    meld: str = ""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(slot.tile for slot in self.slots)

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(slot.place for slot in self.slots)

    @property
    def claimed(self) -> bool:
        return self.meld not in ("", CONCEALED_KONG)


Pieces = tuple[Piece, ...]


def is_set(tiles: Sequence[Tile], kind: str = "") -> bool:
    """A chow, pung or kong, in which a fei may stand for a tile."""
    try:
        meld_of(kind or meld_kind(tiles), tiles)
    except RuleError:
        return False
    return True


def is_set_or_pair(tiles: Sequence[Tile]) -> bool:
    return tiles[0] == tiles[1] if len(tiles) == 2 else len(tiles) == 3 and is_set(tiles)


def with_runs(pieces: Pieces, runs: Iterable[Run]) -> Pieces:
    """The pieces, and these tiles after them."""
    place = max((slot.place + 1 for slot in slots_of(pieces)), default=0)
    for kind, tiles in runs:
        slots = tuple(Slot(*each) for each in enumerate(tiles, place))
        place += len(slots)
        if slots and kind not in ("loose", "win"):
            pieces += (Piece(slots, kind),)
        else:
            pieces += (Piece(slots),) if is_set_or_pair(tiles) else singles(slots)
    return pieces


def singles(slots: Iterable[Slot]) -> Pieces:
    return tuple(Piece((slot,)) for slot in slots)


def slots_of(pieces: Iterable[Piece]) -> list[Slot]:
    return [slot for piece in pieces for slot in piece.slots]


def loose_slots(pieces: Pieces) -> list[Slot]:
    return slots_of(piece for piece in pieces if not piece.meld)


def size(pieces: Pieces) -> int:
    """A kong counts as three, since its player drew an extra tile for it."""
    return sum(3 if piece.meld else len(piece.slots) for piece in pieces)


def without(pieces: Pieces, places: Collection[int]) -> Pieces:
    """What is left of a set that loses a tile is loose, but a claimed kong is still a pung."""
    left: list[Piece] = []
    for piece in pieces:
        slots = tuple(slot for slot in piece.slots if slot.place not in places)
        if slots == piece.slots:
            left.append(piece)
        else:
            left += regrouped(slots, claimed=piece.claimed)
    return tuple(left)


def regrouped(slots: tuple[Slot, ...], *, claimed: bool) -> Pieces:
    """A set whose tiles have changed. It stays claimed if it is still a set."""
    tiles = [slot.tile for slot in slots]
    if claimed and is_set(tiles):
        return (Piece(slots, meld_kind(tiles)),)
    return (Piece(slots),) if is_set_or_pair(tiles) else singles(slots)


def gathered(pieces: Pieces, places: Collection[int], meld: str) -> Pieces:
    """These tiles as one meld, where the first of them was."""
    slots = sorted((slot for slot in slots_of(pieces) if slot.place in places), key=lambda s: s[1])
    together = (*without(pieces, places), Piece(tuple(slots), meld))
    return tuple(sorted(together, key=lambda piece: min(piece.places)))


def possible_kongs(pieces: Pieces) -> list[Tile]:
    """Tiles of which all four are in, loose or in a claimed pung."""
    free = [piece for piece in pieces if not piece.meld or piece.meld == "pung"]
    copies = Counter(slot.tile for slot in slots_of(p for p in free if not _has_fei_meld(p)))
    return sorted(tile for tile, count in copies.items() if count == COPIES and tile != FEI)


def _has_fei_meld(piece: Piece) -> bool:
    return piece.claimed and FEI in piece.tiles


def as_kong(pieces: Pieces, tile: Tile) -> Pieces:
    claimed = any(piece.claimed and tile in piece.tiles for piece in pieces)
    places = [slot.place for slot in slots_of(pieces) if slot.tile == tile]
    return gathered(pieces, places, "kong" if claimed else CONCEALED_KONG)


def with_kongs_declared(pieces: Pieces) -> dict[tuple[Tile, ...], Pieces]:
    """Each way to make a full hand, by the kongs that it takes: one for each tile beyond 14."""
    ways = {}
    extra = size(pieces) - FULL_HAND
    for kongs in combinations(possible_kongs(pieces), extra) if extra >= 0 else ():
        declared = pieces
        for tile in kongs:
            declared = as_kong(declared, tile)
        ways[kongs] = declared
    return ways


def as_hand(pieces: Pieces, won: Hand, win: Tile | None = None) -> Hand:
    """These tiles in a hand that had none. Any loose tile stands in for an unknown winning one."""
    loose = sorted(slot.tile for slot in loose_slots(pieces))
    last = NO_TILE
    if loose and size(pieces) == FULL_HAND:
        last = loose.pop(loose.index(win) if win in loose else -1)
    melds = tuple(meld_of(piece.meld, piece.tiles) for piece in pieces if piece.meld)
    return won._replace(concealed=tuple(loose), melds=melds, win=last)
