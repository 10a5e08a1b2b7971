"""Arranging a hand's tiles in sets, to be drawn. No value depends on it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from mejapop.counting.drafts import SHAPES
from mejapop.counting.pieces import (
    CONCEALED_KONG,
    Piece,
    Pieces,
    Slot,
    as_kong,
    is_set,
    loose_slots,
    possible_kongs,
    singles,
)
from scoring.hands.hand import TileSet
from scoring.hands.tiles import CODES, FEI, NAMES, Tile
from scoring.hands.typed import meld_kind
from scoring.words import Phrase


class DrawnTile(NamedTuple):
    place: int
    code: str
    winning: bool = False


class DrawnSet(NamedTuple):
    """`kind` is the meld that these tiles are or could be, and is empty for any others."""

    tiles: tuple[DrawnTile, ...]
    kind: str = ""
    claimed: bool = False

    @property
    def name(self) -> str:
        return ", ".join(str(NAMES[CODES.index(tile.code)]) for tile in self.tiles)

    @property
    def faces(self) -> tuple[tuple[str, bool], ...]:
        """Each tile's code and whether it won, which is the same wherever in a hand the set is."""
        return tuple((tile.code, tile.winning) for tile in self.tiles)

    @property
    def kind_name(self) -> Phrase:
        return SHAPES[self.kind]

    @property
    def claim(self) -> str:
        """The tap that marks it as claimed, or takes the mark off."""
        places = ".".join(str(tile.place) for tile in self.tiles)
        return f"unclaim:{places}" if self.claimed else f"claim:{self.kind}:{places}"


def in_sets(pieces: Pieces, groups: Sequence[TileSet], win: Tile | None) -> list[DrawnSet]:
    """A winning hand, split into these groups."""
    melds = [piece for piece in pieces if piece.meld]
    entered = [piece for piece in pieces if not piece.meld]
    loose = groups[: len(groups) - len(melds)]
    found = {}
    for number, group in enumerate(loose):
        if same := next((p for p in entered if sorted(p.tiles) == sorted(group.held)), None):
            entered.remove(same)
            found[number] = list(same.slots)
    spare = loose_slots(tuple(entered))
    drawn = [_drawn(meld.slots, meld.meld, claimed=meld.claimed) for meld in melds]
    # The scorer puts a winning discard anywhere but in a pung, if it can.
    for number, group in sorted(enumerate(loose), key=lambda each: each[1].kind == "pung"):
        slots = _taken(found.get(number, spare), group.held)
        claimable = len(slots) == 3 and len(group.fei) < 3
        marked = next((slot for slot in slots if slot.tile == win), None)
        drawn.append(_drawn(slots, group.kind if claimable else "", winning=marked))
        win = None if marked else win
    return _as_entered(drawn)


def as_far_as_it_goes(pieces: Pieces) -> list[DrawnSet]:
    """An unfinished hand: sets as they were entered, and whatever sets the single tiles make."""
    for tile in kongs_of_singles(pieces):
        pieces = as_kong(pieces, tile)
    whole = [piece for piece in pieces if piece.meld or len(piece.slots) > 1]
    loose = [piece.slots[0] for piece in pieces if piece not in whole]
    for choices in (_neighbours, _threes, _twos):
        while slots := next(choices(loose), None):
            whole.append(Piece(tuple(sorted(slots, key=lambda slot: slot.tile))))
            loose = [slot for slot in loose if slot not in slots]
    return _as_entered(
        _drawn(piece.slots, piece.meld or _kind(piece.tiles), claimed=piece.claimed)
        for piece in (*whole, *singles(loose))
    )


def kongs_of_singles(pieces: Pieces) -> list[Tile]:
    """Four alike that look meant as a kong: none of them went in as a chow or a pair."""
    chows_and_pairs = (p for p in pieces if len(set(p.tiles)) > 1 or len(p.tiles) == 2)
    taken = {tile for piece in chows_and_pairs for tile in piece.tiles}
    return [tile for tile in possible_kongs(pieces) if tile not in taken]


def claimable_sets(pieces: Pieces) -> list[DrawnSet]:
    """Every different set that the loose tiles could make."""
    found: dict[object, DrawnSet] = {}
    for slots in combinations(sorted(loose_slots(pieces), key=lambda slot: slot.tile), 3):
        tiles = tuple(slot.tile for slot in slots)
        if tiles not in found:
            kinds = [kind for kind in ("chow", "pung") if is_set(tiles, kind)]
            found[tiles] = _drawn(slots, kinds[0] if kinds else "")
            found |= {(tiles, kind): _drawn(slots, kind) for kind in kinds[1:]}
    return [drawn for drawn in found.values() if drawn.kind]


def likeness(pieces: Pieces, groups: Iterable[TileSet]) -> int:
    """How many of these groups were entered as they are."""
    entered = {tuple(sorted(piece.tiles)) for piece in pieces}
    return sum(tuple(sorted(group.held)) in entered for group in groups)


def _kind(tiles: Sequence[Tile]) -> str:
    return meld_kind(tiles) if len(tiles) == 3 else ""


def _sets_among(choices: Iterable[Sequence[Slot]]) -> Iterator[Sequence[Slot]]:
    return (slots for slots in choices if is_set([slot.tile for slot in slots]))


def _neighbours(loose: list[Slot]) -> Iterator[Sequence[Slot]]:
    return _sets_among(loose[start : start + 3] for start in range(len(loose) - 2))


def _threes(loose: list[Slot]) -> Iterator[Sequence[Slot]]:
    # Only sets that span two numbers at most are worth asking the rules about.
    real = sorted((slot for slot in loose if slot.tile != FEI), key=lambda slot: slot.tile)
    return _sets_among(slots for slots in combinations(real, 3) if slots[2][1] - slots[0][1] <= 2)


def _twos(loose: list[Slot]) -> Iterator[Sequence[Slot]]:
    return (two for two in combinations(loose, 2) if two[0].tile == two[1].tile)


def _taken(slots: list[Slot], tiles: Iterable[Tile]) -> list[Slot]:
    """Takes the first of each of these tiles out of `slots`."""
    return [slots.pop([slot.tile for slot in slots].index(tile)) for tile in tiles]


def _drawn(
    slots: Iterable[Slot], kind: str, *, claimed: bool = False, winning: Slot | None = None
) -> DrawnSet:
    tiles = tuple(DrawnTile(slot.place, CODES[slot.tile], slot == winning) for slot in slots)
    return DrawnSet(tiles, "kong" if kind == CONCEALED_KONG else kind, claimed)


def _as_entered(sets: Iterable[DrawnSet]) -> list[DrawnSet]:
    return sorted(sets, key=lambda drawn: min(tile.place for tile in drawn.tiles))
