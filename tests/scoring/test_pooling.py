from scoring.pooling import debts_by_circle
from scoring.settle import Debt

ALI, MEI, RAJ, SITI = range(4)
APART = [{ALI, SITI}, {MEI, RAJ}]


def test_two_who_never_met_settle_through_the_one_who_met_both():
    company = [{ALI, MEI}, {MEI, RAJ}]
    assert debts_by_circle({ALI: -5, MEI: 0, RAJ: 5}, company) == [Debt(ALI, RAJ, 5)]


def test_circles_with_no_player_in_common_settle_apart():
    balances = {ALI: -5, SITI: 5, MEI: 5, RAJ: -5}
    assert debts_by_circle(balances, APART) == [Debt(ALI, SITI, 5), Debt(RAJ, MEI, 5)]


def test_money_that_crossed_between_circles_comes_back():
    balances = {ALI: 0, SITI: 5, MEI: 0, RAJ: -5}
    assert debts_by_circle(balances, APART, [(ALI, MEI)]) == [Debt(RAJ, SITI, 5)]


def test_circles_are_apart_again_once_it_has():
    balances = {ALI: -5, SITI: 5, MEI: 5, RAJ: -5}
    debts = debts_by_circle(balances, APART, [(ALI, MEI), (RAJ, SITI)])
    assert debts == [Debt(ALI, SITI, 5), Debt(RAJ, MEI, 5)]


def test_someone_with_no_session_left_pays_back_what_they_were_paid():
    assert debts_by_circle({ALI: 5, MEI: -5}, [{ALI, RAJ}], [(ALI, MEI)]) == [Debt(MEI, ALI, 5)]
