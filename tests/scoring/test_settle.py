import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.errors import RuleError
from scoring.settle import EXACT_LIMIT, Debt, fewest_payments


def balanced(amounts):
    return dict(enumerate([*amounts, -sum(amounts)]))


def tables(most):
    return st.lists(st.integers(-9, 9), min_size=most // 2, max_size=most - 1).map(balanced)


def after(balances, payments):
    left = dict(balances)
    for payment in payments:
        assert balances[payment.payer] < 0 < min(payment.amount, balances[payment.payee])
        left[payment.payer] += payment.amount
        left[payment.payee] -= payment.amount
    return left


def fewest_by_brute_force(amounts):
    """Hand the first balance on to each other person in turn."""
    amounts = [amount for amount in amounts if amount]
    if not amounts:
        return 0
    first, *rest = amounts
    return 1 + min(
        fewest_by_brute_force([*rest[:i], rest[i] + first, *rest[i + 1 :]])
        for i in range(len(rest))
    )


def test_nobody_pays_when_all_are_level():
    assert fewest_payments({}) == fewest_payments({"Ali": 0, "Raj": 0}) == []


def test_five_people_need_three_payments_where_largest_first_takes_four():
    assert fewest_payments({"Ali": 4, "Mei": 3, "Raj": -3, "Siti": -2, "Tan": -2}) == [
        Debt("Raj", "Mei", 3),
        Debt("Siti", "Ali", 2),
        Debt("Tan", "Ali", 2),
    ]


def test_balances_that_do_not_cancel_out_are_refused():
    with pytest.raises(RuleError, match="do not add up to zero"):
        fewest_payments({"Ali": 4, "Raj": -3})


@settings(derandomize=True, deadline=None, max_examples=150)
@given(tables(8))
def test_the_plan_settles_everyone_and_none_is_shorter(balances):
    plan = fewest_payments(balances)
    assert not any(after(balances, plan).values())
    assert len(plan) == fewest_by_brute_force(balances.values())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tables(14))
def test_making_any_payment_leaves_the_others_as_they_were(balances):
    plan = fewest_payments(balances)
    for paid in plan:
        assert fewest_payments(after(balances, [paid])) == [p for p in plan if p != paid]


def test_the_order_in_which_balances_are_given_does_not_matter():
    balances = balanced([5, 5, -5, -2, 4, -3])
    assert fewest_payments(dict(reversed(balances.items()))) == fewest_payments(balances)


def test_the_plan_is_shortest_at_the_limit():
    # Twelve who owe must each pay at least once, and can each pay just once.
    amounts = [x for n in range(1, 7) for x in (-(n**2), -10 * n, n**2 + 10 * n)]
    random.Random(1).shuffle(amounts)
    assert len(amounts) == EXACT_LIMIT
    assert len(fewest_payments(dict(enumerate(amounts)))) == 12


@pytest.mark.parametrize(("people", "largest"), [(19, 3), (30, 200), (30, 10**9), (500, 5000)])
def test_a_crowd_is_settled_in_fewer_payments_than_people(people, largest):
    draw = random.Random(people)
    balances = balanced([draw.randint(-largest, largest) for _ in range(people - 1)])
    plan = fewest_payments(balances)
    assert not any(after(balances, plan).values())
    assert len(plan) < people


def test_matching_balances_in_a_crowd_pay_each_other():
    amounts = [*range(1, 21), *range(-20, 0)]
    assert len(fewest_payments(dict(enumerate(amounts)))) == 20


@pytest.mark.parametrize(("winners", "each"), [(2, 8), (3, 5)])
def test_equal_losers_at_the_limit_pay_once_each_and_in_order(winners, each):
    # Thousands of plans are equally short here.
    losers = winners * each
    plan = fewest_payments(dict(enumerate([-1] * losers + [each] * winners)))
    assert plan == [Debt(loser, losers + loser // each, 1) for loser in range(losers)]
