import pytest

from tests.payments.club import EVENINGS, Group, debt_of


@pytest.fixture
def club(db):
    return Group(EVENINGS)


@pytest.fixture
def pair(db):
    """Ali owes Mei RM100 from one evening, and Mei owes Ali RM90 from the next."""
    return Group([("1", debt_of("Ali", "Mei", 100)), ("1", debt_of("Mei", "Ali", 90))])
