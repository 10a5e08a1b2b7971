"""A counted hand once it is saved: in history, and when a correction moves its seat."""

import json
import re

import pytest
from django.test import Client

from mejapop.counting.tags import tile
from mejapop.ledger.entries import Edit, Log
from mejapop.ledger.reversals import Undo
from mejapop.ledger.rounds import SetDeal
from scoring.events import read_event
from scoring.hands.tiles import BONUS_NAMES, CODES
from tests.counting.pickers import HttpPicker, Screen
from tests.support.sessions import act, new_session, stored, win
from tools.tile_sprite import SPRITE, sprite

pytestmark = pytest.mark.django_db

HORSES = {"type": "win", "winner": 2, "discarder": None, "horses": 3}
WESTS_HORSES = HORSES | {"hand": {"horses": "3m7s7z5p", "seat": "W"}}
# For South, from Ali: half colour 3, the dragon, the seat wind and the own flower.
SOUTHS = "123p 456p 222z 99p (777z) F2"


def saved(game, line="", taps=(), rules=None, kind="tiles"):
    """The win that the picker gives South, on East's discard."""
    picker = HttpPicker.at(new_session(game, rules=rules), kind, cell="0:1")
    used = (picker.type(line) if line else picker).tap(*taps).screen.use
    return win(1, 0, used["value"], **json.loads(used["counted"]))


def history(game, event, rules=None):
    page = Client().get(f"/s/{new_session(game, [[event]], rules).token}/rounds/").text
    return page[page.index('class="counted"') :]


def labels(page):
    return re.findall('aria-label="(.*?)"', page)


def test_the_sprite_is_what_its_source_draws():
    assert SPRITE.read_text(encoding="utf-8") == sprite()


def test_every_tile_has_a_drawing():
    used = {re.search('#(.*?)"', tile(code))[1] for code in (*CODES, *BONUS_NAMES)}
    assert used == set(re.findall('<symbol id="(.*?)"', SPRITE.read_text(encoding="utf-8")))


def test_history_shows_a_hand_in_its_sets_with_its_claims_and_its_winning_tile():
    page = history("malaysia_4p", saved("malaysia_4p", "2p 35p 2p 2p 6p 1p 789p (777z) +4p cat"))
    sets = re.split(r"\n<span", page[: page.index('class="reasons')])[1:]
    assert [[name.split()[0] for name in labels(each)] for each in sets] == [
        ["1", "2", "3"],
        ["2", "2"],
        ["Winning", "4", "5", "6"],
        ["7", "8", "9"],
        ["Claimed", "Red", "Red", "Red", "Cat"],
    ]


def test_a_winning_tile_that_was_never_asked_for_is_not_shown():
    assert "Winning tile" not in labels(history("hong_kong", saved("hong_kong", SOUTHS)))


def test_history_has_the_value_that_was_offered_and_names_the_limit():
    event = saved("malaysia_4p", "123456789p 22p (777z) cat rat rooster")
    assert event["value"] == 5
    assert "Adds up to 6, above the limit of 5 tai" in Screen(history("malaysia_4p", event)).words


def test_a_count_from_the_first_release_keeps_the_reasons_that_it_was_paid_for():
    hand = {"concealed": "1133m5577p2299s4z", "win": "4z", "self_draw": False, "seat": "S"}
    event = win(1, 0, 6, hand=hand, patterns=["concealed_hand", "no_flowers", "seven_pairs"])
    words = Screen(history("hong_kong", event, {"patterns": {"seven_pairs": 4}})).words
    assert ("Concealed hand" in words, "Total 6 faan" in words) == (True, True)


@pytest.mark.parametrize("kind", ["tiles", "patterns"])
def test_zung_jungs_history_has_the_flowers_that_made_up_the_value(kind):
    rules, line = {"bonus_tiles": True}, "123m 456p 678s 99p (777z)" * (kind == "tiles")
    taps = ["pick:3.1"] * (kind == "patterns") + ["bonus:F2", "bonus:S1"]
    words = Screen(history("zung_jung", saved("zung_jung", line, taps, rules, kind), rules)).words
    assert re.search("Value Honor 番牌 10 .* Own flower or season 正花 4 .* Total 16 points", words)


@pytest.mark.parametrize(("value", "explained"), [(3, True), (4, False)])
def test_a_file_with_tiles_and_no_patterns_gets_reasons_only_if_they_add_up(value, explained):
    melds = [{"kind": "pung", "tiles": "中中中"}]
    hand = {
        "concealed": "2212356789p",
        "melds": melds,
        "win": "4p",
        "self_draw": False,
        "seat": "S",
    }
    page = history("malaysia_4p", win(1, 0, value, hand=hand))
    assert (page.count('class="tile"'), "Half colour" in page, "Chicken" in page) == (
        14,
        explained,
        False,
    )


def test_horses_are_shown_as_hits_and_misses():
    shown = labels(history("pao_ma", WESTS_HORSES))
    assert shown[:6] == [
        *("Horses hit", "3 of characters", "7 of bamboo", "Red dragon"),
        *("Horses missed", "5 of dots"),
    ]


def result(session, index=0):
    return stored(session).sheet.rounds[index].closing.event


def deal_to(session, dealer, **answers):
    return act(session, SetDeal(stored(session).sheet.rounds[0].ref, dealer, "E", False), **answers)


def test_a_correction_that_moves_a_counted_hands_seat_says_so_and_offers_to_count_again():
    session = new_session("pao_ma", [[WESTS_HORSES]])
    (question,) = deal_to(session, 2).asked
    assert "counted as 3 horses for another seat or wind. As East, it is 1 horse" in str(
        question.lines[0]
    )
    assert result(session).horses == 3
    deal_to(session, 2, recount="again")
    assert (result(session).horses, stored(session).sheet.totals) == (1, (-20, -20, 60, -20))
    act(session, Undo())
    assert result(session).horses == 3


def test_a_count_that_was_kept_is_not_asked_about_again():
    session = new_session("pao_ma", [[WESTS_HORSES]])
    deal_to(session, 2, recount="keep")
    played = stored(session).sheet.rounds[0]
    liable = read_event(WESTS_HORSES | {"liable": 0})
    assert not act(session, Edit(played.ref, played.closing.ref, liable)).asked
    assert (result(session).horses, result(session).liable) == (3, 0)


def test_a_move_that_leaves_the_value_alone_asks_nothing():
    session = new_session("hong_kong", [[saved("hong_kong", "123456789p 66z (777z) F4")]])
    assert not deal_to(session, 3).asked


def test_a_count_that_would_now_be_too_low_is_pointed_out_and_never_changed():
    session = new_session("malaysia_4p", [[saved("malaysia_4p", "123m 456p 789s 55s (222z) F3")]])
    (question,) = deal_to(session, 1).asked
    assert [choice.code for choice in question.choices] == ["keep"]
    assert "under the table's minimum" in str(question.lines[0])


def test_a_hand_that_lands_in_another_round_than_it_was_counted_for_is_asked_about():
    session, event = new_session("hong_kong", [[win(2, 0, 3)]]), saved("hong_kong", SOUTHS)
    assert event["value"] == 6
    assert act(session, Log(read_event(event))).waiting
    act(session, Log(read_event(event)), recount="again")
    assert (result(session, 1).value, result(session, 1).hand["seat"]) == (4, "E")
