"""A phone comes back with hands that it logged out of touch, while another has played on."""

from datetime import timedelta

import pytest
from django.utils import timezone

from mejapop.ledger.entries import Log
from mejapop.ledger.reversals import Undo, Withdraw
from mejapop.ledger.rounds import SetDeal, SetSeats
from mejapop.ledger.session_actions import Finish
from mejapop.models import Change
from scoring.events import read_event
from tests.ledger.away import FIRST, PAIR, PLAYERS, SECOND, THIRD, WORDS, Away, rounds
from tests.ledger.shorthand import DRAW, bonus, dealers, ref, totals, won
from tests.support.sessions import act, new_session, stored, win

pytestmark = pytest.mark.django_db

WITH_DEVI = ("Ali", "Mei", "Raj", "Devi")


@pytest.fixture
def session():
    return new_session(players=PLAYERS)


def seat(session, names, **answers):
    act(session, SetSeats(stored(session).sheet.rounds[-1].ref, names), **answers)


def test_hands_that_both_phones_logged_end_up_once_and_in_the_order_played(session):
    away = Away(session)
    act(session, Log(SECOND))
    act(session, Log(THIRD))
    away.send(FIRST, "Save mine before round 1")
    assert away.send(SECOND, "Drop mine") == [f"Round 2: {WORDS[1]}", f"Round 3: {WORDS[2]}"]
    assert away.send(THIRD, "Drop mine") == [f"Round 3: {WORDS[2]}"]
    away.send(DRAW)
    assert rounds(session) == [*WORDS, "Draw"]
    assert dealers(session) == [0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("theirs", "answer"), [(SECOND, "Drop mine"), (won(2, None, 3), "Replace round 1 with mine")]
)
def test_hands_saved_as_new_rounds_settle_no_other_and_still_end_in_order(session, theirs, answer):
    away = Away(session)
    act(session, Log(theirs))
    act(session, Log(THIRD))
    away.send(DRAW, "Save mine as round 3")
    away.send(FIRST, "Save mine as round 4")
    away.send(SECOND, answer)
    away.send(THIRD, "Drop mine")
    assert rounds(session) == ["Draw", *WORDS]
    assert (totals(session), dealers(session)) == ((-6, 0, 1, 5), [0, 0, 1, 2, 3])


def test_a_hand_goes_between_two_of_the_other_phones(session):
    away = Away(session)
    act(session, Log(FIRST))
    act(session, Log(THIRD))
    away.send(SECOND, "Save mine before round 2")
    assert rounds(session) == WORDS


def test_replacing_takes_the_place_of_the_hand_that_reads_most_alike(session):
    away = Away(session)
    act(session, Log(FIRST))
    act(session, Log(won(2, None, 4)))
    away.send(SECOND, "Replace round 2 with mine")
    assert rounds(session) == WORDS[:2]


def test_of_two_hands_that_read_the_same_the_sender_says_which_is_theirs(session):
    away = Away(session)
    for event in (DRAW, FIRST, DRAW):
        act(session, Log(event))
    away.send(DRAW, "Drop mine: it is round 3")
    away.send(PAIR, just_finished=True)
    assert rounds(session) == ["Draw", WORDS[0], "Siti · Animal pair; Draw"]


@pytest.mark.parametrize("played", [0, 1])
def test_hands_logged_out_of_touch_go_in_before_a_change_of_seats(played):
    session = new_session(rounds=[[{"type": "draw"}]] * played, players=PLAYERS)
    away = Away(session)
    seat(session, WITH_DEVI)
    before = "Save mine as round {}, before the seats changed"
    assert away.choices(FIRST) == {
        "Drop mine": "It will not be scored.",
        before.format(played + 1): "Ali, Mei, Raj, Siti",
        f"Save mine as round {played + 1}": "Ali, Mei, Raj, Devi",
    }
    away.send(FIRST, before.format(played + 1))
    assert list(away.choices(THIRD)) == ["Drop mine", before.format(played + 2)]
    away.send(THIRD, before.format(played + 2))
    assert totals(session) == (-4, 2, -5, 7, 0)
    assert stored(session).sheet.deal.seats == (0, 1, 2, 4)


def test_a_fourth_name_at_a_table_of_three_does_not_seat_four_in_round_1():
    session = new_session("pao_ma", players=PLAYERS[:3])
    away = Away(session)
    seat(session, ("Ali", "Mei", "Devi"))
    away.send(DRAW, "Save mine as round 1, before the seats changed")
    assert [played.deal.seats for played in stored(session).sheet.rounds] == [(0, 1, 2), (0, 1, 3)]


def test_seats_that_the_sender_saw_go_with_its_hand(session):
    act(session, Log(DRAW))
    seat(session, WITH_DEVI)
    away = Away(session)
    act(session, Log(SECOND))
    away.send(FIRST, "Save mine before round 2")
    assert totals(session) == (-4, 2, 5, 0, -3)


def test_a_dealer_set_by_the_phone_that_took_over_stays_with_its_round(session):
    away = Away(session)
    act(session, SetDeal(ref(session, 1), 3, "E"))
    act(session, Log(THIRD))
    away.send(FIRST, "Save mine as round 1, before the deal was set")
    assert dealers(session) == [0, 3, 3]


