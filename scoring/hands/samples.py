"""Real hands that between them have every mix of patterns in a Malaysian or Hong Kong game."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from scoring.hands.counter import Pattern, matches
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import CHOWS, KONGS, PAIRS, PUNGS, Form, Group, Hand, Kit
from scoring.hands.notation import parse_tiles
from scoring.hands.picks import numbered_codes
from scoring.hands.splits import Split
from scoring.hands.tiles import (
    COPIES,
    EAST,
    FEI,
    FLOWERS,
    GREEN,
    LAID_FEI,
    NO_TILE,
    NORTH,
    RED,
    SOUTH,
    WEST,
    WHITE,
    Tile,
)

# Suited sets to fill a hand with after its pungs of honours: of one suit or several, chows or
# pungs or both, and green, terminal or neither.
_FILLINGS = (
    *("234s 234s 234s 234s", "222s 333s 444s 666s", "234s 666s 888s 333s"),
    *("123p 456p 678p 123p", "555p 777p 222p 333p", "567p 111p 333p 444p", "111p 999p"),
    *("123p 456s 678m 123s", "555p 777s 222m 333s", "567p 111s 333m 444s", "111p 999s 111m 111s"),
)
_SUITED_PAIRS = "28s 89p 59m"
_SEVEN_PAIRS = ("1234567p", "123456p1z", "123m456p1z", "1234567z")
_NINE_GATES = "111p 234p 678p 999p 55p"
_THIRTEEN_ORPHANS = "19m19p19s12345677z"
_WINDS, _DRAGONS = (EAST, SOUTH, WEST, NORTH), (GREEN, RED, WHITE)
_GROUPS = {group.tiles: group for group in (*PAIRS, *PUNGS, *CHOWS)}

Shape = tuple[Form, tuple[Group, ...]]


class Sample(NamedTuple):
    """`has` holds the patterns of its tiles, and `flags` each flag that could be true of it."""

    hand: Hand
    form: Form
    fei: int
    has: frozenset[tuple[str, int]]
    flags: frozenset[str]


class Samples:
    """One game's samples, worked out when first needed. `kit` has every form and flag."""

    def __init__(self, table: Iterable[Pattern], kit: Kit) -> None:
        self._table, self._kit = tuple(table), kit
        self._shapes = cache(self._distinct_shapes)
        self._samples = cache(self._distinct_samples)

    def won_like(self, won: Hand) -> list[Sample]:
        """Patterns of tiles care only who deals, and whether the winner's wind prevails."""
        seat, other = (EAST, SOUTH) if won.seat == EAST else (SOUTH, EAST)
        bonus = FLOWERS[: bool(won.bonus)] + LAID_FEI[: min(won.holds(LAID_FEI), COPIES)]
        found = self._samples(seat, seat if won.wind == won.seat else other, bonus, won.self_draw)
        return [s for s in found if s.form in won.kit.forms and s.fei <= won.kit.fei]

    def _hand(self, seat: Tile, wind: Tile, bonus: tuple[str, ...], self_draw: bool) -> Hand:
        nothing = frozenset[str]()
        return Hand(self._kit, (), (), NO_TILE, self_draw, seat, wind, frozenset(bonus), nothing)

    def _has(self, split: Split) -> frozenset[tuple[str, int]]:
        return numbered_codes(pattern.code for pattern in matches(self._table, split))

    def _distinct_shapes(self, seat: Tile, wind: Tile) -> list[Shape]:
        hand, in_play = self._hand(seat, wind, FLOWERS[:1], True), set(self._kit.tiles)
        shapes: dict[object, Shape] = {}
        for form, groups in _shapes():
            tiles = _tiles(groups)
            if in_play.issuperset(tiles) and form in self._kit.forms:
                split = Split(hand, form, groups)
                rarest = min(map(tiles.count, tiles))
                shapes.setdefault((self._has(split), len(split.pungs), rarest), (form, groups))
        return list(shapes.values())

    def _distinct_samples(
        self, seat: Tile, wind: Tile, bonus: tuple[str, ...], self_draw: bool
    ) -> list[Sample]:
        won, found = self._hand(seat, wind, bonus, self_draw), {}
        for form, groups in self._shapes(seat, wind):
            for loose, melds in _ways_to_hold(form, groups):
                for hand in _ways_to_finish(won._replace(melds=melds), loose):
                    fei = hand.held().count(FEI)
                    has = self._has(Split(hand, form, loose))
                    sample = Sample(hand, form, fei, has, _possible_flags(hand))
                    found[sample[1:]] = sample
        return list(found.values())


