import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import RuleError, replay
from scoring.describe import describe
from scoring.events import read_event
from scoring.session_file import write_sheet
from tests.support.play import GAMES, played
from tests.support.sessions import document, win

DRAW = {"type": "draw"}


def test_scoring_imports_no_django():
    check = "import scoring, sys; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@given(st.sampled_from(GAMES), st.integers())
def test_every_event_sums_to_zero_and_stays_among_the_seated(game, seed):
    names = ["A", "B", "C", "D", "E"]
    sheet = played(random.Random(seed), replay(document(game[0], [], game[1], names)), 8)
    for round_ in sheet.rounds:
        for entry in round_.entries:
            gains = sheet.gains([entry])
            assert sum(gains) == 0
            assert gains[4] == 0 or game[0] == "score_pad"  # Only there do five sit.
            assert all(t.points > 0 and t.payer != t.payee for t in entry.transfers)
            assert read_event(entry.event.written()) == entry.event
    assert replay(write_sheet(sheet)).totals == sheet.totals


@pytest.mark.parametrize(
    ("ruleset", "rules", "event", "totals"),
    [
        ("malaysia_4p", {}, win(0, 2, 3), (16, -4, -8, -4)),
        ("malaysia_4p", {"discard": "shooter"}, win(0, 2, 3), (16, 0, -16, 0)),
        ("malaysia_4p", {}, win(0, None, 0, limit_hand=True), (96, -32, -32, -32)),
        ("malaysia_4p", {"limit_hand": "double"}, win(0, 1, 9), (64, -32, -16, -16)),
        ("malaysia_4p", {"dealer_double": True}, win(1, 2, 1), (-2, 5, -2, -1)),
        ("malaysia_4p", {}, {"type": "false_win", "player": 3}, (32, 32, 32, -96)),
        ("malaysia_3p", {}, win(0, 1, 5), (300, -200, -100)),
        ("malaysia_3p", {}, {"type": "draw", "fei": {"1": 1, "2": 3}}, (-200, -50, 250)),
        ("malaysia_3p", {"burst": "above_limit"}, win(0, None, 11), (1600, -800, -800)),
        ("pao_ma", {}, win(0, None, horses=2), (90, -30, -30, -30)),
        ("zung_jung", {}, win(0, 1, 70), (210, -160, -25, -25)),
        ("zung_jung", {}, win(0, 1, 70, responsible="nobody"), (210, -70, -70, -70)),
        ("hong_kong", {}, win(0, 1, 3), (32, -32, 0, 0)),
    ],
)
def test_a_hand_pays_what_the_rules_say(ruleset, rules, event, totals):
    assert replay(document(ruleset, [[event]], rules)).totals == totals


def test_the_wind_turns_at_the_first_dealers_chair_and_a_game_ends_after_north():
    def after(rounds):
        return replay(
            document("zung_jung", [{"dealer": 2, "events": [DRAW]}, *[[DRAW]] * (rounds - 1)])
        )

    assert [(after(n).dealer, after(n).wind) for n in (3, 4, 15)] == [(1, "E"), (2, "S"), (1, "N")]
    assert [after(n).deal.game_over for n in (15, 16, 17)] == [False, True, False]


@pytest.mark.parametrize(
    ("ruleset", "rules", "event", "message"),
    [
        ("malaysia_4p", {}, win(0, 1, 0), "value: A win needs at least 1 tai."),
        ("malaysia_4p", {}, win(0, 0, 1), "discarder: The winner cannot be the discarder."),
        ("malaysia_4p", {}, win(0, 1), "value: Say what the hand is worth."),
        ("malaysia_4p", {}, win(True, 2, 1), "winner: This must be a whole number."),
        ("malaysia_4p", {}, win(0, 1, 1, horses=1), "horses: This game's house rules do not"),
        ("hong_kong", {}, win(0, 1, 3, limit_hand=True), "limit_hand: This game's house rules"),
        ("malaysia_3p", {"fei": 0}, win(0, 1, 5, fei={"0": 1}), "fei: This game's house rules"),
        ("malaysia_3p", {}, win(0, 1, 5, fei={"3": 1}), "fei: There is no such player."),
        ("malaysia_3p", {}, {"type": "false_win", "player": 0}, "type: This game has no false"),
        ("zung_jung", {}, win(0, None, 30, responsible=1), "responsible: This does not go with"),
        ("pao_ma", {}, win(0, None, robbed_kong=True), "robbed_kong: This does not go with"),
        ("pao_ma", {}, win(0, None, 3), "value: This game's house rules do not allow this."),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(ruleset, rules, event, message):
    with pytest.raises(RuleError) as refusal:
        replay(document(ruleset, [[DRAW], [event]], rules))
    assert str(refusal.value).startswith(f"round 2, event 1, {message}")


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 20) | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=5,
)


def _places(value, path=()):
    yield path
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        yield from _places(child, (*path, key))


@given(st.sampled_from(GAMES), st.randoms(use_true_random=False), json_values)
def test_junk_anywhere_in_a_file_is_scored_or_refused(game, rng, junk):
    file = write_sheet(played(random.Random(1), replay(document(game[0], [], game[1])), 3))
    *path, last = rng.choice([p for p in _places(file) if p and "patterns" not in p[:-1]])
    holder = file
    for key in path:
        holder = holder[key]
    holder[last] = junk
    try:
        outcome = sum(replay(file).totals) == 0
    except RuleError as error:
        outcome = bool(str(error))
    assert outcome


def test_an_event_is_told_in_the_players_words():
    def told(ruleset, event):
        sheet = replay(document(ruleset))
        return describe(sheet.game, read_event(event), sheet.players)

    assert told("malaysia_4p", win(1, 2, 3)) == "Mei Ling · 3 tai from Raj"
    assert told("malaysia_4p", win(1, 2, 7)) == "Mei Ling · 7 tai from Raj"
    assert told("pao_ma", win(0, 2)) == "Ali · win from Raj"
    assert told("pao_ma", win(0, None, horses=1)) == "Ali · 1 horse self-drawn"


def test_a_key_of_another_game_is_refused_even_when_it_says_nothing():
    with pytest.raises(RuleError, match="horses: This game's house rules do not allow this"):
        replay(document(rounds=[[win(0, 1, 1, horses=0)]]))


def test_three_players_may_set_a_limit_above_13():
    assert replay(document("malaysia_3p", [[win(0, 1, 30)]], {"limit": 20})).totals[0] == 1200


def test_in_pao_ma_a_liable_player_pays_several_winners_in_the_discarders_place():
    both = win(0, 1, liable=3, also=[{"winner": 2}])
    assert replay(document("pao_ma", [[both]], {"multiple_winners": True})).totals == (
        10,
        0,
        10,
        -20,
    )
