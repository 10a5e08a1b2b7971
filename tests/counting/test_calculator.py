import html
import re

import pytest
from django.test import Client

from mejapop.models import Preset, Table
from scoring.rulesets import RULESETS
from tests.counting.pickers import HttpPicker, Screen
from tests.support.pages import HALF_RINGGIT, compact
from tests.support.sessions import new_session

pytestmark = pytest.mark.django_db

HAND = {"hand": "123p 56789p 22p (777z) +4p", "seat": "S", "source": "2", "no_bonus": "on"}


def calculator(**query):
    return HttpPicker("/count/", **query)


def reloaded(picker):
    return HttpPicker(picker.screen.form["data-address"])


def in_game(picker, title):
    return HttpPicker(
        html.unescape(re.search(f'href="([^"]*)"[^>]*>{title}<', picker.response.text)[1])
    )


def test_it_shows_who_would_pay_what():
    assert "East −4 South +16 West −8 North −4" in calculator(**HAND).screen.words


def test_a_link_from_the_first_release_still_has_its_value():
    link = "/count/?game=hong_kong&hand=123456789p22p.o777z.F2&seat=S&source=self"
    assert "Total 6 faan" in HttpPicker(link).screen.words
    assert "Total 2 horses" in calculator(game="pao_ma", hand="26m 1p", seat="S").screen.words
    picks = {"game": "zung_jung", "kind": "patterns", "pick": ["3.1", "3.1"], "source": "3"}
    assert "Total 20 points" in calculator(**picks).screen.words


def test_a_preset_brings_its_rules_and_its_money():
    shooter = Preset.objects.create(
        name="Club", ruleset="malaysia_4p", rules={"discard": "shooter"}, base="0.5", currency="RM"
    )
    assert "South +16 +RM8.00 West −16" in calculator(preset=shooter.pk, **HAND).screen.words


def test_a_tables_saved_rules_are_not_shown():
    own = Preset.objects.create(
        name="Our secret", ruleset="malaysia_4p", rules={}, table=Table.objects.create()
    )
    response = calculator(preset=own.pk).response
    assert (response.status_code, "Our secret" in response.text) == (422, False)


def test_a_board_leads_a_watcher_to_its_tables_rules_by_a_link_that_names_no_session():
    rules = {"discard": "shooter", "patterns": {"half_colour": 3}}
    session = new_session(rules=rules, stake=HALF_RINGGIT)
    assert 'href="count/"' in Client().get(f"/s/{session.token}/").text
    link = Client().get(f"/s/{session.token}/count/").url
    picker = HttpPicker(f"{link}&seat=S").type(HAND["hand"]).tap("source:2", "no_bonus")
    assert "South +32 +RM16.00 West −32" in reloaded(picker).screen.words
    assert session.token not in picker.response.text


@pytest.mark.parametrize(
    "taps",
    [
        "add:1p add:4p",
        "add:1p add:4p add:7p add:7z shape:single add:2z",
        "add:1p add:4p add:7p add:7z add:2z source:self",
        "add:1p add:4p add:7p add:7z add:2z source:self claim:pung:9.10.11 bonus:cat pane:",
        "kind:patterns pick:dragon_pung pick:dragon_pung source:2",
    ],
)
def test_its_address_holds_the_draft_finished_or_not(taps):
    picker = calculator().tap(*taps.split())
    assert reloaded(picker).screen.words == picker.screen.words
    assert reloaded(picker).screen.tiles == picker.screen.tiles


def test_a_round_of_all_the_games_loses_nothing():
    picker = first = calculator(
        **HAND | {"hand": "123m 56789p 22p (777z) +4p cat F2 final_discard"}
    )
    for title in (
        "Hong Kong",
        "Malaysia, 3 players",
        "跑馬仔",
        "Zung Jung",
        "Malaysia / Singapore",
    ):
        picker = in_game(picker, title)
        assert picker.response.status_code == 200
    assert "Total 3 tai" in first.screen.words
    assert picker.screen.words == first.screen.words


def test_a_typed_line_keeps_the_flowers_already_ticked():
    picker = calculator(seat="S", source="2").tap("pane:more", "pane:bonus", "bonus:F2")
    assert "Total 4 tai" in picker.type(HAND["hand"]).screen.words


@pytest.mark.parametrize(
    "typed",
    [
        "123456789P 22P (777Z)",
        "１２３４５６７８９ｐ ２２ｐ（中中中）",
        "123456789筒，22筒 (中中中)",
        "🀙🀚🀛 🀜🀝🀞 🀟🀠🀡 🀚🀚 (🀄️🀄️🀄️)",
    ],
)
def test_tiles_are_read_as_people_type_them(typed):
    assert "Total 3 tai" in calculator(**HAND).type(typed).screen.words


def test_help_for_horses_describes_horses():
    words = calculator(game="pao_ma").tap("pane:more", "pane:typing").screen.words
    assert ("Like 2m 6p 3s" in words, "brackets" in words) == (True, False)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"game": "chess"}, "must be one of"),
        ({"game": "malaysia_3p", "seat": "N"}, "one of: E, S, W."),
        ({"preset": "9" * 40}, "not on this site"),
        ({"with": "luck"}, "no pattern"),
        ({"rules": '{"ruleset": 1}'}, "cannot be read"),
        ({"hand": "1m" * 200}, "at most 300"),
        ({"game": "malaysia_3p", "hand": "123m"}, "no such tile"),
        ({"game": "pao_ma", "hand": "(123m)"}, "single tiles"),
    ],
)
def test_junk_gets_a_message(query, said):
    assert said in calculator(**query).screen.words


def test_a_bad_setting_keeps_the_hand():
    assert len(calculator(**HAND | {"wind": "X"}).screen.tiles) == 14


def test_a_slip_in_a_link_keeps_the_text_the_game_and_the_seat():
    picker = calculator(game="hong_kong", seat="W", hand="123m <b>")
    assert 'id="typed" value="123m &lt;b&gt;"' in compact(picker.response.text)
    assert {("game", "hong_kong"), ("seat", "W")} <= set(picker.screen.fields)


@pytest.mark.parametrize("game", [code for code, game in RULESETS.items() if game.pickers])
def test_the_guide_opens_each_pattern_on_a_hand_that_wins(game):
    counter, guide = RULESETS[game].counter, Client().get(f"/guide/{game}/").text
    links = re.findall(r'href="(/count/\?[^"]*hand=[^"]*)"', guide)
    table = [*counter.patterns.values(), *counter.bonus_patterns.values()]
    for pattern, link in zip(table, links, strict=True):
        page = Client().get(html.unescape(link)).text
        reasons = Screen(page[page.index('id="picker-reasons"') :]).words
        assert f"{pattern.name} {pattern.chinese}" in reasons, link
        assert 'class="card payout"' in page, link


def test_there_is_no_guide_to_an_unknown_game():
    assert Client().get("/guide/chess/").status_code == 404