@cache
def _groups(text: str) -> tuple[Group, ...]:
    return tuple(_GROUPS[tuple(parse_tiles(word))] for word in text.split())


def _tiles(groups: Iterable[Group]) -> list[Tile]:
    return [tile for group in groups for tile in group.tiles]


@cache
def _shapes() -> list[Shape]:
    regular = {_groups(_NINE_GATES): None}
    for count, dragons in product(range(5), range(4)):
        for winds in combinations(_WINDS, count) if count + dragons <= 4 else ():
            regular |= dict.fromkeys(_around((*winds, *_DRAGONS[:dragons])))
    return [
        *(("regular", groups) for groups in regular),
        *(("seven_pairs", tuple(PAIRS[t] for t in parse_tiles(kinds))) for kinds in _SEVEN_PAIRS),
        ("thirteen_orphans", (Group("singles", tuple(parse_tiles(_THIRTEEN_ORPHANS))),)),
    ]


def _around(honours: tuple[Tile, ...]) -> Iterator[tuple[Group, ...]]:
    """Hands with pungs of exactly these honours."""
    spare_wind = [wind for wind in _WINDS if wind not in honours][-1:]
    spare_dragon = [dragon for dragon in _DRAGONS if dragon not in honours][:1]
    pairs = (*parse_tiles(_SUITED_PAIRS), *spare_wind, *spare_dragon)
    for filling in _FILLINGS:
        sets = (*(PUNGS[tile] for tile in honours), *_groups(filling))[:4]
        tiles = _tiles(sets)
        if len(sets) == 4 and max(map(tiles.count, tiles)) <= COPIES:
            yield from ((*sets, PAIRS[pair]) for pair in pairs if tiles.count(pair) <= 2)


def _ways_to_hold(
    form: Form, groups: tuple[Group, ...]
) -> Iterator[tuple[tuple[Group, ...], tuple[Group, ...]]]:
    """The loose groups and the melds: with nothing laid down, with a claim, and with kongs."""
    yield groups, ()
    if form != "regular":
        return
    yield groups[:3] + groups[4:], (groups[3]._replace(claimed=True),)
    tiles = _tiles(groups)
    pungs = [g for g in groups if g.kind == "pung" and tiles.count(g.tiles[0]) < COPIES]
    for kongs in [pungs[:2]] * bool(pungs) + [pungs] * (len(pungs) == 4):
        for claimed in (False, True):
            melds = tuple(KONGS[pung.tiles[0]]._replace(claimed=claimed) for pung in kongs)
            yield tuple(group for group in groups if group not in kongs), melds


def _ways_to_finish(hand: Hand, loose: tuple[Group, ...]) -> Iterator[Hand]:
    """Won on the first set or on the tile with the fewest copies, with no fei, some or four."""
    tiles = _tiles(loose)
    rarest = min(tiles, key=_tiles((*loose, *hand.melds)).count)
    wins = {tiles[0]} if hand.self_draw else {tiles[0], rarest}
    for win, fei in product(wins, {0, 2, 4 - hand.holds(LAID_FEI)} if hand.kit.fei else {0}):
        # Fei take the place of the winning tile's copies first, so that it can have been robbed.
        rest = sorted(tiles, key=lambda tile: tile != win)[1:]
        yield hand._replace(concealed=(*sorted(rest[fei:]), *[FEI] * len(rest[:fei])), win=win)


def _possible_flags(hand: Hand) -> frozenset[str]:
    return frozenset(
        code
        for code, flag in hand.kit.flags.items()
        if flag.self_draw in (None, hand.self_draw)
        if not untrue_flag(hand._replace(flags=frozenset((code, *flag.brings))))
    )
