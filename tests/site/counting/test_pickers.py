import json

import pytest
from django.test import Client
from django.urls import reverse

from tests.cast import new_session, stored, win
from tests.site.counting.pages import HTMX, attribute, detail, words

pytestmark = pytest.mark.django_db

HALF_COLOUR = "123p 56789p 22p (777z) +4p"
SOUTH_PUNG = "123m 456p 789s 55s (222z)"
CHICKEN = "123m 456p 789s 55s (111p)"


def get(name, session, kind, **fields):
    url = reverse(name, args=[session.token, kind])
    return Client().get(url, {"winner": 1, **fields}, headers=HTMX)


def opened(session, kind="tiles", **fields):
    return get("picker", session, kind, **fields)


def answer(session, hand="", kind="tiles", **fields):
    fields = {"hand": hand, "source": "2", "no_bonus": "on"} | fields
    return get("picker_answer", session, kind, **{k: v for k, v in fields.items() if v is not None})


def test_a_count_gives_its_reasons_and_can_be_logged_as_it_is():
    response = answer(new_session(), HALF_COLOUR)
    assert "3 tai Dragon pung 三元牌 1 Half colour 混一色 2" in words(response)
    told = detail(response)
    assert (told["source"], told["value"], told["fei"]) == ("2", 3, None)
    logged = new_session(rounds=[[win(1, 2, told["value"], **json.loads(told["counted"]))]])
    assert stored(logged).sheet.totals == (-4, 16, -8, -4)


def test_the_seat_is_that_of_the_round_being_corrected():
    session = new_session(rounds=[[win(1, 2, 1)]])
    first = stored(session).sheet.rounds[0].ref
    assert detail(answer(session, SOUTH_PUNG, round=first))["words"] == "Seat wind pung"
    assert "0 tai" in words(answer(session, SOUTH_PUNG))


def test_house_rules_are_used():
    session = new_session(rules={"patterns": {"half_colour": 3}})
    assert detail(answer(session, HALF_COLOUR))["value"] == 4


def test_a_sum_above_the_limit_is_shown_capped_and_logged_whole():
    response = answer(new_session(), HALF_COLOUR + " cat rat rooster")
    assert "5 tai The patterns add up to 6" in words(response)
    assert detail(response)["value"] == 6


def test_zung_jung_logs_the_capped_value():
    picks = ["3.2.2", "3.1", "3.1", "3.1", "4.2.3", "4.1", "2.1.1", "1.2"]
    response = answer(new_session("zung_jung"), kind="patterns", pick=picks)
    assert "320 points The patterns add up to 360" in words(response)
    assert detail(response)["value"] == 320


def test_the_running_total_does_not_wait_for_the_source():
    response = answer(new_session("zung_jung"), kind="patterns", pick="4.1", source=None)
    assert "30 points Say how the hand was won." in words(response)
    assert detail(response) is None


def test_a_limit_hand_sets_its_flag():
    told = detail(answer(new_session(), "19m 19p 19s 1234567z 7z"))
    assert (told["value"], told["limit_hand"]) == (5, True)


def test_eight_flowers_win_with_no_other_tile():
    told = detail(answer(new_session(), "F1 F2 F3 F4 S1 S2 S3 S4 flower_win"))
    assert told["limit_hand"]


def test_the_winners_fei_include_those_laid_down():
    hand = "123456789p 2pj (77zj) fei1 cat rat face1"
    assert detail(answer(new_session("malaysia_3p"), hand))["fei"] == 3


@pytest.mark.parametrize(
    ("hand", "fields", "said"),
    [
        (HALF_COLOUR, {"no_bonus": None}, "bonus tiles"),
        (HALF_COLOUR, {"source": None}, "how the hand was won"),
        (HALF_COLOUR, {"source": "1"}, "how the hand was won"),
        (HALF_COLOUR, {"unanswered": "win"}, "winning tile"),
        (HALF_COLOUR, {"unanswered": "claimed"}, "claimed"),
        (HALF_COLOUR + " final_draw", {}, "needs a self-draw"),
        ("123p", {}, "3 of 14"),
        ("13579m 13579p 1357s", {"no_bonus": None}, "do not make four sets"),
        ("13579m 13579p 135s", {}, "No tile would"),
        ("11111m 234567p 999s", {}, "only four"),
        ("12x", {}, "is not a tile"),
    ],
)
def test_an_unfinished_or_impossible_hand_gets_words_and_no_value(hand, fields, said):
    response = answer(new_session(), hand, **fields)
    assert said in words(response)
    assert " tai" not in words(response)
    assert detail(response) is None