def test_a_bonus_saved_before_the_signal_went_stays_with_its_own_hand(session):
    act(session, Log(PAIR))
    away = Away(session)
    act(session, Log(SECOND))
    away.send(FIRST, "Save mine before round 1")
    assert rounds(session) == [f"Siti · Animal pair; {WORDS[0]}", WORDS[1]]


def test_a_waiting_bonus_joins_its_result_wherever_that_went(session):
    away = Away(session)
    act(session, Log(SECOND))
    assert "Save mine in round 1" in away.choices(PAIR, later=1)
    away.send(FIRST, "Save mine before round 1")
    away.send(PAIR, result=away.keys[0])
    assert rounds(session) == [f"Siti · Animal pair; {WORDS[0]}", WORDS[1]]


def test_a_kong_that_follows_the_win_that_robbed_it_can_still_be_removed():
    session = new_session("pao_ma", players=PLAYERS)
    away = Away(session)
    act(session, Log(DRAW))
    away.send(read_event(win(0, 1, robbed_kong=True)), "Save mine before round 1")
    kong = read_event({"type": "kong", "player": 1, "kind": "added"})
    away.send(kong, "Remove that kong", result=away.keys[0])
    assert totals(session) == (30, -30, 0, 0)


def test_another_phones_bonus_is_not_taken_for_the_first_of_several_hands(session):
    away = Away(session)
    act(session, Log(PAIR))
    away.send(FIRST, "Save mine before round 1", later=1)
    away.send(SECOND, "Save mine as round 2")
    assert rounds(session) == [WORDS[0], f"Siti · Animal pair; {WORDS[1]}"]


@pytest.mark.parametrize(
    ("event", "labels", "after"),
    [
        (PAIR, [], (-2, -2, -2, 6, 0)),
        (bonus(0, "animal_pair"), ["Save mine before the seats changed"], (6, -2, -2, -2, 0)),
        (bonus(0, "animal_pair"), ["Save mine in the new seats"], (6, -2, -2, 0, -2)),
    ],
)
def test_a_waiting_bonus_is_paid_by_those_who_sat_there(session, event, labels, after):
    away = Away(session)
    seat(session, WITH_DEVI)
    away.send(event, *labels)
    assert totals(session) == after


def test_a_waiting_bonus_that_the_other_phone_has_in_the_next_round_is_asked_about(session):
    away = Away(session)
    act(session, Log(FIRST))
    act(session, Log(PAIR))
    assert away.send(PAIR, "Drop mine")[-1] == "Round 2: Siti · Animal pair"
    assert rounds(session) == [WORDS[0], "Siti · Animal pair"]


def test_a_finish_is_asked_about_once(session):
    away = Away(session)
    act(session, Finish())
    away.send(FIRST, "Save mine as round 1")
    away.send(SECOND)
    assert rounds(session) == WORDS[:2]


def test_an_inserted_hand_can_be_taken_back_after_more_play(session):
    away = Away(session)
    act(session, Log(SECOND))
    away.send(FIRST, "Save mine before round 1")
    act(session, Log(THIRD))
    act(session, Withdraw(away.keys[0]), dealers="rework")
    assert rounds(session) == WORDS[1:]


def test_a_drop_is_nothing_to_undo_or_to_clash_with(session):
    away = Away(session)
    act(session, Log(FIRST))
    away.send(FIRST, "Drop mine")
    act(session, Undo(), seen=1)
    assert rounds(session) == []


@pytest.mark.parametrize(("event", "question"), [(FIRST, "clash"), (PAIR, "twin")])
def test_an_entry_dropped_after_its_twin_has_grown_old_is_still_dropped(session, event, question):
    act(session, Log(event), phone="first")
    Change.objects.update(at=timezone.now() - timedelta(minutes=2))
    act(session, Log(event), phone="second", **{question: "drop:1"})
    assert stored(session).version == 1


def test_seats_meant_for_the_next_hand_need_not_reach_back_over_one_that_has_arrived(session):
    change = SetSeats(ref(session, 1), WITH_DEVI)
    act(session, Log(FIRST))
    choices = {str(c.label): c.code for c in act(session, change, seen=0).asked[-1].choices}
    act(session, change, seen=0, round_clash=choices["Start it from round 2"])
    assert totals(session) == (-2, 4, -1, -1, 0)


def test_a_hand_that_moves_a_counted_winners_seat_asks_and_is_taken_back_whole(session):
    # A pung of dragons, and one of South, which is Mei's wind only while Ali deals.
    melds = [{"kind": "pung", "tiles": "222z"}, {"kind": "pung", "tiles": "555z"}]
    hand = {"concealed": "123m456p5s", "melds": melds, "win": "5s", "self_draw": False}
    away = Away(session)
    act(session, Log(won(1, 2, 2, hand=hand | {"seat": "S", "wind": "E", "bonus": []})))
    away.send(FIRST, "Save mine before round 1", "Count again")
    assert totals(session) == (-3, 8, -3, -2)
    act(session, Withdraw(away.keys[0]))
    assert totals(session) == (-2, 8, -4, -2)
