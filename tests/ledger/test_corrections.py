from decimal import Decimal

import pytest

from mejapop.ledger.entries import Add, Delete, Log
from mejapop.ledger.reversals import Redo, Restore, Undo
from mejapop.ledger.rounds import DeleteRound, InsertRound, SetDeal, SetSeats
from mejapop.ledger.session_actions import Finish, SetBase
from mejapop.models import Event
from mejapop.text.money import Stake
from scoring import RuleError
from tests.ledger.shorthand import DRAW, bonus, dealers, edit, ref, result_ref, totals, won
from tests.support.sessions import act, new_session, stored, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    """With dealer double: Ali wins as dealer, then Mei Ling off him, then Raj off her."""
    rounds = [[win(0, None, 1)], [win(1, 0, 1)], [win(2, 1, 1)]]
    session = new_session(rounds=rounds, rules={"dealer_double": True})
    assert (totals(session), dealers(session)) == ((7, -2, 1, -6), [0, 0, 1, 2])
    return session


def test_changing_the_winner_replaces_the_winner():
    session = new_session(rounds=[[win(0, 2, 3)]])
    act(session, edit(session, 1, won(1, 2, 3)))
    assert totals(session) == (-4, 16, -8, -4)
    assert dealers(session) == [0, 1]


def test_an_edit_that_would_change_later_dealers_asks_with_the_totals_for_each_answer(evening):
    outcome = act(evening, edit(evening, 1, won(3, None, 1)))
    assert outcome.waiting
    assert {choice.code: choice.totals for choice in outcome.asked[-1].choices} == {
        "keep": (-9, 0, 3, 6),
        "rework": (-9, 2, 2, 5),
    }
    assert totals(evening) == (7, -2, 1, -6)


@pytest.mark.parametrize(
    ("answer", "after", "dealt"),
    [("keep", (-9, 0, 3, 6), [0, 0, 1, 2]), ("rework", (-9, 2, 2, 5), [0, 1, 1, 2])],
)
def test_later_dealers_are_kept_or_worked_out_again(evening, answer, after, dealt):
    act(evening, edit(evening, 1, won(3, None, 1)), dealers=answer)
    assert (totals(evening), dealers(evening)) == (after, dealt)


def test_the_deal_is_followed_only_to_the_next_hand_set_dealer():
    rounds = [[win(0, 1, 1)], {"dealer": 3, "events": [win(3, 1, 1)]}]
    session = new_session(rounds=rounds)
    assert not act(session, edit(session, 1, won(2, 1, 1))).waiting
    assert dealers(session) == [0, 3, 3]


def test_untouched_rounds_keep_their_stored_payments():
    session = new_session(rounds=[[win(0, 1, 1)], [win(0, 1, 1)]])
    Event.objects.filter(ref=result_ref(session, 2)).update(payments=[[1, 0, 100, "win"]])
    act(session, edit(session, 1, won(0, 1, 2)))
    assert totals(session) == (108, -104, -2, -2)


def test_nothing_entered_is_erased(evening):
    act(evening, edit(evening, 3, won(2, 1, 4)))
    act(evening, DeleteRound(ref(evening, 3)))
    values = Event.objects.filter(entered__winner=2).values_list("entered__value", flat=True)
    assert sorted(values) == [1, 4]


def test_an_earlier_win_cannot_be_left_missing(evening):
    delete = Delete(result_ref(evening, 1))
    assert [c.code for c in act(evening, delete).asked[-1].choices] == ["draw", "round"]
    act(evening, delete, instead="draw")
    assert (totals(evening), dealers(evening)) == ((-5, 2, 5, -2), [0, 0, 1, 2])


def test_deleting_the_last_win_reopens_its_round():
    session = new_session(rounds=[[bonus(1, "animal_pair").written(), win(2, 1, 1)]])
    act(session, Delete(result_ref(session, 1)))
    assert (totals(session), dealers(session)) == ((-2, 6, -2, -2), [0])


def test_deleting_or_inserting_round_1_keeps_the_first_dealer():
    rounds = [{"seats": [3, 2, 1, 0], "dealer": 2, "events": [win(0, 1, 1)]}, [win(0, 1, 1)]]
    session = new_session(rounds=rounds)
    act(session, DeleteRound(ref(session, 1)), dealers="rework")
    assert dealers(session) == [2, 1]
    act(session, InsertRound(ref(session, 1), won(3, 0, 1)), dealers="rework")
    assert dealers(session) == [2, 1, 0]
    assert stored(session).sheet.deal.seats == (3, 2, 1, 0)


def test_keeping_dealers_after_deleting_round_1_keeps_the_wind_turning_where_it_did():
    session = new_session("zung_jung", [[{"type": "draw"}]] * 3)
    act(session, DeleteRound(ref(session, 1)), dealers="keep")
    act(session, Log(DRAW))
    assert (dealers(session), stored(session).sheet.wind) == ([1, 2, 3, 0], "S")


def test_what_was_deleted_can_be_restored_after_more_play(evening):
    before = stored(evening).sheet.rounds[:3]
    deleted = act(evening, DeleteRound(ref(evening, 2)), dealers="keep").snapshot.version
    act(evening, Log(DRAW))
    act(evening, Restore(deleted), dealers="rework")
    assert stored(evening).sheet.rounds[:3] == before
    with pytest.raises(RuleError, match="nothing to restore"):
        act(evening, Restore(deleted))


