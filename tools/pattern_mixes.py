"""Writes scoring/hands/mix_tables.py, by building hands and asking each game what they have.

Run `python -m tools.pattern_mixes` after changing a pattern or a flag.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from pathlib import Path
from textwrap import fill

from scoring.hands import hong_kong, malaysia_3p, mix_tables, singapore
from scoring.hands.counter import matches
from scoring.hands.fan_picks import FanPicks
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import CHOWS, KONGS, PAIRS, PUNGS, Form, Hand, TileSet
from scoring.hands.mixes import WAYS, Mix, Way
from scoring.hands.notation import parse_tiles
from scoring.hands.picks import flags_can_be, numbered_codes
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

Has = frozenset[tuple[str, int]]
Shape = tuple[Form, tuple[TileSet, ...]]


def module_text() -> str:
    games = {"SINGAPORE": singapore, "HONG_KONG": hong_kong, "MALAYSIA_3P": malaysia_3p}
    tables = [f'{name} = """\n{_table(game.PICKS)}\n"""\n' for name, game in games.items()]
    heading = '"""Written by `python -m tools.pattern_mixes`, and read by `mixes.py`."""\n'
    return "\n".join([heading, *tables])


def _table(picks: FanPicks) -> str:
    letters = {code: letter for letter, code in picks.mixes.codes.items()}
    allowed: dict[tuple[str, int], list[tuple[int, dict[str, bool]]]] = defaultdict(list)
    for place, way in enumerate(WAYS):
        won = _won(picks, way)
        flags = [f for f in won.kit.flags.values() if not f.at_once]
        askable = [f.code for f in flags if flags_can_be(won, frozenset((f.code, *f.brings)))]
        for mix in _mixes(picks, way) if way.laid_fei <= won.kit.fei else ():
            has = "".join(sorted(letters[code] for code, _nth in mix.has))
            _merge(allowed[has, mix.fei], place, {letters[f]: f in mix.flags for f in askable})
    words = [
        f"{has}{''.join(sorted(filter(flags.get, flags)))}{fei}:{ways:x}"
        for (has, fei), merged in sorted(allowed.items())
        for ways, flags in merged
    ]
    return fill(" ".join(words), 100)


def _merge(merged: list[tuple[int, dict[str, bool]]], place: int, flags: dict[str, bool]) -> None:
    """Ways share a word unless they disagree about a flag that both could have."""
    for number, (ways, known) in enumerate(merged):
        if known | flags == flags | known:
            merged[number] = (ways | 1 << place, known | flags)
            return
    merged.append((1 << place, flags))


def _won(picks: FanPicks, way: Way) -> Hand:
    seat, other = (EAST, SOUTH) if way.deals else (SOUTH, EAST)
    wind = seat if way.own_wind_prevails else other
    bonus = frozenset(FLOWERS[: way.has_bonus] + LAID_FEI[: way.laid_fei])
    kit = picks.counter.whole_kit
    return Hand(kit, (), (), NO_TILE, way.self_draw, seat, wind, bonus, frozenset())


def _has(picks: FanPicks, split: Split) -> Has:
    return numbered_codes(pattern.code for pattern in matches(picks.of_tiles, split))


@cache
def _distinct_shapes(picks: FanPicks, deals: bool, own_wind_prevails: bool) -> list[Shape]:
    hand = _won(picks, Way(0, True, True, deals, own_wind_prevails))
    shapes: dict[object, Shape] = {}
    for form, groups in _shapes():
        tiles = _tiles(groups)
        if set(hand.kit.tiles).issuperset(tiles) and form in hand.kit.forms:
            split = Split(hand, form, groups)
            can_rob = min(map(tiles.count, tiles)) == 1
            kongs = sum(tiles.count(tile) < COPIES for tile in split.pungs)
            shapes.setdefault((_has(picks, split), kongs, can_rob), (form, groups))
    return list(shapes.values())


def _mixes(picks: FanPicks, way: Way) -> Iterator[Mix]:
    """Flags that ask different things of the tiles never go together, so one mix lists them all."""
    won = _won(picks, way)
    found: dict[Has, dict[int, frozenset[str]]] = defaultdict(lambda: defaultdict(frozenset))
    for form, groups in _distinct_shapes(picks, way.deals, way.own_wind_prevails):
        for loose, melds in _ways_to_hold(form, groups):
            for hand in _ways_to_finish(won._replace(melds=melds), loose):
                has = _has(picks, Split(hand, form, loose))
                found[has][hand.held().count(FEI)] |= _possible_flags(hand)
    for has, by_fei in found.items():
        with_fewer = None
        for fei, flags in sorted(by_fei.items()):
            if with_fewer is None or not flags <= with_fewer:
                with_fewer = flags | (with_fewer or frozenset())
                yield Mix(has, with_fewer, fei)


@cache
def _groups(text: str) -> tuple[TileSet, ...]:
    return tuple(_GROUPS[tuple(parse_tiles(word))] for word in text.split())


def _tiles(groups: Iterable[TileSet]) -> list[Tile]:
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
        ("thirteen_orphans", (TileSet("singles", tuple(parse_tiles(_THIRTEEN_ORPHANS))),)),
    ]


def _around(honours: tuple[Tile, ...]) -> Iterator[tuple[TileSet, ...]]:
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
    form: Form, groups: tuple[TileSet, ...]
) -> Iterator[tuple[tuple[TileSet, ...], tuple[TileSet, ...]]]:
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


def _ways_to_finish(hand: Hand, loose: tuple[TileSet, ...]) -> Iterator[Hand]:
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
        if flag.self_draw in (None, hand.self_draw) and not flag.at_once
        if not untrue_flag(hand._replace(flags=frozenset((code, *flag.brings))))
    )


if __name__ == "__main__":
    Path(mix_tables.__file__).write_text(module_text(), encoding="utf-8")
