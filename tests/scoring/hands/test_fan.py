"""Singapore and Hong Kong rules that the known cases seldom reach. Values are from the tables."""

import pytest

from scoring import RuleError, count_hand
from tests.scoring.hands.dealing import hand

OPEN = "234m 99p 567p (888s) (123p)"
TWO_KONGS = "234m 99p 567p (8888s) (1111p) zimo win_on_kong kong_on_kong"
GREEN = "234s 234s 666s 88s (666z)"
EIGHT = "F1 F2 F3 F4 S1 S2 S3 S4 flower_win"


def count(game, line, limit=13, **patterns):
    return count_hand(game, hand(line), {"limit": limit, "patterns": patterns})


@pytest.mark.parametrize(
    ("line", "patterns", "tai"),
    [
        ("55s (123m) (456m) (234p) (567p) zimo", {}, 0),
        ("11m 23m 456p (123m) (123m) +4m", {}, 0),
        ("11m 23m 456p (123m) (123s) +4m", {}, 4),
        ("123m 789s 33z 234p (567p)", {}, 4),
        ("123m 789s 33z 234p (567p) windW", {}, 0),
        ("123p 55p 789p 234p (567p) F3", {}, 5),
        (GREEN, {}, 3),
        (GREEN, {"all_green": 4}, 5),
        ("222s 333s 44s (666s) (888s)", {"all_green": 4}, 6),
        ("11m 33m 55m 77m 99m 33z 55z zimo cat", {"seven_pairs": 4}, 8),
        ("11m 99m 11p 99p 99s 33z 55z", {"seven_pairs": 4}, 4),
        ("234m 99p 567p 888s 123p zimo", {"concealed_hand": 0}, 0),
        ("234m 99p 567p [8888s] 123p zimo", {}, 1),
        (f"{OPEN} F3 zimo final_draw", {}, 1),
        (f"{OPEN} F3 zimo final_draw win_on_flower", {"win_on_flower": 2}, 2),
        (TWO_KONGS, {"kong_on_kong": 0}, 1),
        (TWO_KONGS, {"kong_on_kong": 2}, 3),
        ("111z 22z 234p (333z) (444z)", {}, 5),
        ("222m 555p 777s 333z 99p", {}, 2),
    ],
)
def test_singapore_adds_up_tai(line, patterns, tai):
    counted = count("malaysia_4p", line, **patterns)
    assert (counted.value, counted.limit_hand) == (tai, False)


@pytest.mark.parametrize(
    "line", [TWO_KONGS, EIGHT, f"{EIGHT} zimo", "234m 99p 567p 888s 123p zimo earth"]
)
def test_a_singapore_limit_hand_is_worth_the_limit(line):
    counted = count("malaysia_4p", line, limit=7)
    assert (counted.value, counted.uncapped, counted.limit_hand) == (7, 7, True)


def test_adding_up_to_the_limit_is_not_a_limit_hand():
    counted = count("malaysia_4p", "222p 77p 555p (333p) (999p)", limit=5)
    assert (counted.value, counted.uncapped, counted.limit_hand) == (5, 8, False)
    assert counted.applied_limit == "cap"


def test_any_malaysian_pattern_can_be_made_a_limit_hand():
    assert count("malaysia_4p", GREEN, all_green=99).limit_hand


@pytest.mark.parametrize(
    ("line", "patterns", "faan"),
    [
        (f"{OPEN} F1 F2 F3 F4 S2", {}, 3),
        (f"{TWO_KONGS} F3", {}, 9),
        (f"{TWO_KONGS} F3", {"kong_on_kong": 0}, 2),
        ("222m 555p 777s 333z 99p F3", {}, 8),
        ("222m 555p 777s 99p 333z F3", {}, 4),
        ("222m 555p 777s 333z 99p F3", {"four_concealed_pungs": 0}, 4),
        ("111z 33z 234p (222z) (444z) F3", {}, 9),
        ("333z 44z 555z (111z) (777z) F2 zimo", {}, 12),
        ("1112345678999p 5p zimo", {}, 12),
        ("1112345678999p 5p F3", {"nine_gates": 5}, 8),
        ("234m 99p 567p 888s 123p zimo heaven seatE", {}, 15),
        ("111z 222z 55z (333z) (444z) F3", {}, 13),
        (f"{EIGHT} zimo", {}, 8),
    ],
)
def test_hong_kong_adds_up_faan(line, patterns, faan):
    counted = count("hong_kong", line, **patterns)
    assert (counted.uncapped, counted.value, counted.limit_hand) == (faan, min(faan, 13), False)


def test_a_shape_that_is_turned_off_does_not_win():
    with pytest.raises(RuleError, match="worth 0"):
        count("hong_kong", "19m 19p 19s 1234567z 7z", thirteen_orphans=0)
    with pytest.raises(RuleError, match="do not win"):
        count("hong_kong", "F1 F2 F3 F4 S1 S2 S3 zimo flower_win", flower_win=0)
