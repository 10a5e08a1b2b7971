"""Picking patterns and tapping horses. Values are worked out from the rules."""

import json

import pytest

from tests.counting.pickers import HttpPicker
from tests.support.sessions import new_session

pytestmark = pytest.mark.django_db


def opened(game, source="2", rules=None, kind="patterns", **query):
    return HttpPicker.at(new_session(game, rules=rules), kind, cell=f"{source}:1", **query)


@pytest.mark.parametrize(
    ("game", "bonus", "value"),
    [("malaysia_4p", "F2", 4), ("hong_kong", "F1", 4), ("malaysia_3p", "F2 cat rat", 5)],
)
def test_half_colour_and_a_dragon_pung_are_added_up(game, bonus, value):
    picker = opened(game).tap("pick:half_colour", "pick:dragon_pung")
    assert (picker.screen.pane, picker.screen.use) == ("bonus", None)
    used = picker.tap(*(f"bonus:{code}" for code in bonus.split())).screen.use
    assert used["value"] == value
    assert opened(game, counted=used["counted"]).screen.use == used


def test_common_patterns_come_first_and_none_is_missing():
    taps = [tap for tap in opened("zung_jung").screen.buttons if tap.startswith("pick")]
    assert (taps[:3], len(taps)) == (["pick:3.1", "pick:1.1", "pick:1.2"], 44)


def test_the_tables_own_values_apply_and_what_is_off_is_not_offered():
    picker = opened("malaysia_4p", rules={"patterns": {"half_colour": 3, "all_pungs": 0}})
    assert "pick:all_pungs" not in picker.screen.buttons
    assert picker.tap("pick:half_colour", "no_bonus").screen.use["value"] == 3


def test_a_pattern_replaces_its_series_and_greys_out_what_cannot_go_with_it():
    picker = opened("zung_jung").tap("pick:2.1.2", "pick:2.1.1", "pick:3.1", "pick:3.1")
    assert picker.screen.pressed("pick") == ["3.1", "2.1.1"]
    assert not picker.screen.buttons["pick:1.1"].enabled
    assert picker.screen.use["value"] == 60


def test_a_repeated_pattern_counts_up_and_then_comes_off():
    picker = opened("zung_jung")
    values = [picker.tap("pick:3.1").screen.use["value"] for _tap in range(5)]
    assert (values[:2], values[-1]) == ([10, 20], 1)


def test_a_pattern_brings_those_that_must_come_with_it_and_takes_them_away_again():
    picker = opened("zung_jung").tap("pick:3.2.2")
    assert (picker.screen.pressed("pick"), picker.screen.use["value"]) == (["3.1", "3.2.2"], 160)
    assert "Chicken hand" in picker.tap("pick:3.2.2").screen.words


@pytest.mark.parametrize(
    ("source", "winner", "pattern"),
    [
        ("0", 2, "9.4.1"),
        ("self", 2, "9.4.1"),
        ("self", 1, "9.3"),
        ("self", 1, "9.1.2"),
        ("2", 1, "9.2"),
    ],
)
def test_a_special_win_that_cannot_be_for_this_seat_or_source_is_prevented(source, winner, pattern):
    picker = opened("zung_jung", source, winner=winner)
    assert not picker.screen.buttons[f"pick:{pattern}"].enabled
    assert picker.send(f"pick:{pattern}").screen.use["value"] == 1


def test_a_pick_that_a_later_answer_rules_out_is_left_out_in_plain_sight():
    picker = opened("zung_jung", "").tap("pick:4.1", "pick:9.1.1")
    assert picker.screen.use is None
    assert picker.tap("source:2").screen.use["value"] == 30
    assert "Left out for now: “Final Draw” does not go with" in picker.screen.words
    assert picker.tap("pane:more", "source:self").screen.use["value"] == 40


def test_ping_hu_with_a_flower_is_chou_ping_hu():
    picker = opened("malaysia_4p").tap("pick:ping_hu", "bonus:F1")
    assert (picker.screen.use["value"], picker.screen.pressed("pick")) == (1, ["chou_ping_hu"])
    assert picker.tap("bonus:F1", "no_bonus").screen.use["value"] == 4
    assert not picker.tap("pick:ping_hu").screen.pressed("pick")


def test_a_limit_hand_needs_no_bonus_tiles_and_sets_its_flag():
    used = opened("malaysia_4p").tap("pick:thirteen_orphans").screen.use
    assert (used["value"], used["limit_hand"]) == (5, True)


def test_zung_jung_logs_the_capped_value():
    screen = opened("zung_jung").tap("pick:3.2.2", "pick:4.2.3", "pick:2.1.1").screen
    assert "Adds up to 360, above the limit of 320 points" in screen.words
    assert screen.use["value"] == 320


@pytest.mark.parametrize(("minimum", "value"), [(1, 6), (5, None)])
def test_bonus_tiles_do_not_lift_a_chicken_hand_to_the_minimum(minimum, value):
    picker = opened("zung_jung", rules={"bonus_tiles": True, "minimum": minimum})
    used = picker.tap("bonus:F1", "bonus:F2").screen.use
    assert (used and used["value"]) == value


def test_the_tiles_stay_unless_the_patterns_are_changed():
    used = opened("zung_jung", kind="tiles").type("123p 56789p 22p (777z) +4p").screen.use
    picker = opened("zung_jung", counted=used["counted"])
    assert (picker.screen.pressed("pick"), picker.screen.use) == (["3.1", "2.1.1", "7.1"], used)
    changed = picker.tap("pick:7.1").screen.use
    assert (changed["value"], "hand" in json.loads(changed["counted"])) == (50, False)
    assert picker.tap("pick:7.1").screen.use == used


def test_patterns_picked_in_the_first_release_reopen():
    picker = opened("zung_jung", counted=json.dumps({"hand": None, "patterns": ["3.1", "4.1"]}))
    assert picker.screen.use["value"] == 40


@pytest.mark.parametrize(
    ("rules", "said", "robbed"),
    [
        ({"horses_on_discard": True}, "From Raj", False),
        ({"robbed_kong_horses": True}, "Robbed Raj's kong", True),
    ],
)
def test_horses_are_offered_for_the_wins_in_which_they_count(rules, said, robbed):
    screen = opened("pao_ma", rules=rules, kind="horses").type("26m 1p 7z").screen
    assert (said in screen.words, screen.use["value"], screen.use["robbed_kong"]) == (
        True,
        3,
        robbed,
    )


def test_a_discard_is_not_quietly_turned_into_a_self_draw_for_its_horses():
    screen = opened("pao_ma", kind="horses").tap("add:2m").screen
    assert (screen.pane, screen.use) == ("source", None)


def test_a_missing_horse_is_pointed_out():
    screen = opened("pao_ma", "self", kind="horses").tap("add:2m", "add:6m").screen
    assert "Horses entered: 2. This table draws 4." in screen.words
