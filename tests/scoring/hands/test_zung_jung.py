"""Zung Jung's limits and bonus tiles, and picking patterns without tiles."""

from collections import Counter
from functools import reduce
from operator import and_
from random import Random

import pytest

from scoring import RuleError, count_hand
from scoring.hands.counter import HandRules
from scoring.hands.zung_jung import COUNTER
from scoring.hands.zung_jung_picks import (
    CATEGORIES,
    COMMON_FIRST,
    EXCLUSIONS,
    IMPLIED,
    category,
    count_picked,
)
from tests.scoring.hands.census import possible_combinations, smallest_impossible
from tests.scoring.hands.dealing import hand, scored, winning_hand

BONUS = {"bonus_tiles": True}


def pick(codes):
    return count_picked({"patterns": codes.split()}, HandRules())


def test_all_44_patterns_have_a_category_and_a_place_in_the_order():
    assert len(COUNTER.patterns) == 44
    assert sorted(COMMON_FIRST) == sorted(COUNTER.patterns)
    assert {category(code) for code in COUNTER.patterns} == set(CATEGORIES)


def test_bonus_tiles_stand_outside_the_patterns_the_limit_and_the_minimum():
    gates = count_hand("zung_jung", hand("1112345678999m 5m F2 S1"), BONUS)
    assert (gates.value, scored(gates)) == (486, [("2.2", 480)])
    chicken = count_hand("zung_jung", hand("456m 66z 234s (567s) (111p) F2 S2"), BONUS)
    assert (chicken.value, chicken.towards_minimum, chicken.patterns) == (8, 0, ())


@pytest.mark.parametrize(
    ("codes", "value", "limit"),
    [
        ("", 1, None),
        ("1.3 1.1", 10, None),
        ("2.1.2 2.1.1", 80, None),
        ("3.1 3.2.2 3.1 3.1", 160, None),
        ("4.2.3 4.1 1.2 2.1.2 7.2.2", 320, "cap"),
        ("3.3.4 3.4 4.1", 400, "listed"),
    ],
)
def test_picked_patterns_add_up_by_the_rules(codes, value, limit):
    assert (pick(codes).value, pick(codes).applied_limit) == (value, limit)


def test_picked_patterns_take_bonus_tiles_only_where_they_count():
    picks = {"patterns": ["1.1"], "bonus": ["F2", "S1"], "seat": "S"}
    assert count_picked(picks, HandRules(bonus_tiles=True)).value == 11
    with pytest.raises(RuleError, match="not played"):
        count_picked(picks, HandRules())


@pytest.mark.parametrize(
    "codes",
    [
        *("1.1 4.1", "1.3 3.1", "1.2 10.2", "2.1.2 6.1", "10.1 8.1.3", "9.4.1 4.3.1", "9.2 9.3"),
        *("3.1 3.1 7.1", "1.2 4.1 4.2.1", "3.1 3.1 3.1 3.1 3.1"),
    ],
)
def test_patterns_that_no_hand_has_together_are_refused(codes):
    with pytest.raises(RuleError, match="No hand has all of these"):
        pick(codes)


@pytest.mark.parametrize("picks", [None, {"patterns": "1.1"}, {"patterns": ["11"]}, {"x": 1}])
def test_junk_picks_are_refused(picks):
    with pytest.raises(RuleError):
        count_picked(picks, HandRules())


def test_the_patterns_of_any_real_hand_can_be_picked_for_the_same_value():
    rng = Random(1)
    for _ in range(3000):
        counted = count_hand("zung_jung", winning_hand(rng))
        assert pick(" ".join(pattern.code for pattern in counted.patterns)).value == counted.value


@pytest.mark.slow
def test_the_exclusions_and_implied_patterns_are_exactly_what_the_census_finds():
    possible = possible_combinations()
    assert {tuple(sorted(codes)) for codes in EXCLUSIONS} == smallest_impossible(possible)
    for code in COUNTER.patterns:
        always = reduce(and_, (Counter(codes) for codes in possible if code in codes))
        assert always == Counter([code, *IMPLIED.get(code, ())])
