"""Requests from a phone that saw what a restore has since taken away."""

import pytest

from mejapop.ledger.entries import Add, Delete, Edit, Log
from mejapop.ledger.reversals import Undo
from mejapop.ledger.rounds import DeleteRound, SetSeats
from scoring.errors import RuleError
from scoring.events import read_event
from tests.ledger.away import PAIR
from tests.restoring.copies import back_up, play, restore
from tests.support.scorer import NAMES
from tests.support.sessions import act, new_session, phone_with, stored, win

pytestmark = pytest.mark.django_db

ON_THE_BOARD = "Check the rounds, and enter any that are missing."


@pytest.fixture
def session():
    session = new_session()
    play(session, 0, 1, 3)
    return session


@pytest.fixture(params=[False, True], ids=["current database", "no database"])
def future(request, session):
    """The board with two more hands, which a restore has then lost."""
    backup = back_up()
    play(session, 1, 0, 1)
    play(session, 2, 0, 1)
    seen = stored(session)
    restore(backup, lost=request.param)
    return seen


def answer(question, label):
    return {question.key: next(c.code for c in question.choices if str(c.label) == label)}


def winners(session):
    return [played.events[-1].winner for played in stored(session).sheet.rounds[:-1]]


def test_waiting_hands_are_asked_about_once_and_go_where_their_sender_says(session, future):
    play(session, 1, 0, 1)
    play(session, 2, 0, 1)
    sent = {"seen": future.version, "key": "waiting-1"}
    (question,) = play(session, 3, 0, 2, **sent).asked
    assert any("restored from a backup" in str(line) for line in question.lines)
    assert winners(session) == [0, 1, 2]
    play(session, 3, 0, 2, **sent, **answer(question, "Save mine as round 4"))
    assert winners(session) == [0, 1, 2, 3]


def test_the_next_waiting_hand_follows_the_first_unasked(session, future):
    sent = {"seen": future.version, "key": "waiting-1"}
    (question,) = play(session, 3, 0, 2, **sent).asked
    play(session, 3, 0, 2, **sent, **answer(question, "Save mine as round 2"))
    assert not play(session, 1, 2, 2, seen=future.version, mine=["waiting-1"]).asked
    assert winners(session) == [0, 3, 1]


def test_a_bonus_from_a_lost_round_joins_no_other_round_unasked(session, future):
    play(session, 1, 0, 1)
    assert act(session, Log(PAIR), seen=future.version).waiting


def test_an_undo_of_a_lost_hand_takes_no_other_hand_unasked(session, future):
    play(session, 1, 0, 1)
    (question,) = act(session, Undo(), seen=future.version).asked
    assert [str(c.label) for c in question.choices] == [
        "Drop mine",
        "Undo the latest change anyway",
    ]
    assert winners(session) == [0, 1]


def test_a_correction_of_a_lost_round_never_reaches_the_round_in_its_place(session, future):
    for _ in range(3):
        play(session, 3, 0, 1)
    lost = future.sheet.rounds[2]
    entry = lost.entries[0].ref
    edit = Edit(lost.ref, entry, read_event(win(2, 1, 5)))
    for action in (edit, Delete(entry), DeleteRound(lost.ref), Add(lost.ref, PAIR)):
        with pytest.raises(RuleError, match="has been deleted"):
            act(session, action, seen=future.version)


def test_a_lost_substitutes_win_is_not_given_to_the_next_substitute(session):
    def seat(name):
        act(session, SetSeats(stored(session).sheet.rounds[-1].ref, (*NAMES[:3], name), False))

    backup = back_up()
    seat("Wong")
    seen = stored(session).version
    restore(backup)
    seat("Devi")
    (question,) = play(session, 4, 0, 3, seen=seen).asked
    with pytest.raises(RuleError, match="check the seats"):
        play(session, 4, 0, 3, seen=seen, clash=question.choices[-1].code)


def test_the_board_says_what_happened_until_the_next_save_and_undo_still_works(session, future):
    board, watcher = f"/s/{session.token}/", phone_with()
    assert ON_THE_BOARD in watcher.get(board).text
    assert not play(session, 1, 0, 1).asked
    assert ON_THE_BOARD not in watcher.get(board).text
    assert "restored from a backup" in watcher.get(f"{board}changes/").text
    act(session, Undo())
    assert winners(session) == [0]
    act(session, Undo())
    assert winners(session) == []
