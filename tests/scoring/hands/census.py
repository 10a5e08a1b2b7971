"""Every combination of Zung Jung patterns that a hand can have, found by building the hands.

`python -m tests.scoring.hands.census` prints the exclusion table from every set there is, which
takes minutes. The tests get the same table from a smaller choice of sets.
"""

from itertools import combinations, combinations_with_replacement, groupby, product
from textwrap import wrap

from scoring.hands.counter import HandRules, matches
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import CHOWS, KONGS, PAIRS, PUNGS, Hand
from scoring.hands.notation import parse_tiles
from scoring.hands.splits import Split, splits
from scoring.hands.tiles import EAST, SOUTH
from scoring.hands.zung_jung import COUNTER, SERIES, VALUE_HONOR
from scoring.hands.zung_jung_table import TABLE

KIT = COUNTER.kit(HandRules())
FLAGS = [frozenset(flags) for size in range(3) for flags in combinations(KIT.flags, size)]
NOTHING = frozenset()

# Other numbers and suits only repeat what these can make.
SOME_SETS = [chow for chow in CHOWS if chow.tiles[0] in parse_tiles("123457m12p12s")] + [
    PUNGS[tile] for tile in parse_tiles("1234579m129p12s1234567z")
]
SOME_PAIRS = [PAIRS[tile] for tile in parse_tiles("125689m129s1257z")]


def possible_combinations(sets=SOME_SETS, pairs=SOME_PAIRS):
    """Each is a sorted tuple: the best pattern of every series, with 3.1 once for each triplet."""
    readings = [way for groups in _distinct_shapes(sets, pairs) for way in _ways_to_hold(groups)]
    found = set()
    for split in [*readings, *_special_hands()]:
        codes = _codes(split)
        for flags in FLAGS:
            seat = EAST if "heaven" in flags else SOUTH
            if not untrue_flag(split.hand._replace(flags=flags, seat=seat)):
                found.add(tuple(sorted(codes + tuple(FLAG_CODES[flag] for flag in flags))))
    return found


FLAG_CODES = {
    "final_draw": "9.1.1",
    "final_discard": "9.1.2",
    "win_on_kong": "9.2",
    "robbing_kong": "9.3",
    "heaven": "9.4.1",
    "earth": "9.4.2",
}


def _hand(concealed, melds, win, self_draw):
    return Hand(KIT, tuple(sorted(concealed)), melds, win, self_draw, SOUTH, EAST, NOTHING, NOTHING)


def _codes(split):
    found = [pattern.code for pattern in matches(TABLE, split)]
    best = {SERIES[code]: code for code in found if code != VALUE_HONOR}
    return (*best.values(), *[VALUE_HONOR] * found.count(VALUE_HONOR))


def _distinct_shapes(sets, pairs):
    """One hand for each mix of tile patterns, possible kongs and tiles that could be robbed."""
    shapes = {}
    hand = _hand((), (), 0, True)
    for four, pair in product(combinations_with_replacement(sets, 4), pairs):
        groups = (*four, pair)
        tiles = [tile for group in groups for tile in group.tiles]
        copies = [tiles.count(tile) for tile in tiles]
        if max(copies) <= 4:
            kongs = sum(g.kind == "pung" and tiles.count(g.tiles[0]) == 3 for g in four)
            shapes.setdefault((_codes(Split(hand, "regular", groups)), kongs, 1 in copies), groups)
    return shapes.values()


def _ways_to_hold(groups):
    """One split for each mix of kongs, claims and winning tile that could score differently."""
    tiles = [tile for group in groups for tile in group.tiles]
    ways = {}
    for states in product(*(_states(group, tiles) for group in groups)):
        melds = tuple(group for group, melded in states if melded)
        loose = tuple(group for group, melded in states if not melded)
        for win, self_draw in product({t for group in loose for t in group.tiles}, (True, False)):
            concealed = [tile for group in loose for tile in group.tiles]
            concealed.remove(win)
            split = Split(_hand(concealed, melds, win, self_draw), "regular", loose)
            facts = (split.kongs, split.concealed_pungs, split.claimed > 0, not melds)
            ways.setdefault((*facts, self_draw, tiles.count(win) == 1), split)
    return ways.values()


def _states(group, tiles):
    yield group, False
    if group.kind != "pair":
        yield group._replace(claimed=True), True
    if group.kind == "pung" and tiles.count(group.tiles[0]) == 3:
        yield KONGS[group.tiles[0]], True
        yield KONGS[group.tiles[0]]._replace(claimed=True), True


def _special_hands():
    pairs = ["2345678m", "1234567m", "123456m1z", "1199m19p1s", "1199m112z", "1199m1p12z"]
    pairs += ["1234567z", "2345m678p", "1345m678p"]
    hands = [parse_tiles(kinds) * 2 for kinds in pairs]
    hands += [parse_tiles(f"1112345678999m{number}m") for number in range(1, 10)]
    hands.append(parse_tiles("19m19p19s12345677z"))
    for tiles, self_draw in product(hands, (True, False)):
        for place, win in enumerate(tiles):
            yield from splits(_hand(tiles[:place] + tiles[place + 1 :], (), win, self_draw))


def smallest_impossible(possible):
    """The combinations that no hand has, though it could have any part of them."""
    parts, level = set(), set(possible)
    while level:
        parts |= level
        level = {part for codes in level - {()} for part in _one_fewer(codes)} - parts
    larger = ((*part, code) for part in parts for code in SERIES if _may_follow(part, code))
    return {codes for codes in larger if codes not in parts and parts.issuperset(_one_fewer(codes))}


def _one_fewer(codes):
    return combinations(codes, len(codes) - 1)


def _may_follow(part, code):
    if not part or code == part[-1] == VALUE_HONOR:
        return True
    return code > part[-1] and SERIES[code] != SERIES[part[-1]]


def table_text(exclusions):
    order = list(SERIES).index
    rows = sorted((len(codes), sorted(map(order, codes))) for codes in exclusions)
    named = ([TABLE[place].code for place in places] for _, places in rows)
    for first, group in groupby(named, key=lambda codes: " ".join(codes[:-1])):
        for line in wrap(" ".join(codes[-1] for codes in group), 96 - len(first)):
            yield f"{first}: {line}"


if __name__ == "__main__":
    # Swapping suits brings any suited pair to characters.
    everything = possible_combinations(CHOWS + PUNGS, PAIRS[:9] + PAIRS[EAST:])
    print(*table_text(smallest_impossible(everything)), sep="\n")
