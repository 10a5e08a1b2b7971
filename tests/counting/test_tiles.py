"""The tile picker, through the taps that its form offers. Values are worked out from the rules."""

import json

import pytest
from django.test import Client
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.rulesets import RULESETS, read_game
from tests.counting.pickers import HTMX, HttpPicker
from tests.counting.ways_to_enter import add, claim, codes
from tests.support.sessions import new_session, stored, win

pytestmark = pytest.mark.django_db

HALF_COLOUR = "123p 56789p 22p (777z) +4p"
SOUTH_PUNG = "123m 456p 789s 55s (222z)"
FOUR_PUNGS = "222m 555p 888s 333s 99m"


def opened(game="malaysia_4p", source="2", rules=None, **query):
    return HttpPicker.at(new_session(game, rules=rules), cell=f"{source}:1", **query)


def with_singles(picker, text):
    for word in text.split():
        for tile in codes(word):
            add(picker, tile)
    return picker


def counted(line, game="malaysia_4p", source="2", rules=None):
    """With no bonus tile but those in the line."""
    picker = opened(game, source, rules).type(line)
    return picker.tap("no_bonus") if picker.screen.pane == "bonus" else picker


def test_an_open_hand_entered_tile_by_tile_is_asked_about_its_claims():
    picker = with_singles(opened(source="self"), "123m 456p 678s 777z 99p")
    assert (picker.screen.pane, picker.screen.use) == ("claimed", None)
    claim(picker, "pung", ["7z"] * 3)
    assert (picker.screen.pane, picker.screen.use) == ("bonus", None)
    assert picker.tap("bonus:F2", "bonus:cat").screen.use["value"] == 3


@pytest.mark.parametrize(
    ("game", "source", "value"),
    [("hong_kong", "2", 3), ("zung_jung", "2", 30), ("malaysia_4p", "self", 2)],
)
def test_claimed_pungs_entered_tile_by_tile_are_not_concealed(game, source, value):
    picker = with_singles(opened(game, source), FOUR_PUNGS)
    for tile in ("2m", "5p", "8s"):
        claim(picker, "pung", [tile] * 3)
    if game != "zung_jung":
        picker.tap("bonus:F1")
    assert (picker.screen.use["value"], picker.screen.use["limit_hand"]) == (value, False)


def test_a_forgotten_claim_can_be_marked_when_a_hand_is_reopened():
    used = opened("hong_kong").type(f"{FOUR_PUNGS} F1").tap("no_claims", "win:9m")
    assert used.screen.use["value"] == 8
    picker = opened("hong_kong", counted=used.screen.use["counted"])
    assert len(picker.screen.sets("claim")) == 4
    claim(picker, "pung", ["5p"] * 3)
    assert picker.screen.use["value"] == 3


def test_a_set_can_be_claimed_and_unclaimed_before_the_hand_is_whole():
    picker = with_singles(opened(), "3p 1p 9s 2p")
    claim(picker, "chow", codes("123p"))
    ((unclaim, _tiles),) = picker.screen.sets("unclaim")
    assert not picker.tap(unclaim).screen.sets("unclaim")


def test_a_claimed_set_that_is_not_the_one_drawn_can_be_chosen():
    picker = opened("zung_jung", "self").tap("shape:pung", "add:1m", "add:2m", "add:3m")
    picker.tap("shape:chow", "add:5p", "add:9s")
    claim(picker, "chow", codes("123m"))
    # Three Identical Sequences, and All Sequences.
    assert picker.screen.use["value"] == 125


@pytest.mark.parametrize("order", ["7777z 123m 456p 678s 99p", "123m 456p 678s 99p 7777z"])
def test_four_singles_are_a_kong(order):
    picker = with_singles(opened("zung_jung"), order)
    claim(picker, "kong", ["7z"] * 4)
    # Value Honor and One Kong.
    assert picker.screen.use["value"] == 15


def test_a_pung_is_made_a_kong_in_two_taps():
    picker = counted("123m 456p 678s 99p (777z)", "zung_jung")
    seven = next(tap for tap, tile in picker.screen.tiles.items() if tile == "7z")
    assert picker.tap(seven, "kong:7z").screen.use["value"] == 15


