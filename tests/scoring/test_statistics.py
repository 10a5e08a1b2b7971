from scoring import replay
from scoring.statistics import PlayerStats, best_hand, figures, sharing_best
from tests.support.sessions import document, win

DRAW = {"type": "draw"}
FIVE = ("Ali", "Mei Ling", "Raj", "Siti", "Kumar")


def sheet_of(rounds, ruleset="malaysia_4p", **options):
    return replay(document(ruleset, rounds, **options))


def test_rounds_count_only_for_those_who_sat_in_them():
    rounds = [
        [win(0, 1, 2)],
        [win(0, None, 3)],
        [DRAW],
        [win(2, 0, 1)],
        {"seats": [0, 1, 2, 4], "events": [win(4, 1, 4)]},
        [{"type": "transfer", "payer": 0, "payee": 1, "points": 1}],
    ]
    rules = {"deal": "stays_on_win", "deal_after_draw": "stays"}
    assert figures(sheet_of(rounds, players=FIVE, rules=rules)).forms == {
        0: PlayerStats(rounds=5, wins=2, self_draws=1, deal_ins=1, streak=4, values=(2, 3)),
        1: PlayerStats(rounds=5, wins=0, self_draws=0, deal_ins=2, streak=1, values=()),
        2: PlayerStats(rounds=5, wins=1, self_draws=0, deal_ins=0, streak=0, values=(1,)),
        3: PlayerStats(rounds=4, wins=0, self_draws=0, deal_ins=0, streak=0, values=()),
        4: PlayerStats(rounds=1, wins=1, self_draws=0, deal_ins=0, streak=0, values=(4,)),
    }


def test_points_paid_each_way_are_kept_apart():
    paid = figures(sheet_of([[win(0, 2, 3)], [win(2, 1, 1)]])).paid
    assert paid == {(2, 0): 8, (1, 0): 4, (3, 0): 4, (1, 2): 2, (0, 2): 1, (3, 2): 1}


def test_two_winners_on_one_discard_are_two_wins_and_one_deal_in():
    both = win(0, 2, also=[{"winner": 1}])
    forms = figures(sheet_of([[both]], "pao_ma", rules={"multiple_winners": True})).forms
    assert [(form.wins, form.deal_ins) for form in forms.values()] == [
        (1, 0),
        (1, 0),
        (0, 1),
        (0, 0),
    ]


def test_a_win_that_draws_no_horses_has_no_value_to_average():
    sheet = sheet_of([[win(0, 2)], [win(0, None, horses=2)]], "pao_ma")
    assert figures(sheet).forms[0].values == (2,)


def test_of_equal_hands_the_best_paid_and_then_the_first_is_the_best():
    rounds = [[win(0, 1, 4)], [win(1, None, 4)], [win(2, None, 4)], [win(3, None, 3)]]
    best = best_hand(sheet_of(rounds))
    assert (best.number, best.hand.winner, best.value, best.points) == (2, 1, 4, 48)
    assert best_hand(sheet_of([[DRAW]])) is None


def test_everyone_who_won_as_big_a_hand_shares_the_best():
    sheet = sheet_of([[win(0, 1, 4)], [win(1, None, 4)], [win(0, 2, 4)], [win(3, None, 3)]])
    assert sharing_best(sheet, best_hand(sheet)) == [1, 0]
