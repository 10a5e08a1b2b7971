import random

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


def test_paying_any_line_leaves_the_others_whatever_has_crossed_between_circles():
    circles = [range(3), range(3, 6), range(6, 9)]
    for seed in range(100):
        chance, balances = random.Random(seed), {}
        for circle in circles:
            won = [chance.randint(-3, 3) for _ in circle[1:]]
            balances.update(zip(circle, [-sum(won), *won], strict=True))
        earlier, lately = [chance.sample(range(9), 2) for _ in range(2)], []
        for payer, payee in earlier:
            balances[payer] += 2
            balances[payee] -= 2
        left = debts_by_circle(balances, circles, earlier)
        while left:
            paid = left.pop(chance.randrange(len(left)))
            balances[paid.payer] += paid.amount
            balances[paid.payee] -= paid.amount
            lately.append((paid.payer, paid.payee))
            assert set(debts_by_circle(balances, circles, earlier + lately, lately)) == set(left)