def test_it_asks_which_four_are_the_kong_when_either_could_be():
    picker = with_singles(opened("zung_jung"), "1111m 23m 4444m 567p 99s")
    assert (picker.screen.pane, picker.screen.use) == ("kong", None)
    assert picker.tap("kong:4m").screen.pane == "claimed"


def test_a_tile_is_replaced_or_removed_in_two_taps():
    picker = counted(HALF_COLOUR)
    nine = next(tap for tap, tile in picker.screen.tiles.items() if tile == "9p")
    assert "9p" not in picker.tap(nine, "add:6p").screen.tiles.values()
    assert picker.screen.use["value"] == 3
    assert "13 of 14" in picker.tap("select:0", "remove").screen.words


def test_a_set_stays_claimed_only_while_it_is_a_set():
    picker = opened().type("(234p)").tap("select:0", "add:5p")
    assert [tiles for _tap, tiles in picker.screen.sets("unclaim")] == [codes("345p")]
    assert not picker.tap("select:0", "add:9s").screen.sets("unclaim")


def test_none_claimed_is_asked_again_once_the_tiles_have_changed():
    picker = opened("hong_kong").type("123p 456p 789p 777z 11z F1").tap("no_claims")
    assert picker.screen.use
    assert picker.tap("select:0", "add:4p").screen.pane == "claimed"


def test_the_winning_tile_is_asked_again_once_the_tiles_have_changed():
    picker = counted("13m 456p 678s 99p (234s) +2m")
    assert "Chicken hand" in picker.screen.words
    nines = [tap for tap, tile in picker.screen.tiles.items() if tile == "9p"]
    assert picker.tap(nines[0], "add:1p", nines[1], "add:1p").screen.pane in ("claimed", "win")


def test_a_wait_adds_one_tile_whatever_the_keys_would_add():
    picker = opened("zung_jung", "self").tap("shape:pair", "add:1m", "add:1m", "add:3p", "add:5p")
    picker.tap("add:7s", "add:1z", "add:2z", "select:13", "remove")
    assert "13 of 14" in picker.screen.words
    assert picker.tap("wait:2z").screen.use["value"] == 30


def test_special_wins_that_the_seat_rules_out_are_not_offered_for_an_unfinished_hand():
    buttons = opened(source="").tap("pane:more", "pane:special").screen.buttons
    assert ("flag:heaven" in buttons, "flag:earth" in buttons) == (False, True)


def test_a_second_tap_on_the_last_key_does_not_spoil_the_hand():
    picker = opened().tap("add:1p", "add:4p", "add:7p", "add:7z").send("add:9p", "add:9p")
    assert len(picker.screen.tiles) == 14
    assert "The hand is full" in picker.screen.words


def test_a_fifth_copy_is_greyed_out():
    picker = opened().tap("shape:kong", "add:3p", "shape:chow")
    assert [picker.screen.buttons[f"add:{n}p"].enabled for n in "1234"] == [False] * 3 + [True]
    assert picker.tap("back").screen.buttons["add:3p"].enabled


@pytest.mark.parametrize(("fei_tiles", "most"), [(4, 4), (8, 8), (2, 2)])
def test_the_house_rule_says_how_many_fei_go_in(fei_tiles, most):
    picker = opened("malaysia_3p", rules={"fei_tiles": fei_tiles}).tap(*["add:j"] * most)
    assert not picker.screen.buttons["add:j"].enabled


def test_three_players_may_repeat_a_pair():
    assert "Seven pairs" in counted("1111335577p112zj F3", "malaysia_3p").screen.words


def test_hong_kongs_seven_pairs_are_not_also_a_concealed_hand():
    picker = counted("1133m5577p2299s4z +4z", "hong_kong", rules={"patterns": {"seven_pairs": 4}})
    assert picker.screen.use["value"] == 5


def test_the_winners_fei_include_those_laid_down():
    line = "123456789p 2pj (77zj) fei1 cat rat face1"
    assert counted(line, "malaysia_3p").screen.use["fei"] == 3


def test_a_claimed_chow_with_two_fei_is_not_taken_for_a_pung():
    picker = opened("malaysia_3p").type("123p 456p 789p 22p 5pjj cat rat")
    claim(picker, "chow", ["5p", "j", "j"])
    used = opened("malaysia_3p", counted=picker.screen.use["counted"]).screen
    assert "All chows" in used.words
    assert used.use["value"] == 6


