"""Two phones that both last saw version 0."""

from datetime import timedelta

import pytest
from django.utils import timezone

from mejapop.ledger.entries import Delete, Log
from mejapop.ledger.reversals import Redo, Undo, Withdraw
from mejapop.ledger.rounds import InsertRound, SetSeats
from mejapop.ledger.session_actions import Finish, Reopen
from mejapop.ledger.sessions import update_sessions
from mejapop.models import Change, Player, Session
from scoring import RuleError
from scoring.events import read_event
from tests.ledger.shorthand import DRAW, bonus, edit, ref, result_ref, totals, won
from tests.support.sessions import act, new_session, stored, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    return new_session()


def kinds(session):
    return [[event.type for event in played.events] for played in stored(session).sheet.rounds]


def test_a_resent_request_records_once(session):
    for _time in range(3):
        outcome = act(session, Log(won(0, 2, 3)), seen=0, key="same")
        assert (outcome.waiting, outcome.snapshot.version) == (False, 1)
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


@pytest.mark.parametrize(
    ("answer", "after"),
    [("then:1", [["kong", "draw"], []]), ("keep:1", [["draw"], ["kong"]])],
)
def test_a_kong_after_an_unseen_draw_asks_for_its_round(session, answer, after):
    kong = Log(read_event({"type": "kong", "player": 1, "kind": "added"}))
    act(session, Log(DRAW))
    assert act(session, kong, seen=0).waiting
    act(session, kong, seen=0, clash=answer)
    assert kinds(session) == after


def test_a_settled_clash_moves_later_entries_on_but_still_finds_their_twins(session):
    pair = bonus(0, "animal_pair")
    act(session, Log(pair))
    act(session, Log(won(0, 1, 1)))
    assert act(session, Log(pair, just_finished=True), seen=0, settled=2).waiting
    act(session, Log(pair), seen=0, settled=2)
    assert kinds(session) == [["bonus", "win"], ["bonus"]]


@pytest.mark.parametrize("inserted_first", [True, False])
def test_a_hand_both_logged_and_inserted_as_forgotten_asks(session, inserted_first):
    actions = [InsertRound(ref(session, 1), won(0, 1, 1)), Log(won(0, 1, 1))]
    act(session, actions[not inserted_first], seen=0)
    assert act(session, actions[inserted_first], seen=0).waiting


def test_a_stale_edit_shows_the_result_that_it_would_replace():
    session = new_session(rounds=[[win(0, 1, 1)]])
    mine = edit(session, 1, won(0, 1, 3))
    act(session, Delete(result_ref(session, 1)))
    act(session, Log(won(2, 1, 2)))
    assert (
        str(act(session, mine, seen=0).asked[-1].lines[-1]) == "Round 1: Raj · 2 tai from Mei Ling"
    )


def test_an_entry_for_a_session_finished_meanwhile_asks(session):
    act(session, Finish())
    assert act(session, Log(DRAW), seen=0).waiting


def test_a_name_changed_meanwhile_does_not_silently_become_a_new_player(session):
    Player.objects.filter(name="Ali").update(name="Alif", folded="alif")
    update_sessions(Session.objects.all())
    outcome = act(session, SetSeats(ref(session, 1), ("Raj", "Ali", "Mei Ling", "陳大文")), seen=0)
    assert (outcome.waiting, outcome.asked[-1].lines) == (True, ["Ali"])


def test_taking_back_says_so_when_it_cannot_be_done(session):
    act(session, Log(DRAW))
    act(session, Undo(), key="undo")
    act(session, Log(DRAW))
    with pytest.raises(RuleError, match="already been saved"):
        act(session, Withdraw("undo"))


@pytest.mark.parametrize(
    ("earlier", "action"),
    [([], Undo()), ([Undo()], Redo()), ([], Finish()), ([Finish()], Reopen())],
    ids=["undo", "redo", "finish", "reopen"],
)
def test_a_button_whose_reply_was_lost_can_be_taken_back(session, earlier, action):
    for each in (Log(won(0, 2, 3)), *earlier):
        act(session, each)
    before = stored(session)
    act(session, action, key="lost")
    assert not act(session, Withdraw("lost"), seen=before.version, mine=["lost"]).waiting
    after = stored(session)
    assert (after.sheet.totals, bool(after.ended)) == (before.sheet.totals, bool(before.ended))


@pytest.mark.parametrize("event", [won(2, 0, 2), bonus(2, "animal_pair")])
def test_the_same_entry_from_another_phone_a_moment_later_asks_even_if_it_was_seen(session, event):
    act(session, Log(event), phone="first")
    assert act(session, Log(event), phone="second").waiting
    Change.objects.update(at=timezone.now() - timedelta(minutes=2))
    assert not act(session, Log(event), phone="second").waiting


def test_one_phone_may_log_the_same_win_twice_running(session):
    for _time in range(2):
        act(session, Log(won(2, 0, 2)), phone="only")
    assert kinds(session) == [["win"], ["win"], []]
