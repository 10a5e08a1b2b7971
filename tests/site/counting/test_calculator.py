import html
import json
import re

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from mejapop.models import Preset, Table
from scoring.rulesets import RULESETS
from tests.site.counting.pages import HTMX, attribute, detail, words

pytestmark = pytest.mark.django_db

HAND = {"hand": "123p 56789p 22p (777z) +4p", "seat": "S", "source": "2", "no_bonus": "on"}


def calculator(**query):
    return Client().get("/count/", query)


def test_it_shows_who_would_pay_what():
    assert "East −4 South +16 West −8 North −4" in words(calculator(**HAND))


def test_a_preset_brings_its_rules_and_its_money():
    shooter = Preset.objects.create(
        name="Club", ruleset="malaysia_4p", rules={"discard": "shooter"}, base="0.5", currency="RM"
    )
    assert "South +16 +RM8.00 West −16" in words(calculator(preset=shooter.pk, **HAND))


def test_a_tables_own_rules_are_not_shown():
    own = Preset.objects.create(
        name="Our secret", ruleset="malaysia_4p", rules={}, table=Table.objects.create()
    )
    response = calculator(preset=own.pk)
    assert response.status_code == 422
    assert "Our secret" not in response.text


@pytest.mark.parametrize(
    "query",
    [
        HAND,
        {"game": "hong_kong", "hand": "123456789p 55p (222z) F1 seatS windS zimo"},
        {"game": "zung_jung", "kind": "patterns", "pick": ["3.1", "3.1"], "source": "3"},
        {"game": "pao_ma", "hand": "26m 1p 7z", "seat": "S"},
    ],
)
def test_its_address_reopens_the_same_count(query):
    first = calculator(**query)
    assert detail(first)
    assert detail(Client().get(attribute(first, "data-url"))) == detail(first)


@pytest.mark.parametrize(
    "typed",
    [
        "123456789P 22P (777Z)",
        "１２３４５６７８９ｐ ２２ｐ（中中中）",
        "123456789筒，22筒 (中中中)",
    ],
)
def test_tiles_are_read_as_people_type_them(typed):
    assert detail(calculator(**HAND | {"hand": typed}))["value"] == 3


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"game": "chess"}, "must be one of"),
        ({"kind": "horses"}, "not counted in that way"),
        ({"game": "malaysia_3p", "seat": "N"}, "one of: E, S, W."),
        ({"preset": "9" * 40}, "not on this site"),
        ({"with": "luck"}, "no pattern"),
        ({"hand": "1m" * 200}, "at most 300"),
        ({"game": "malaysia_3p", "hand": "123m"}, "no such tile"),
        ({"hand": "11111m"}, "only four"),
        ({"game": "zung_jung", "kind": "patterns", "pick": ["1.1", "4.1"]}, "No hand has all"),
        ({"game": "pao_ma", "hand": "(123m)"}, "single tiles"),
    ],
)
def test_junk_gets_a_message(query, said):
    assert said in words(calculator(**query))


def test_a_typing_slip_keeps_the_text_the_game_and_the_seat():
    response = calculator(game="hong_kong", seat="W", hand="123m <b>")
    assert 'name="hand" value="123m &lt;b&gt;"' in response.text
    assert 'name="game" value="hong_kong"' in response.text
    assert 'value="W" selected' in response.text


WORDS = "123m 456p 789p 11z 777z j 5p (123p) (11z) [1111p] [] (jjj) +4p + F1 fei1 cat zimo discard"
SCRAPS = st.sampled_from([*WORDS.split(), "seatN", "flower_win", "heaven", "\0", "(", "x"])


@settings(max_examples=150)
@given(
    game=st.sampled_from(list(RULESETS)),
    hand=st.lists(SCRAPS, max_size=8).map(" ".join),
    more=st.dictionaries(
        st.sampled_from(["kind", "pick", "source", "no_bonus", "seat", "with"]),
        st.sampled_from(["patterns", "3.1", "self", "2", "S", "\0", ""]),
    ),
)
def test_no_query_breaks_the_page(game, hand, more):
    assert calculator(game=game, hand=hand, **more).status_code in (200, 422)


@pytest.mark.parametrize("game", RULESETS)
def test_the_guide_opens_each_pattern_in_the_calculator(game):
    counter, guide = RULESETS[game].counter, Client().get(f"/guide/{game}/").text
    links = re.findall(r'href="(/count/\?[^"]*hand=[^"]*)"', guide)
    table = [*counter.patterns.values(), *counter.bonus_patterns.values()]
    for pattern, link in zip(table, links, strict=True):
        response = Client().get(html.unescape(link), headers=HTMX)
        assert f"{pattern.name} {pattern.chinese}" in words(response), link


def test_the_zung_jung_picker_offers_all_44_patterns():
    page = calculator(game="zung_jung", kind="patterns")
    assert len(set(re.findall('data-pick="(.*?)"', page.text))) == 44
    assert "1.1 4.1" in json.loads(attribute(page, "data-rules"))["exclusions"]


def test_there_is_no_guide_to_an_unknown_game():
    assert Client().get("/guide/chess/").status_code == 404
