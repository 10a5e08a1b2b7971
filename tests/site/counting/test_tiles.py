import re

import pytest
from django.template import Context, Template

from mejapop.pictures.tiles import SPRITE, sprite
from mejapop.templatetags.tiles import tile
from scoring.events import read_event
from scoring.hands.tiles import BONUS_NAMES, CODES
from scoring.rulesets import read_game
from tests.cast import win


def shown(game, **stored):
    context = Context({"game": read_game(game), "win": read_event(win(1, None, **stored))})
    return Template("{% load tiles %}{% counted_hand game win %}").render(context)


def labels(markup):
    return re.findall('aria-label="(.*?)"', markup)


def test_the_sprite_is_what_its_source_draws():
    assert SPRITE.read_text(encoding="utf-8") == sprite()


def test_every_tile_has_a_drawing():
    used = {re.search('#(.*?)"', tile(code))[1] for code in (*CODES, *BONUS_NAMES)}
    assert used == set(re.findall('<symbol id="(.*?)"', SPRITE.read_text(encoding="utf-8")))


def test_a_win_that_was_not_counted_shows_nothing():
    assert shown("malaysia_4p") == ""


def test_a_stored_hand_names_its_tiles_its_claims_and_its_winning_tile():
    hand = {
        "concealed": "2256789p123m",
        "melds": [{"kind": "pung", "tiles": "中中中"}],
        "win": "4p",
        "bonus": ["cat"],
    }
    assert labels(shown("malaysia_4p", hand=hand))[9:] == [
        *("9 of dots", "Claimed", "Red dragon", "Red dragon", "Red dragon"),
        *("Winning tile", "4 of dots", "Cat"),
    ]


def test_horses_are_shown_as_hits_and_misses():
    markup = shown("pao_ma", hand={"horses": "12m", "seat": "S"})
    assert labels(markup) == ["Horses hit", "2 of characters", "Horses missed", "1 of characters"]


@pytest.mark.parametrize(
    ("patterns", "names"),
    [(["4.1"], "All Triplets"), (["3.1", "3.1", "4.1"], "Value Honor ×2 · All Triplets")],
)
def test_picked_patterns_are_named(patterns, names):
    assert f">{names}<" in shown("zung_jung", patterns=patterns)