def test_a_hand_under_the_minimum_is_shown_but_cannot_be_used():
    response = answer(new_session("hong_kong"), CHICKEN)
    assert "1 faan This is under the table's minimum of 3 faan." in words(response)
    assert detail(response) is None


@pytest.mark.parametrize(("minimum", "value"), [(1, 6), (5, None)])
def test_bonus_tiles_do_not_lift_a_chicken_hand_to_the_minimum(minimum, value):
    session = new_session("zung_jung", rules={"bonus_tiles": True, "minimum": minimum})
    told = detail(answer(session, "F1 F2", "patterns"))
    assert (told and told["value"]) == value


def test_thirteen_tiles_show_what_each_wait_is_worth():
    response = answer(new_session(), "123m 456p 789s 55s 77z")
    assert response.text.count("data-wait=") == 2
    assert "0 tai Under the minimum 1 tai" in words(response)


def test_waits_have_no_value_while_bonus_tiles_are_unsaid():
    response = answer(new_session(), "123m 456p 789s 55s 77z", no_bonus=None)
    assert response.text.count("data-wait=") == 2
    assert "1 tai" not in words(response)


@pytest.mark.parametrize(
    ("rules", "said", "robbed"),
    [
        ({"horses_on_discard": True}, "From Raj", False),
        ({"robbed_kong_horses": True}, "Robbed Raj's kong", True),
    ],
)
def test_horses_are_offered_for_the_wins_in_which_they_count(rules, said, robbed):
    session = new_session("pao_ma", rules=rules)
    assert said in words(opened(session, "horses"))
    told = detail(answer(session, "26m 1p 7z", "horses"))
    assert (told["value"], told["robbed_kong"]) == (3, robbed)


def test_a_discard_is_not_quietly_turned_into_a_self_draw_for_its_horses():
    response = opened(new_session("pao_ma"), "horses", cell="2:0")
    assert "Raj" not in words(response)
    assert 'type="radio" name="source" value="self">' in response.text


def test_a_missing_horse_is_pointed_out():
    response = answer(new_session("pao_ma"), "26m", "horses", source="self")
    assert "Horses entered: 2. This table draws 4." in words(response)


@pytest.mark.parametrize(
    ("game", "kind", "fields"),
    [
        ("malaysia_4p", "tiles", {"hand": "123p 789p 22p [1111s] (777z) F2"}),
        ("zung_jung", "patterns", {"pick": ["3.1", "3.1", "4.1"]}),
        ("pao_ma", "horses", {"hand": "26m 1p 7z"}),
    ],
)
def test_an_earlier_count_reopens_with_the_same_answer(game, kind, fields):
    session = new_session(game)
    told = detail(answer(session, kind=kind, source="self", **fields))
    assert detail(opened(session, kind, cell="self:1", counted=told["counted"])) == told


@pytest.mark.parametrize(
    "counted", ["{", "[]", "3", '{"hand": {"concealed": 3}}', "[" * 5000, "1" * 5000]
)
def test_an_unreadable_count_opens_an_empty_picker(counted):
    assert attribute(opened(new_session(), counted=counted), "data-opening") == "[]"


@pytest.mark.parametrize("fields", [{"winner": ""}, {"winner": 7}, {"round": "x"}, {"round": 99}])
def test_a_winner_or_round_that_is_not_there_is_refused(fields):
    assert opened(new_session(), **fields).status_code == 400


def test_a_game_has_only_its_own_pickers():
    assert opened(new_session(), "horses").status_code == 404


@pytest.mark.parametrize("name", ["picker", "picker_answer"])
def test_a_fragment_opened_directly_leads_to_the_board(name):
    token = new_session().token
    assert Client().get(reverse(name, args=[token, "tiles"])).url == reverse("board", args=[token])


def test_names_stay_text():
    response = opened(new_session(players=["<i>Al</i>", "<i>Bo</i>", "Cy", "Di"]))
    assert "<i>" not in response.text
    assert "From <i>Al</i>" in words(response)
