from decimal import Decimal

import pytest

from mejapop.setup.game_form import GameForm, typed_game
from mejapop.setup.rules_form import MEANT, RulesForm, typed_rules
from mejapop.text.money import Stake
from scoring.rulesets import RULESETS, read_game

USUAL = [(code, usual) for code, game in RULESETS.items() for usual in game.presets]
OWN_TABLE = {"scale": "custom", "minimum": "0", "limit": "1", "table-0-small": "1"}


def read(code="malaysia_4p", **typed):
    return RulesForm(code, {f"rules-{key}": text for key, text in typed.items()})


@pytest.mark.parametrize(("code", "usual"), USUAL, ids=[usual.name.message for _, usual in USUAL])
def test_the_form_gives_back_the_terms_that_it_was_drawn_from(code, usual):
    game, stake = read_game(code, usual.rules), Stake(Decimal(usual.base), usual.currency)
    form = GameForm(typed_game(game, stake))
    assert form.is_valid()
    assert (form.chosen[0].written(), form.stake) == (game.written(), stake)


def test_an_own_table_and_pattern_values_survive_the_form():
    patterns = {"half_colour": 99, "thirteen_orphans": 3}
    rules = {"scale": "custom", "minimum": 0, "limit": 1, "table": [[1, 2], [3, 7]]}
    game = read_game("malaysia_4p", rules | {"patterns": patterns})
    assert RulesForm("malaysia_4p", typed_rules(game)).game.written() == game.written()


@pytest.mark.parametrize("text", ["1000", " 1,000 ", "１０００", "+1000", "1000.0"])
def test_numbers_are_read_as_people_type_them(text):
    assert read("pao_ma", win=text).game.win == 1000


@pytest.mark.parametrize("text", ["", "1.5", "1.000", "-1", "1,5", "ten", "1000001", "9" * 5000])
def test_anything_else_is_refused_under_the_rules_name(text):
    form = read("pao_ma", win=text)
    assert form.game is None
    assert form.errors == ["Win (W): Enter a whole number from 0 to 1,000,000."]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"minimum": "6"}, "Minimum: The minimum cannot be above the limit."),
        ({"scale": "three_six", "limit": "11"}, "Limit: This points table ends at 10 tai."),
        ({"discard": "nobody"}, "Who pays on a discard: Choose one of the answers offered."),
        ({"dealer_double": "maybe"}, "Dealer double: Choose one of the answers offered."),
        (OWN_TABLE, "Our own table: Enter a whole number from 0 to 1,000,000."),
        ({"horse": "5"}, "This game has no house rule “horse”."),
    ],
)
def test_contradictions_name_their_field(typed, message):
    form = read(**typed)
    assert (form.game, form.errors[0]) == (None, message)


def test_an_own_table_has_a_row_for_each_value_in_range():
    table = next(field for field in read(**OWN_TABLE).fields if field.rule.kind == "table")
    assert [str(row.label) for row in table.rows if row.shown] == ["0 tai", "1 tai"]


@pytest.mark.parametrize("text", ["?", "7"])
def test_a_rule_that_is_hidden_neither_blocks_the_form_nor_is_stored(text):
    assert read(instant_bonuses="false", open_kong=text).game.open_kong == 1


def test_a_ticked_limit_overrides_the_number_beside_it():
    form = read(**{"patterns-half_colour": "2", "patterns-half_colour-limit": "on"})
    assert form.game.patterns["half_colour"] == 99


def test_rules_drawn_for_another_game_are_not_taken_and_the_form_is_refused():
    form = GameForm({"game": "hong_kong", "drawn": "malaysia_4p", "rules-limit": "5"})
    assert form.errors == {"game": ["The game has changed. Check its house rules, then go on."]}
    assert form.rules.game.limit == 8


def own_table(*rows, **more):
    shares = {
        f"rules-table-{value}-{share}": str(points)
        for value, row in enumerate(rows, 1)
        for share, points in zip(("small", "big"), row, strict=True)
    }
    typed = {"rules-scale": "custom", "rules-limit": str(len(rows)), **shares, **more}
    return RulesForm("malaysia_4p", typed)


@pytest.mark.parametrize("rows", [[(100, 50)], [(2, 4), (1, 8)], [(1, 9), (2, 8)]])
def test_a_page_is_asked_about_a_table_that_falls_and_a_yes_holds_for_those_figures(rows):
    asked = own_table(*rows, drawn="malaysia_4p")
    assert "or a bigger hand pays less" in asked.errors[0]
    yes = {MEANT: next(f.doubt for f in asked.fields if f.doubt), "drawn": "malaysia_4p"}
    assert own_table(*rows, **yes).game.table == tuple(rows)
    assert own_table(*rows, (0, 0), **yes).game is None


def test_a_level_table_is_not_questioned_nor_a_scripts_nor_one_that_was_played():
    assert own_table((2, 2), (2, 2), drawn="malaysia_4p").game
    played = own_table((100, 50)).game
    assert RulesForm("malaysia_4p", typed_rules(played) | {"drawn": "malaysia_4p"}).game == played


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ({}, "Points"),
        ({"base": "points", "currency": "RM"}, "Points"),
        ({"base": "0.50", "currency": "rm"}, "RM0.50 a point"),
        ({"base": "RM0,50"}, "RM0.50 a point"),
        ({"base": "other", "other_base": "＄２"}, "$2.00 a point"),
    ],
)
def test_the_base_comes_from_a_chip_or_is_typed(typed, label):
    assert GameForm({"game": "zung_jung", **typed}).stake.label == label
