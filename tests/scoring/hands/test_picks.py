"""Naming a hand's patterns gives the value of its tiles, in every game that has patterns."""

from pathlib import Path
from random import Random

import pytest

from scoring import count_hand
from scoring.hands import mix_tables
from scoring.rulesets import read_game
from tests.scoring.hands.dealing import dealt, hand
from tools.pattern_mixes import module_text

HOUSES = [
    ("malaysia_4p", {"limit": 13}),
    ("malaysia_4p", {"limit": 13, "patterns": {"all_green": 4, "seven_pairs": 2}}),
    ("hong_kong", {"limit": 13}),
    ("hong_kong", {"limit": 13, "patterns": {"small_three_dragons": 1, "seven_pairs": 4}}),
    ("malaysia_3p", {"limit": 40, "patterns": {"no_fei": 1, "concealed_hand": 1, "self_draw": 1}}),
    ("zung_jung", {"bonus_tiles": True}),
]


def picked(code, patterns, line="", rules=None):
    """The value, or None if no hand has these patterns when won as `line` says."""
    game, won = read_game(code, rules), hand(line)
    told = {key: won[key] for key in ("bonus", "seat", "wind", "self_draw") if key in won}
    return _value(game, patterns.split(), told)


def _value(game, patterns, told):
    rules = game.hand_rules()
    codes, won = game.picks.read({"patterns": patterns, **told}, rules)
    complete = game.picks.complete(game.picks.fitted(codes, won, rules), won, rules)
    return None if complete is None else game.picks.count(complete, won, rules).value


def _named(game, given):
    offered = {p.code for _title, table in game.picks.offered(game.hand_rules()) for p in table}
    found = [p.code for p in game.count(given).patterns if p.code in offered]
    told = {key: given[key] for key in ("bonus", "seat", "wind", "self_draw")}
    return _value(game, found, told)


@pytest.mark.parametrize(("code", "rules"), HOUSES)
def test_the_patterns_of_any_real_hand_can_be_picked_for_its_value(code, rules):
    game, rng = read_game(code, rules), Random(1)
    for _ in range(400):
        given = dealt(rng, game)
        assert _named(game, given) == count_hand(code, given, rules).value, given


@pytest.mark.parametrize(("code", "rules"), HOUSES)
def test_every_guide_example_can_be_picked_for_its_value(code, rules):
    game = read_game(code, rules)
    for _title, table in game.picks.offered(game.hand_rules()):
        for pattern in table:
            given, _rules = game.counter.example(pattern.code)
            assert _named(game, given) == game.count(given).value, pattern.code


@pytest.mark.parametrize(
    ("code", "patterns", "line", "value"),
    [
        ("malaysia_4p", "half_colour dragon_pung", "F3", 3),
        ("malaysia_4p", "half_colour dragon_pung", "F2 cat", 5),
        # With a bonus tile, ping hu is chou ping hu, whichever of them was tapped.
        ("malaysia_4p", "ping_hu", "F3", 1),
        ("malaysia_4p", "chou_ping_hu", "", 4),
        # Two pungs of dragons come with it.
        ("malaysia_4p", "small_three_dragons", "F3", 3),
        # South's pung is also the prevailing wind's.
        ("malaysia_4p", "seat_wind", "F3 windS", 2),
        # Half colour 3, the dragon 1, self-draw 1, no flowers 1.
        ("hong_kong", "half_colour dragon_pung", "zimo", 6),
        # Three dragon pungs are big three dragons.
        ("hong_kong", "dragon_pung dragon_pung dragon_pung", "F3", 8),
        # With only dots and honours, a dragon means half colour.
        ("malaysia_3p", "dragon_pung", "F3", 2),
        ("zung_jung", "9.2", "zimo", 15),
        ("zung_jung", "3.2.2", "", 160),
    ],
)
def test_picks_add_up_with_what_must_come_with_them(code, patterns, line, value):
    assert picked(code, patterns, line) == value


@pytest.mark.slow
def test_the_mixes_are_those_that_the_games_patterns_give():
    assert Path(mix_tables.__file__).read_text(encoding="utf-8") == module_text()


def test_the_tables_own_values_apply():
    rules = {"patterns": {"half_colour": 3, "dragon_pung": 0}}
    assert picked("malaysia_4p", "half_colour", "F3", rules) == 3
    offered = read_game("malaysia_4p", rules)
    common = offered.picks.offered(offered.hand_rules())[0][1]
    assert "dragon_pung" not in [pattern.code for pattern in common]


@pytest.mark.parametrize(
    ("code", "patterns", "line"),
    [
        ("zung_jung", "9.4.1", "seatW"),
        ("zung_jung", "9.4.1", "seatW zimo"),
        ("zung_jung", "9.4.2", "seatE"),
        ("zung_jung", "9.3", "zimo"),
        ("zung_jung", "9.1.2", "zimo"),
        ("zung_jung", "9.2", ""),
        ("zung_jung", "1.2 4.1 4.2.2", "zimo"),
        ("malaysia_4p", "ping_hu all_pungs", ""),
        ("malaysia_4p", "full_colour dragon_pung", ""),
        ("malaysia_4p", "concealed_hand", ""),
        ("malaysia_4p", "ping_hu win_on_kong", "zimo"),
        ("malaysia_4p", "win_on_flower", "zimo"),
        ("malaysia_4p", "heaven final_draw", "zimo seatE"),
        ("hong_kong", "all_pungs robbing_kong", ""),
        ("hong_kong", "concealed_hand win_on_kong", "zimo"),
        ("hong_kong", "big_three_dragons seat_wind prevailing_wind", ""),
        ("hong_kong", "flower_win", "zimo F1"),
        ("malaysia_3p", "no_fei", "fei1"),
        ("malaysia_3p", "seven_pairs dragon_pung", "F3"),
    ],
)
def test_what_no_hand_can_have_is_not_possible(code, patterns, line):
    assert (
        picked(code, patterns, line, {"bonus_tiles": True} if code == "zung_jung" else {}) is None
    )
