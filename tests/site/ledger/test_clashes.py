"""Two phones that both last saw version 0."""

import pytest

from mejapop.ledger.entries import Delete, Log
from mejapop.ledger.reversals import Undo, Withdraw
from tests.cast import act, new_session, stored, win
from tests.site.ledger.test_corrections import DRAW, bonus, edit, result_ref, totals, won

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    return new_session()


def kinds(session):
    return [[event.type for event in played.events] for played in stored(session).sheet.rounds]


def test_a_resent_request_records_once(session):
    for _time in range(3):
        outcome = act(session, Log(won(0, 2, 3)), seen=0, key="same")
        assert (outcome.waiting, outcome.evening.version) == (False, 1)
    assert totals(session) == (16, -4, -8, -4)


def test_two_different_bonuses_both_land_with_no_question(session):
    act(session, Log(bonus(0, "animal_pair")), seen=0)
    act(session, Log(bonus(1, "flower_pair")), seen=0)
    assert totals(session) == (4, 4, -4, -4)


def test_a_bonus_lands_in_its_own_round_though_another_phone_has_closed_it(session):
    act(session, Log(won(0, 2, 3)), seen=0)
    act(session, Log(bonus(1, "flower_pair")), seen=0)
    assert kinds(session) == [["bonus", "win"], []]


@pytest.mark.parametrize(("answer", "count"), [("drop:1", 1), ("keep:1", 2)])
def test_the_same_bonus_from_two_phones_asks(session, answer, count):
    same = Log(bonus(0, "animal_pair"))
    act(session, same, seen=0)
    assert str(act(session, same, seen=0).asked[-1].lines[0]) == "Round 1: Ali · Animal pair"
    act(session, same, seen=0, twin=answer)
    assert kinds(session) == [["bonus"] * count]


@pytest.mark.parametrize(
    ("answer", "after"),
    [("drop:1", (16, -4, -8, -4)), ("replace:1", (-2, 6, -2, -2)), ("keep:1", (14, 2, -10, -6))],
)
def test_two_wins_for_one_round_let_the_second_phone_choose(session, answer, after):
    act(session, Log(won(0, 2, 3)), seen=0)
    mine = Log(won(1, None, 1))
    assert act(session, mine, seen=0).waiting
    act(session, mine, seen=0, clash=answer)
    assert totals(session) == after


def test_an_answer_does_not_cover_a_change_made_after_the_question(session):
    act(session, Log(DRAW), seen=0)
    act(session, Log(DRAW))
    assert act(session, Log(DRAW), seen=0, clash="keep:1").waiting


def test_a_phone_never_clashes_with_its_own_queue(session):
    queue = [
        Log(won(0, 1, 1)),
        Log(bonus(0, "animal_pair")),
        Log(DRAW),
        Log(bonus(0, "animal_pair")),
    ]
    for place, action in enumerate(queue):
        act(session, action, seen=0, key=f"k{place}", mine=[f"k{n}" for n in range(place)])
    assert kinds(session) == [["win"], ["bonus", "draw"], ["bonus"]]


def test_an_edit_to_something_that_has_since_changed_asks():
    session = new_session(rounds=[[win(0, 1, 1)]])
    mine = edit(session, 1, won(0, 1, 3))
    act(session, edit(session, 1, won(0, 1, 2)))
    assert act(session, mine, seen=0).waiting
    act(session, mine, seen=0, clash="keep:1")
    assert totals(session)[0] == 16


def test_an_edit_to_something_since_deleted_keeps_its_input():
    session = new_session(rounds=[[win(0, 1, 1)]])
    mine = edit(session, 1, won(0, 1, 3))
    act(session, Delete(result_ref(session, 1)))
    act(session, mine, seen=0, clash="keep:1")
    assert totals(session)[0] == 16


def test_an_undo_of_what_is_no_longer_the_last_change_asks(session):
    act(session, Log(won(0, 1, 1)))
    act(session, Log(bonus(1, "animal_pair")))
    assert act(session, Undo(), seen=1).waiting
    assert kinds(session) == [["win"], ["bonus"]]


def test_an_entry_taken_back_does_not_land_when_it_arrives_late(session):
    act(session, Withdraw("late"), key="late-back")
    act(session, Log(DRAW), seen=0, key="late")
    assert kinds(session) == [[]]


def test_an_entry_taken_back_after_it_arrived_is_removed_once(session):
    act(session, Log(bonus(0, "animal_pair")), key="first")
    act(session, Log(bonus(1, "flower_pair")))
    for _time in range(2):
        act(session, Withdraw("first"), seen=0, key="first-back", mine=["first"])
    assert totals(session) == (-2, 6, -2, -2)
