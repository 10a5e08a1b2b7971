"""Every way of reading a hand as a winning shape.

The same tiles can make different sets: 111222333 is three pungs, or three chows. Each reading is a
split, and a hand is worth what its best split is.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from scoring.hands.hand import CHOWS, PAIRS, PUNGS, Form, Hand, TileSet, mark_fei
from scoring.hands.tiles import ALL_TILES, DOTS, FEI, HONOUR_TILES, ORPHANS, Tile, mask

Groups = tuple[TileSet, ...]

_GROUPS = [(group, mask(group.tiles)) for group in PAIRS + PUNGS + CHOWS]
_GROUPS_WITH = [[(g, kinds) for g, kinds in _GROUPS if tile in g.tiles] for tile in ALL_TILES]
_FEI_STANDS_FOR = (*DOTS, *HONOUR_TILES)
_GROUPS_OF_FEI = [(g, kinds) for g, kinds in _GROUPS if g.tiles[0] in _FEI_STANDS_FOR]
_ORPHAN_TILES = {tile for tile in ALL_TILES if 1 << tile & ORPHANS}


class Split:
    """One reading of a hand, with the facts that patterns ask about.

    `kinds`, `chow_mask`, `pung_mask` and `pair_mask` are tile masks. A chow is known by its lowest
    tile, a kong counts as a pung, and only a regular hand has a pair.
    """

    __slots__ = (
        *("hand", "form", "groups", "chows", "pungs", "kinds"),
        *("chow_mask", "pung_mask", "pair_mask", "kongs", "claimed", "concealed_pungs"),
    )

    def __init__(self, hand: Hand, form: Form, concealed: Groups) -> None:
        self.hand, self.form, self.groups = hand, form, concealed + hand.melds
        chows: list[Tile] = []
        pungs: list[Tile] = []
        chow_mask = pung_mask = others = kongs = claims = concealed_pungs = 0
        for kind, tiles, claimed, _ in self.groups:
            claims += claimed
            if kind == "chow":
                chows.append(tiles[0])
                chow_mask |= 1 << tiles[0]
            elif kind == "pung" or kind == "kong":
                pungs.append(tiles[0])
                pung_mask |= 1 << tiles[0]
                kongs += kind == "kong"
                concealed_pungs += not claimed
            else:
                others |= 1 << tiles[0] if kind == "pair" else mask(tiles)
        chows.sort()
        self.chows, self.pungs, self.chow_mask, self.pung_mask = chows, pungs, chow_mask, pung_mask
        self.pair_mask = others if form == "regular" else 0
        self.kinds = chow_mask | chow_mask << 1 | chow_mask << 2 | pung_mask | others
        self.kongs, self.claimed = kongs, claims
        self.concealed_pungs = concealed_pungs - _discard_made_a_pung(hand, concealed)

    def shown(self) -> Groups:
        """The groups, with each fei marked."""
        hand = self.hand
        if hand.win != FEI and FEI not in hand.concealed:
            return self.groups
        unused = [*hand.concealed, hand.win]
        concealed = self.groups[: len(self.groups) - len(hand.melds)]
        return tuple(mark_fei(group, unused) for group in concealed) + hand.melds


def _discard_made_a_pung(hand: Hand, concealed: Groups) -> bool:
    """Such a pung is exposed, unless the winning tile can be put in another group.

    Fei are left aside: their game asks about concealed pungs only on a self-draw.
    """
    if hand.self_draw or hand.concealed.count(hand.win) < 2:
        return False
    return [group.kind for group in concealed if hand.win in group.tiles] == ["pung"]


def splits(hand: Hand) -> list[Split]:
    """Every reading that the game allows. None, if the tiles do not win."""
    if hand.flags and hand.wins_at_once:
        return [Split(hand._replace(concealed=(), melds=()), "flowers", ())]
    tiles = tuple(sorted((*hand.concealed, hand.win)))
    fei = tiles.count(FEI)
    tiles = tiles[: len(tiles) - fei]
    found = [Split(hand, "regular", groups) for groups in _regular(tiles, fei)]
    if not hand.melds:
        kinds = set(tiles)
        if len(kinds) <= 7 and "seven_pairs" in hand.kit.forms:
            found += [Split(hand, "seven_pairs", pairs) for pairs in _pairs(hand, tiles)]
        if kinds == _ORPHAN_TILES and "thirteen_orphans" in hand.kit.forms:
            found.append(Split(hand, "thirteen_orphans", (TileSet("singles", tiles),)))
    return found


def winning_tiles(hand: Hand) -> Iterator[Tile]:
    """The tiles that complete the 13, but for any of which the player holds every copy."""
    held = hand.before_winning()
    for tile in hand.kit.tiles:
        if held.count(tile) < hand.kit.copies(tile) and splits(hand._replace(win=tile)):
            yield tile


def _regular(tiles: tuple[Tile, ...], fei: int) -> list[Groups]:
    if fei:
        return list(groupings(tiles, fei))
    # With no fei to share out, each suit stands alone, and the same few suits keep coming up.
    found: list[Groups] = [()]
    start = pairs = 0
    for next_suit in (9, 18, 27, FEI):
        end = bisect_left(tiles, next_suit, start)
        if end > start:
            pairs += (end - start) % 3 == 2
            found = [done + more for more in groupings(tiles[start:end], 0) for done in found]
        start = end
    return found if pairs == 1 else []


@lru_cache(maxsize=8192)
def groupings(tiles: tuple[Tile, ...], fei: int) -> tuple[Groups, ...]:
    """The ways to use up sorted tiles and fei in sets, with a pair if two would be left over.

    A group takes real tiles before fei. That loses nothing, as a fei and the tile it stands for
    could swap groups.
    """
    spare = (len(tiles) + fei) % 3
    if spare == 1 or not (tiles or fei):
        return () if spare else ((),)
    found: dict[Groups, None] = {}
    absent = ~mask(tiles)
    for group, kinds in _GROUPS_WITH[tiles[0]] if tiles else _GROUPS_OF_FEI:
        if (kinds & absent).bit_count() <= fei and (spare or group.kind != "pair"):
            rest = _without(tiles, group)
            fei_left = fei - len(group.tiles) + len(tiles) - len(rest)
            for others in groupings(rest, fei_left) if fei_left >= 0 else ():
                found[tuple(sorted((group, *others)))] = None
    return tuple(found)


def _without(tiles: tuple[Tile, ...], group: TileSet) -> tuple[Tile, ...]:
    rest = list(tiles)
    for tile in group.tiles:
        if tile in rest:
            rest.remove(tile)
    return tuple(rest)


def _pairs(hand: Hand, tiles: tuple[Tile, ...]) -> list[Groups]:
    if hand.kit.pairs_may_repeat:
        pairs = [tile for tile in set(tiles) for _ in range((tiles.count(tile) + 1) // 2)]
        if len(pairs) > 7:
            return []
        # Any pair that is still missing is two fei.
        more = combinations_with_replacement(_FEI_STANDS_FOR, 7 - len(pairs))
        return [tuple(PAIRS[tile] for tile in sorted((*pairs, *extra))) for extra in more]
    kinds = sorted(set(tiles))
    if any(tiles.count(tile) > 2 for tile in kinds):
        return []
    # With no more than two alike, the fei are just enough for the singles and the missing pairs.
    unused = [tile for tile in _FEI_STANDS_FOR if tile not in kinds]
    extras = combinations(unused, 7 - len(kinds))
    return [tuple(PAIRS[tile] for tile in sorted((*kinds, *extra))) for extra in extras]
