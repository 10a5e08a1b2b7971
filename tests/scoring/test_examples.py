import pytest

from scoring.examples import Examples
from scoring.rulebook import pattern_values, stated
from scoring.rulesets import RULESETS, read_game
from tools.rule_tables import page_of, up_to_date


def examples(code, chairs=4, **rules):
    return Examples(read_game(code, rules), chairs)


def rows(shown):
    return [(str(row.worth), *row[1:]) for row in shown.payouts()]


def gains(found):
    return {str(example.title): example.gains for example in found}


def test_the_payout_table_doubles_with_each_tai():
    assert rows(examples("malaysia_4p")) == [
        ("1 tai", 2, 2, 1),
        ("2 tai", 4, 4, 2),
        ("3 tai", 8, 8, 4),
        ("4 tai", 16, 16, 8),
        ("5 tai or more", 32, 32, 16),
    ]


def test_the_payout_table_leaves_the_dealer_double_to_an_example():
    shown = examples("malaysia_3p", 3, dealer_double=True)
    assert rows(shown)[0] == ("5 fan", 200, 200, 100)
    assert gains(shown.wins())["The dealer wins"] == [1120, -560, -560]


def test_horses_that_a_discard_cannot_have_are_left_blank():
    assert rows(examples("pao_ma"))[:2] == [("0 horses", 10, 10, 0), ("1 horse", 20, None, None)]


def test_zung_jung_splits_above_25():
    assert ("70 points", 70, 160, 25) in rows(examples("zung_jung"))


@pytest.mark.parametrize(
    ("code", "chairs", "how", "losses"),
    [
        ("malaysia_4p", 4, "3 tai on a discard", [8, 4, 4]),
        ("malaysia_3p", 3, "7 fan on a discard", [280, 140]),
        ("pao_ma", 3, "2 horses self-drawn", [30, 30]),
        ("zung_jung", 4, "40 points on a discard", [70, 25, 25]),
        ("hong_kong", 4, "5 faan on a discard", [96]),
    ],
)
def test_each_game_has_an_everyday_win(code, chairs, how, losses):
    words, paid = examples(code, chairs).typical()
    assert (str(words), paid) == (how, losses)


def test_special_cases_follow_the_house_rules():
    shown = examples("malaysia_4p", limit_hand="double", multiple_winners=True)
    assert gains(shown.special_cases()) == {
        "Bao": [-24, 24, 0, 0],
        "Several winners": [16, 16, -32, 0],
        "Limit hand": [-32, 128, -64, -32],
        "False win": [32, -96, 32, 32],
    }


def test_pao_ma_spells_out_each_liability():
    assert gains(examples("pao_ma").special_cases()) == {
        "Liable (包自摸, 槓上食糊)": [-90, 90, 0, 0],
        "Robbed kong (搶槓)": [0, 30, -30, 0],
    }


def test_immunity_is_shown_only_where_it_changes_the_payment():
    assert gains(examples("zung_jung").special_cases()) == {
        "Same-turn immunity": [-70, 120, -25, -25]
    }
    assert examples("zung_jung", payoff="uniform").special_cases() == []


def test_bonuses_include_their_variants():
    paid = gains(examples("malaysia_4p", shooter_pays_kong=True).bonuses())
    assert paid["Kong from a discard"] == [0, 3, -3, 0]
    assert paid["Animal pair · Held from the deal"] == [-4, 12, -4, -4]
    assert paid["Animal pair · From one player"] == [-2, 2, 0, 0]


def test_a_default_is_ours_only_while_it_stands():
    def ours(**rules):
        return {line.rule.key for line in stated(read_game("hong_kong", rules)) if line.ours}

    assert ours() - ours(false_win="whole") == {"false_win"}


def test_rules_and_patterns_that_are_off_are_not_stated():
    game = read_game("malaysia_4p", {"instant_bonuses": False, "patterns": {"half_colour": 0}})
    assert "open_kong" not in [line.rule.key for line in stated(game)]
    values = {pattern.code: str(value) for pattern, value in pattern_values(game)}
    assert (values.get("half_colour"), values["full_colour"]) == (None, "4 tai")


@pytest.mark.parametrize("code", RULESETS)
def test_each_games_page_lists_its_declared_rules(code):
    assert page_of(code).read_text("utf-8") == up_to_date(code), "python -m tools.rule_tables"