def test_four_fei_win_at_once_with_no_other_tile():
    used = opened("malaysia_3p", "self").tap("pane:more", "pane:special", "flag:fei_win").screen.use
    assert (used["limit_hand"], used["fei"]) == (True, 4)


def test_flowers_that_win_at_once_are_asked_for_until_there_are_enough():
    picker = opened("hong_kong", "self").tap("pane:more", "pane:special", "flag:flower_win")
    picker.tap(*(f"bonus:{code}" for code in ("F1", "F2", "F3", "F4", "S1", "S2")))
    assert "at least seven" in picker.screen.words
    assert picker.tap("bonus:S3").screen.use["value"] == 3


def test_a_special_win_that_no_longer_applies_is_left_out_and_comes_back():
    picker = counted(f"{HALF_COLOUR} final_draw", source="self")
    assert picker.screen.use["value"] == 4
    picker.tap("pane:more", "source:2")
    assert "Left out for now: “Won on the last tile” needs a self-draw." in picker.screen.words
    assert picker.screen.use["value"] == 3
    assert picker.tap("pane:more", "source:self").screen.use["value"] == 4


def test_only_special_wins_that_could_be_true_are_offered():
    buttons = counted(HALF_COLOUR, source="self").tap("pane:special").screen.buttons
    assert [tap for tap in buttons if "flag" in tap] == ["flag:final_draw", "flag:flower_win"]


def test_nothing_is_asked_of_a_hand_that_no_answer_could_change_until_that_changes():
    used = opened("hong_kong", "self").type("123p 456p 789p 234p 55p").screen.use
    assert (used["value"], json.loads(used["counted"])["unasked"]) == (
        8,
        ["claimed", "win", "bonus"],
    )
    elsewhere = opened("hong_kong", "self", {"limit": 13}, counted=used["counted"])
    assert (elsewhere.screen.pane, elsewhere.screen.use) == ("claimed", None)


def test_the_source_is_asked_for_and_cannot_be_the_winner():
    picker = opened(source="1").type(HALF_COLOUR)
    offered = [tap for tap in picker.screen.buttons if tap.startswith("source")]
    assert (offered, picker.screen.use) == (
        ["source:self", "source:0", "source:2", "source:3"],
        None,
    )


def test_each_reason_has_its_value_and_its_meaning_and_the_limit_is_named():
    screen = counted(f"{HALF_COLOUR} cat rat rooster").screen
    assert "3 × Animal 动物 3 Each cat, rat, rooster or centipede. Dragon pung" in screen.words
    assert "Adds up to 6, above the limit of 5 tai 5 tai" in screen.words
    assert screen.use["value"] == 5


def test_a_table_that_pays_more_above_the_limit_is_told_the_whole_sum():
    line = "123456789p 55p (123p) cat rat rooster centipede face1 face2 face3"
    assert counted(line, "malaysia_3p", rules={"burst": "above_limit"}).screen.use["value"] == 12
    assert counted(line, "malaysia_3p").screen.use["value"] == 10


def test_a_count_can_be_logged_as_it_is():
    used = counted(HALF_COLOUR).screen.use
    logged = new_session(rounds=[[win(1, 2, used["value"], **json.loads(used["counted"]))]])
    assert stored(logged).sheet.totals == (-4, 16, -8, -4)


def test_house_rules_are_used():
    assert counted(HALF_COLOUR, rules={"patterns": {"half_colour": 3}}).screen.use["value"] == 4


def test_the_seat_is_that_of_the_round_being_counted():
    session = new_session(rounds=[[win(1, 2, 1)], [win(0, 2, 1)]])
    first, second, _now = (played.ref for played in stored(session).sheet.rounds)

    def words(**where):
        return HttpPicker.at(session, cell="2:1", **where).type(f"{SOUTH_PUNG} F3").screen.words

    assert "Seat wind pung" in words(round=first)
    assert "East seat" in words(round=second, insert=1)
    assert "North seat" in words()
    assert "Seat wind pung" not in words()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("123p", "3 of 14"),
        ("13579m 13579p 1357s", "do not make four sets"),
        ("11111m 234567p 999s", "only four"),
        ("123456789p 123456m", "too many tiles"),
        ("(124m)", "is not a chow"),
        ("12x", "is not a tile"),
        ("1m" * 30, "more than 20"),
    ],
)
def test_an_unfinished_or_impossible_hand_gets_words_and_no_value(line, said):
    screen = opened().type(line).screen
    assert (said in screen.words, screen.use) == (True, None)


