"""How fast hands are counted: `python -m tools.benchmarks.hands`. Exits 1 on a missed target."""

import sys
from itertools import combinations_with_replacement
from random import Random
from time import process_time

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig

import scoring
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.splits import groupings
from tests.scoring.hands.dealing import winning_hand

HANDS = 2000
PASSES = 7
MOST_RATIO = 0.8
MOST_FEI_MS = 50


def seconds(work, *arguments):
    """Processor time from a cold start: no suit's splits are remembered from earlier work."""
    groupings.cache_clear()
    start = process_time()
    work(*arguments)
    return process_time() - start


def closed_hand(rng):
    hand = winning_hand(rng, closed=True)
    return hand | {"concealed": format_tiles(sorted(parse_tiles(hand["concealed"])))}


def count_all(ruleset, hands):
    for hand in hands:
        scoring.count_hand(ruleset, hand)


def for_mahjong(hand):
    """The package's own input, made ahead of the clock. Riichi gives every hand a value."""
    tiles = parse_tiles(hand["concealed"] + hand["win"])
    numbered = [4 * tile + tiles[:place].count(tile) for place, tile in enumerate(tiles)]
    return sorted(numbered), numbered[-1], HandConfig(is_tsumo=hand["self_draw"], is_riichi=True)


def count_with_mahjong(hands):
    calculator = HandCalculator()
    for tiles, win, config in hands:
        if error := calculator.estimate_hand_value(tiles, win, config=config).error:
            raise ValueError(error)


def zung_jung_ratio():
    rng = Random(1)
    ours, theirs = [], []
    for _ in range(PASSES):
        # New hands for every pass, so that neither side can answer from memory.
        hands = [closed_hand(rng) for _ in range(HANDS)]
        ours.append(seconds(count_all, "zung_jung", hands))
        theirs.append(seconds(count_with_mahjong, [for_mahjong(hand) for hand in hands]))
    ratio = sum(ours) / sum(theirs)
    each = 1e6 / HANDS / PASSES
    print(f"Zung Jung: {sum(ours) * each:.0f} µs a hand; mahjong: {sum(theirs) * each:.0f} µs")
    print(f"Ratio: {ratio:.2f} (target: at most {MOST_RATIO})")
    return ratio


def worst_four_fei_ms():
    """Time the hands with the most splits. Honours make no chows, so those are all dots."""
    every = combinations_with_replacement(parse_tiles("123456789p"), 10)
    legal = [tiles for tiles in every if max(map(tiles.count, tiles)) <= 4]
    hardest = sorted(legal, key=lambda tiles: len(groupings(tiles, 4)))[-30:]
    hands = [
        {"concealed": format_tiles(tiles) + "jjj", "win": "j", "self_draw": True, "seat": "E"}
        for tiles in hardest
    ]
    slowest, tiles = max(
        (min(seconds(count_all, "malaysia_3p", [hand]) for _ in range(3)), hand["concealed"])
        for hand in hands
    )
    print(f"Worst four-fei hand, {tiles}j: {slowest * 1e3:.1f} ms (target: under {MOST_FEI_MS})")
    return slowest * 1e3


if __name__ == "__main__":
    met = [zung_jung_ratio() <= MOST_RATIO, worst_four_fei_ms() < MOST_FEI_MS]
    sys.exit(not all(met))