def test_a_finished_session_can_still_be_corrected(evening):
    act(evening, Finish())
    act(evening, Add(ref(evening, 1), bonus(3, "flower_pair")))
    assert totals(evening) == (5, -4, -1, 0)
    act(evening, Undo())
    assert totals(evening) == (7, -2, 1, -6)
    assert stored(evening).ended


def test_a_new_change_ends_redo(evening):
    act(evening, Log(DRAW))
    act(evening, Undo())
    act(evening, Log(won(0, 1, 1)))
    with pytest.raises(RuleError, match="nothing to redo"):
        act(evening, Redo())


def test_fixing_the_seats_leaves_wins_with_their_owners_and_replays_the_deal():
    rounds = [{"seats": [0, 1, 2, 3], "dealer": 0, "events": [win(1, 2, 1)]}, [win(3, 2, 1)]]
    session = new_session(rounds=rounds)
    act(session, SetSeats(ref(session, 1), ("Ali", "Raj", "Mei Ling", "陳大文")), dealers="rework")
    assert (totals(session), dealers(session)) == ((-2, 3, -4, 3), [0, 2, 1])


def test_a_substitute_inherits_the_deal_and_an_old_round_is_paid_by_those_who_sat_in_it():
    session = new_session(rounds=[[win(0, None, 1)]])
    act(session, SetSeats(ref(session, 2), ("Siti", "mei ling", "Raj", "陳大文")))
    act(session, edit(session, 1, won(0, None, 2)))
    sheet = stored(session).sheet
    assert sheet.players == ("Ali", "Mei Ling", "Raj", "陳大文", "Siti")
    assert (sheet.totals, sheet.dealer) == ((12, -4, -4, -4, 0), 4)


def test_a_forgotten_substitution_offers_to_hand_over_the_entries():
    session = new_session(rounds=[[win(2, 1, 1)], [win(2, 1, 1)]])
    seat = SetSeats(ref(session, 2), ("Ali", "Mei Ling", "Siti", "陳大文"))
    assert str(act(session, seat).asked[-1].lines[0]) == "What is logged for Raj goes to Siti."
    act(session, seat, hand_over="yes")
    assert totals(session) == (-2, -4, 4, -2, 4)


def test_the_dealer_and_wind_can_be_set_by_hand(evening):
    act(evening, SetDeal(ref(evening, 4), 3, "W"))
    act(evening, Log(won(0, 1, 1)))
    assert (dealers(evening)[3:], stored(evening).sheet.wind) == ([3, 0], "N")


def test_four_animals_offers_the_pair_not_yet_logged():
    session = new_session(rounds=[[bonus(1, "animal_pair").written()]])
    four = Log(bonus(1, "four_animals"))
    assert str(act(session, four).asked[-1].choices[0].label) == "Add 1 animal pair"
    act(session, four, pairs="add")
    assert totals(session) == (-8, 24, -8, -8)
    act(session, Undo())
    assert totals(session) == (-2, 6, -2, -2)


@pytest.mark.parametrize(
    ("earlier", "then"),
    [
        ([(0, "animal_pair"), (1, "animal_pair")], (2, "animal_pair")),
        ([(0, "animal_pair")], (1, "four_animals")),
        ([(0, "flower_pair")], (0, "flower_pair")),
        ([(0, "four_flowers")], (1, "flower_pair")),
    ],
)
def test_a_bonus_that_the_tiles_make_impossible_asks_first(earlier, then):
    session = new_session(rounds=[[bonus(*held).written() for held in earlier]])
    assert act(session, Log(bonus(*then))).waiting
    act(session, Log(bonus(*then)), impossible="save")
    assert len(stored(session).sheet.rounds[0].entries) == len(earlier) + 1


def test_a_robbed_kong_that_was_just_logged_can_be_removed():
    session = new_session("pao_ma", [[{"type": "kong", "player": 1, "kind": "added"}]])
    act(session, Log(won(0, 1, robbed_kong=True)), robbed="remove")
    assert totals(session) == (30, -30, 0, 0)


def test_a_round_holds_100_entries_and_a_session_1000_rounds_and_16_players():
    transfer = {"type": "transfer", "payer": 0, "payee": 1, "points": 1}
    with pytest.raises(RuleError, match="at most 100 entries"):
        act(new_session(rounds=[[transfer] * 100]), Log(DRAW))
    long = new_session(rounds=[[{"type": "draw"}]] * 999)
    act(long, Log(DRAW))
    with pytest.raises(RuleError, match="at most 1000 rounds"):
        act(long, Log(DRAW))
    crowded = new_session(players=list("ABCDEFGHIJKLMNOP"))
    with pytest.raises(RuleError, match="at most 16 players"):
        act(crowded, SetSeats(ref(crowded, 1), tuple("ABCQ")))


def test_undo_takes_back_a_change_of_base_and_not_the_hand_before_it(evening):
    act(evening, SetBase(Stake(Decimal("0.50"), "RM")))
    undone = act(evening, Undo()).snapshot
    assert (undone.stake, undone.sheet.totals) == (Stake(), (7, -2, 1, -6))
    assert act(evening, Redo()).snapshot.stake.label == "RM0.50 a point"


def test_setting_the_wind_keeps_the_chair_at_which_it_turns():
    session = new_session(rounds=[{"dealer": 1, "first_dealer": 0}])
    act(session, SetDeal(ref(session, 1), 1, "S"))
    assert stored(session).sheet.deal.first_chair == 0