def test_a_hand_under_the_minimum_is_shown_but_cannot_be_used():
    screen = counted("123m 456p 789s 55s (111p)", "hong_kong").screen
    assert "under the table's minimum of 3 faan" in screen.words
    assert ("Total 1 faan" in screen.words, screen.use) == (True, None)


def test_thirteen_tiles_show_the_waits_and_their_values_once_nothing_is_open():
    picker = opened().type("123m 456p 55s 77z (789s)")
    assert [tap for tap in picker.screen.buttons if "wait" in tap] == ["wait:5s", "wait:7z"]
    assert "1 tai" not in picker.screen.words
    picker.tap("pane:more", "pane:bonus", "no_bonus")
    assert "0 tai Under the minimum 1 tai" in picker.screen.words
    assert json.loads(picker.tap("wait:7z").screen.use["counted"])["hand"]["win"] == "7z"


def test_a_cleared_or_typed_over_hand_can_be_brought_back():
    picker = counted(HALF_COLOUR)
    used = picker.screen.use
    assert not picker.tap("pane:more", "clear").screen.tiles
    assert picker.tap("restore").screen.use == used
    assert picker.type("123m").tap("pane:more", "restore").screen.use == used


@pytest.mark.parametrize("text", ["{", "[]", "3", '{"hand": {"concealed": 3}}', "[" * 5000])
def test_an_unreadable_count_opens_an_empty_picker(text):
    screen = opened(counted=text).screen
    assert (screen.tiles, "add:1m" in screen.buttons) == ({}, True)


@pytest.mark.parametrize("where", [{"winner": ""}, {"winner": 7}, {"round": "x"}, {"round": 99}])
def test_a_winner_or_round_that_is_not_there_is_refused(where):
    assert opened(**where).response.status_code == 400


def test_a_game_has_only_its_own_pickers():
    assert HttpPicker.at(new_session(), "horses").response.status_code == 404


def test_a_fragment_opened_directly_leads_to_the_board():
    token = new_session().token
    assert Client().get(reverse("picker", args=[token, "tiles"])).url == f"/s/{token}/"


def test_names_stay_text():
    picker = HttpPicker.at(new_session(players=["<i>Al</i>", "<i>Bo</i>", "Cy", "Di"]))
    assert "From <i>Al</i>" in picker.tap("pane:more").screen.words
    assert "<i>Al" not in picker.response.text


WORDS = "123m 456p 789p 11z 777z j 5p (123p) (11z) [1111p] [] (jjj) +4p F1 fei1 cat heaven fei_win"
TAPS = """add:1p add:j add:9x wait:5p back drop:1p select:0 select:3 select:x remove kong:7z kong:j
    claim:pung:0.1.2 claim:chow:0.1.2 claim:kong:0.1.2.3 claim: unclaim:0.1.2 no_claims win:5p win:
    bonus:fei2 bonus:x no_bonus flag:flower_win flag:robbing_kong source:self source:2 pick:3.1
    pick:ping_hu pick:heaven kind:patterns kind:tiles kind:horses shape:kong shape:x pane:more
    pane:sets pane:special offer:pick=x
    pane:keys pane:win pane:bonus clear restore resume:hand=( type:123p x"""


@settings(max_examples=150)
@given(
    code=st.sampled_from([code for code, game in RULESETS.items() if game.pickers]),
    start=st.sampled_from(
        ["", "123456789p 777z 11z", "1111p 23p 4444p 567p 99p", "jj 123456789p 77z"]
    ),
    words=st.lists(st.sampled_from(WORDS.split()), max_size=2),
    taps=st.lists(st.sampled_from(TAPS.split()), max_size=6),
)
def test_no_draft_and_no_taps_break_a_picker(code, start, words, taps):
    query = {"game": code, "hand": " ".join([start, *words]), "tap": taps, "source": "self"}
    query |= {"kind": read_game(code).pickers[0]}
    assert Client().get("/count/", query, headers=HTMX).status_code in (200, 422)
