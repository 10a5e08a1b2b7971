"""Each pattern against the published table, and the fei search against brute force."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from scoring import RuleError, count_hand
from scoring.hands.counter import HandRules
from scoring.hands.malaysia_3p import COUNTER
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.reading import read_hand
from scoring.hands.splits import splits
from scoring.hands.tiles import FEI
from tests.scoring.hands.dealing import hand, scored, winning_groups

# Dots with honours, 1 fan, and nothing else. South gets nothing for flower 1.
BARE = "123p 33z 567p (999p) (234p)"
BASE = f"{BARE} F1"
KONG = "123p 33z 567p (9999p) (234p) F1 zimo win_on_kong"
CLOSED = "123p 33z 567p 999p 234p F1"
HOUSE = {"no_fei": 1, "concealed_hand": 1, "self_draw": 1}

FAN = [
    ("half_colour", BASE, 1),
    ("face", f"{BASE} face1 face3", 3),
    ("animal", f"{BASE} cat rooster", 3),
    ("laid_fei", f"{BASE} fei1 fei2", 3),
    ("own_flower", f"{BASE} F2", 2),
    ("own_season", f"{BASE} S3 seatW", 2),
    ("number_four", f"{BASE} F4 S4", 3),
    ("all_faces", f"{BASE} face1 face2 face3 face4", 6),
    ("all_animals", f"{BASE} cat rat rooster centipede", 6),
    ("all_flowers", f"{BASE} F2 F3 F4", 4),
    ("all_seasons", f"{BASE} S1 S2 S3 S4", 4),
    ("dragon_pung", "123p 33z 567p (555z) (777z) F1", 3),
    ("north_pung", "123p 33z 567p (444z) (234p) F1", 2),
    ("east_pung", "123p 33z 567p (111z) (234p) F1", 2),
    ("east_pung", "123p 33z 567p (111z) (234p) F2 seatE", 3),
    ("seat_wind", "123p 33z 567p (222z) (234p) F1", 2),
    ("half_colour", "123p 11z 567p (333z) (234p) F1 windW", 1),
    ("full_colour", "123p 88p 567p (999p) (234p) F1", 3),
    ("all_chows", "123p 88p 567p (789p) (234p) F1", 4),
    ("half_colour", "123p 33z 567p (789p) (234p) F1", 1),
    ("all_pungs", "111p 33z 555p (999p) (222p) F1", 3),
    ("small_three_dragons", "123p 55z 567p (666z) (777z) F1", 6),
    ("seven_pairs", "11p 33p 44p 77p 99p 33z 55z F1", 2),
    ("win_on_flower", f"{BASE} zimo win_on_flower", 2),
    ("win_on_kong", KONG, 2),
    ("robbing_kong", f"{BASE} robbing_kong", 2),
    ("half_colour", f"{CLOSED} zimo", 1),
    ("all_pungs", "111p 555p 999p 333z 44z F1", 3),
    ("full_colour", "1112345678999p 5p F1", 3),
]
LIMIT_HANDS = {
    "no_bonus": BARE,
    "all_bonus": f"{BASE} F2 F3 F4 S1 S2 S3 S4 cat rat rooster centipede face1 face2 face3 face4",
    "four_fei": "12p j 33z 56p j (99pj) (234p) F1 fei1",
    "big_four_winds": "111z 99p 222z (333z) (444z) F1",
    "small_four_winds": "123p 11z 222z (333z) (444z) F1",
    "big_three_dragons": "123p 99p 555z (666z) (777z) F1",
    "all_honours": "11z 22z 33z 44z 55z 66z 77z F1",
    "four_kongs": "33z (1111p) (2222p) (5555p) [9999p] F1",
    "four_concealed_pungs": "111p 555p 999p 33z [7777p] F1 zimo",
    "nine_gates": "11p j 2345678999p 5p F1 zimo",
    "kong_on_kong": "123p 33z 567p (9999p) (8888p) F1 zimo win_on_kong kong_on_kong",
    "heaven": f"{CLOSED} zimo heaven seatE",
    "earth": f"{CLOSED} earth",
    "final_draw": f"{BASE} zimo final_draw",
    "final_discard": f"{BASE} final_discard",
    "fei_win": "zimo fei_win",
}


@pytest.mark.parametrize(("code", "line", "fan"), FAN)
def test_a_pattern_is_worth_its_fan(code, line, fan):
    counted = count_hand("malaysia_3p", hand(line))
    assert (counted.value, counted.limit_hand) == (fan, False)
    assert code in dict(scored(counted))


@pytest.mark.parametrize(("code", "line"), LIMIT_HANDS.items())
def test_a_limit_hand_is_worth_the_limit(code, line):
    counted = count_hand("malaysia_3p", hand(line))
    assert (counted.value, counted.limit_hand, scored(counted)) == (10, True, [(code, 10)])


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        (BASE, ["no_fei"]),
        (f"{BASE} fei1", ["laid_fei"]),
        ("12p j 33z 567p 999p 234p F1", ["concealed_hand"]),
        ("123p 33z 567p (99pj) (234p) F1 zimo", ["self_draw"]),
    ],
)
def test_patterns_worth_nothing_count_where_the_house_says_so(line, codes):
    counted = count_hand("malaysia_3p", hand(line), {"patterns": HOUSE})
    assert scored(counted) == sorted((code, 1) for code in [*codes, "half_colour"])


def test_every_pattern_is_tested():
    assert {code for code, _, _ in FAN} | {*LIMIT_HANDS, *HOUSE} == set(COUNTER.patterns)


def test_earth_is_also_won_on_ones_own_first_draw():
    assert count_hand("malaysia_3p", hand(f"{CLOSED} zimo earth")).limit_hand


@pytest.mark.parametrize("line", ["1111335577p112zj F3", "1111p 3333p 55p 13z jj F3"])
def test_four_alike_are_two_of_seven_pairs(line):
    assert "seven_pairs" in dict(scored(count_hand("malaysia_3p", hand(line))))


def test_the_house_rule_says_how_many_fei_there_are():
    five = hand("jjj 99p 567p (88pj) (123p) fei5")
    assert scored(count_hand("malaysia_3p", five, {"fei_tiles": 8})) == [("four_fei", 10)]
    for line in ("jjj 99p 567p (888p) (123p) F1", "zimo fei_win"):
        with pytest.raises(RuleError, match=r"only 2 fei|not played"):
            count_hand("malaysia_3p", hand(line), {"fei_tiles": 2})


def test_the_sets_show_what_each_fei_stands_for():
    counted = count_hand("malaysia_3p", hand("123p 55z 66z j 77z j (46pj) F1"))
    stood_for = [group.tiles[place] for group in counted.sets for place in group.fei]
    assert format_tiles(sorted(stood_for)) in ("5p56z", "5p57z", "5p67z")
    assert counted.value == 6


def test_a_fei_may_stand_for_a_tile_whose_four_copies_are_in_the_hand():
    assert count_hand("malaysia_3p", hand("123p 33z 56p j (7777p) (999p) F1")).value == 1
    assert count_hand("malaysia_3p", hand("123p 33z 89p j (7777p) (111p) F1")).value == 1


RULES = HandRules(limit=13, patterns={"four_fei": 0})
KIT = COUNTER.kit(RULES)


def dealt_with_fei(rng, fei):
    tiles = parse_tiles("".join(tile for group in winning_groups(rng, "p") for tile in group))
    if rng.random() < 0.2:
        tiles = rng.sample(KIT.tiles[:-1], 7) * 2
    melds = []
    if len(set(tiles[:3])) == 1 and rng.random() < 0.5:
        melds, tiles = [{"kind": "pung", "tiles": format_tiles(tiles[:3])}], tiles[3:]
    rng.shuffle(tiles)
    if rng.random() < 0.4:  # Often no longer a win.
        tiles[-1] = rng.choice([tile for tile in KIT.tiles[:-1] if tile not in tiles])
    return hand("F1") | {
        "concealed": format_tiles(tiles[fei:-1] + [FEI] * fei),
        "win": format_tiles(tiles[-1:]),
        "melds": melds,
        "self_draw": rng.random() < 0.5,
    }


def by_brute_force(given):
    """Put every choice of real tiles in the fei's place, and split with no jokers."""
    held = read_hand(given, KIT)
    real = [tile for tile in held.concealed if tile != FEI]
    choices = combinations_with_replacement(KIT.tiles[:-1], len(held.concealed) - len(real))
    hands = (held._replace(concealed=tuple(sorted([*real, *choice]))) for choice in choices)
    return [split for candidate in hands for split in splits(candidate)]


@pytest.mark.parametrize(("fei", "hands"), [(1, 150), (2, 80), (3, 40), (4, 15)])
def test_the_fei_search_agrees_with_brute_force(fei, hands):
    rng = Random(fei)
    for _ in range(hands):
        given = dealt_with_fei(rng, fei)
        readings = by_brute_force(given)
        searched = splits(read_hand(given, KIT))
        assert {tuple(sorted(s.groups)) for s in searched} == {
            tuple(sorted(s.groups)) for s in readings
        }
        if readings:
            best = max(counted.value for counted in COUNTER.score(readings, RULES))
            counted = COUNTER.count(given, RULES)
            assert counted.value == best
            assert sum(len(group.fei) for group in counted.sets) == fei
        else:
            with pytest.raises(RuleError):
                COUNTER.count(given, RULES)
