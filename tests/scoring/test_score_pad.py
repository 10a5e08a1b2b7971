"""Figures for each player: a round on the score pad, and another payment in the other games."""

import pytest

from scoring import RuleError, count_hand, replay
from scoring.describe import describe
from scoring.session_file import read_record, restore, write_sheet
from scoring.statistics import PadStats, figures

NAMES = ["Ali", "Raj", "Mei", "Tan", "Siti", "Ken", "Devi", "Wei", "Nora"]
TSUMO = {0: 8000, 1: -2000, 2: -2000, 3: -4000}
WIN = {"type": "win", "winner": 1, "discarder": None, "value": 1}


def scores(points, **more):
    return {"type": "scores", "points": {str(who): n for who, n in points.items()}, **more}


def session(*rounds, players=4, ruleset="score_pad", **rules):
    rounds = [each if isinstance(each, dict) else {"events": each} for each in rounds]
    named = NAMES[:players]
    return {"format": 2, "ruleset": ruleset, "rules": rules, "players": named, "rounds": rounds}


def test_each_set_of_figures_is_a_round_and_anyone_left_out_has_nothing():
    sheet = replay(session([scores(TSUMO)], [scores({1: 3900, 0: -3900})], [scores({})]))
    assert (sheet.totals, sheet.played) == ((4100, 1900, -2000, -4000), 3)


@pytest.mark.parametrize("players", range(2, 9))
def test_two_to_eight_play(players):
    points = dict.fromkeys(range(1, players), -999_999) | {0: 999_999 * (players - 1)}
    sheet = replay(session([scores(points)], players=players))
    assert sheet.totals == (999_999 * (players - 1), *[-999_999] * (players - 1))


def test_the_deal_moves_on_unless_the_dealer_gained():
    rounds = [{0: 5, 1: -5}, {0: -5, 1: 5}, {0: 5, 2: -5}, {}, {0: 1, 1: 9, 2: -10}]
    sheet = replay(session(*([scores(each)] for each in rounds), players=3, show_dealer=True))
    assert [played.deal.dealer for played in sheet.rounds] == [0, 0, 1, 2, 0, 0]


def test_the_deal_goes_round_eight_seats_with_no_wind_and_can_be_set_by_hand():
    draws = [[{"type": "draw"}]] * 41
    sheet = replay(session(*draws, players=8, show_dealer=True))
    assert (sheet.dealer, sheet.wind, sheet.deal.game_over) == (1, "E", False)
    by_hand = {"dealer": 6, "events": [scores({})]}
    assert replay(session(*draws, by_hand, players=8, show_dealer=True)).dealer == 7


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (session([scores({0: 8, 1: -2000})]), "must add up to zero, not −1,992"),
        (session([scores({0: 1, 4: -1})]), "There is no such player"),
        (session([scores({0: 1, 8: -1})], players=9), "Nora is not seated"),
        (session([scores({0: 1.5, 1: -1.5})]), "whole number"),
        (session([scores({0: 10**7, 1: -(10**7)})]), "at most 9999999"),
        (session([{"type": "scores"}]), "points: This is missing"),
        (session([scores(TSUMO), scores(TSUMO)]), "must come last"),
        (session([WIN]), "a figure for each player"),
        (session([{"type": "kong", "player": 0, "kind": "added"}]), "a figure for each player"),
        (session([scores(TSUMO, type="other_payment")]), "a figure for each player"),
        (session(players=1), "at least 2"),
        (session({"seats": list(range(9))}, players=9), "at most 8"),
        (session(deal="always_passes"), "no such key"),
        (session(players=2, ruleset="hong_kong"), "not played by 2"),
        (session([scores({0: 0})], ruleset="hong_kong"), "Say who pays"),
        (session([scores({0: 1})], ruleset="hong_kong"), "must add up to zero, not \\+1"),
    ],
)
def test_refusals_name_their_cause(document, cause):
    with pytest.raises(RuleError, match=cause):
        replay(document)


@pytest.mark.parametrize(("ruleset", "players"), [("score_pad", 2), ("pao_ma", 3)])
def test_a_newcomer_to_an_imported_session_gets_no_chair_of_their_own(ruleset, players):
    sheet = replay(session(ruleset=ruleset, players=players)).with_players(NAMES[:4])
    assert replay(write_sheet(sheet)).deal.seats == tuple(range(players))


def test_the_pad_counts_no_hands():
    with pytest.raises(RuleError, match="not counted"):
        count_hand("score_pad", {})


def test_in_another_game_the_figures_leave_the_round_open_and_keep_their_note():
    fine = scores({0: -6, 1: 2, 2: 2, 3: 2}, note="Wrong tile")
    assert replay(session([fine], ruleset="malaysia_4p")).played == 0
    # A self-draw of 1 tai takes 2 from each.
    sheet = replay(session([fine, WIN], ruleset="malaysia_4p"))
    assert (sheet.totals, sheet.played) == ((-8, 8, 0, 0), 1)
    written = write_sheet(sheet)
    assert fine.items() <= written["rounds"][0]["events"][0].items()
    assert restore(read_record(written)) == (sheet, 0)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (scores(TSUMO), "Ali +8,000 · Raj, Mei −2,000 each · Tan −4,000"),
        (scores({0: -3, 1: 0, 2: 3}, note="Chombo"), "Mei +3 · Ali −3 · Chombo"),
        (scores({0: 0}), "Draw"),
    ],
)
def test_figures_in_words(event, words):
    sheet = replay(session([event]))
    assert describe(sheet.game, sheet.rounds[0].events[0], sheet.players) == words


def test_statistics_hold_only_what_the_pad_knows():
    found = figures(replay(session([scores(TSUMO)], [scores({1: 3900, 0: -3900})])))
    assert found.pad == {
        0: PadStats(rounds=2, gained=1, lost=1, best=8000),
        1: PadStats(rounds=2, gained=1, lost=1, best=3900),
        2: PadStats(rounds=2, gained=0, lost=1, best=0),
        3: PadStats(rounds=2, gained=0, lost=1, best=0),
    }
    assert not found.paid
    assert not any(any(form) for form in found.forms.values())


def test_another_payment_says_who_paid_whom_only_where_one_pays_or_one_receives():
    payments = [scores({0: -5, 1: 2, 2: 3}), scores({0: 7, 1: 1, 2: -4, 3: -4})]
    assert figures(replay(session(payments, ruleset="zung_jung"))).paid == {(0, 1): 2, (0, 2): 3}
