from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from scoring.pooling import apportion, netted, payments_due
from scoring.settle import Payment

ALI, MEI, RAJ, SITI = range(4)


@st.composite
def balances(draw):
    players = draw(st.lists(st.integers(0, 7), min_size=3, max_size=5, unique=True))
    amounts = [draw(st.integers(-9, 9)) for _ in players[1:]]
    return dict(zip(players, [*amounts, -sum(amounts)], strict=True))


def enter(books, parts):
    for session, payments in parts.items():
        for payment in payments:
            books[session][payment.payer] += payment.amount
            books[session][payment.payee] -= payment.amount


@given(st.lists(balances(), min_size=1, max_size=6), st.randoms(use_true_random=False))
def test_paying_what_is_due_in_any_order_clears_every_session(sessions, random):
    books = dict(enumerate(sessions))
    due = payments_due(books)
    random.shuffle(due)
    while due:
        payment = due.pop()
        parts = apportion(payment, books)
        assert netted(part for some in parts.values() for part in some) == [payment]
        enter(books, parts)
        assert Counter(payments_due(books)) == Counter(due)
        if not due:
            assert not any(any(left.values()) for left in books.values())


def test_a_payment_goes_to_the_oldest_debt_first():
    books = {1: {ALI: -5, MEI: 5, RAJ: 0}, 2: {ALI: -7, MEI: 3, RAJ: 4}}
    assert apportion(Payment(ALI, MEI, 8), books) == {
        1: [Payment(ALI, MEI, 5)],
        2: [Payment(ALI, MEI, 3)],
    }


def test_two_who_never_met_settle_through_the_one_who_met_both():
    books = {1: {ALI: -5, MEI: 5}, 2: {MEI: -5, RAJ: 5}}
    assert payments_due(books) == [Payment(ALI, RAJ, 5)]
    assert apportion(Payment(ALI, RAJ, 5), books) == {
        1: [Payment(ALI, MEI, 5)],
        2: [Payment(MEI, RAJ, 5)],
    }


def test_groups_with_no_player_in_common_settle_apart():
    books = {1: {ALI: -5, SITI: 5}, 2: {MEI: 5, RAJ: -5}}
    assert payments_due(books) == [Payment(ALI, SITI, 5), Payment(RAJ, MEI, 5)]
