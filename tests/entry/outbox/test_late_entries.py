"""When a waiting entry was made says which hand it can belong to, and each answer says why."""

from datetime import timedelta

import pytest
from django.db.models import F

from mejapop.ledger.entries import Edit, Log
from mejapop.ledger.reversals import Undo
from mejapop.models import Change
from scoring.events import read_event
from tests.ledger.away import (
    FIRST,
    PAIR,
    PLAYERS,
    SECOND,
    THIRD,
    WORDS,
    Away,
    rounds,
)
from tests.ledger.shorthand import DRAW, dealers, ref, result_ref
from tests.support.sessions import act, new_session, stored

pytestmark = pytest.mark.django_db

PAIR_WORDS = "Siti · Animal pair"


@pytest.fixture
def session():
    return new_session(players=PLAYERS)


def let_pass(seconds):
    Change.objects.update(at=F("at") - timedelta(seconds=seconds))


@pytest.mark.parametrize("waited", [900, 570], ids=["before it", "while it was being logged"])
def test_a_bonus_entered_by_the_time_of_the_other_phones_win_joins_it_unasked(session, waited):
    away = Away(session)
    act(session, Log(FIRST))
    let_pass(600)
    away.send(PAIR, waited=waited)
    assert rounds(session) == [f"{PAIR_WORDS}; {WORDS[0]}"]


def test_a_bonus_entered_well_after_the_other_phones_win_asks_for_its_hand(session):
    away = Away(session)
    act(session, Log(FIRST))
    let_pass(600)
    assert away.choices(PAIR, waited=300) == {
        "Drop mine": "",
        "Save mine in round 1": WORDS[0],
        "Save mine in round 2": "The hand being played now",
    }
    away.send(PAIR, "Save mine in round 2", waited=300)
    assert rounds(session) == [WORDS[0], PAIR_WORDS]


def test_the_round_just_finished_can_be_one_that_the_sender_never_saw(session):
    act(session, Log(FIRST))
    away = Away(session)
    act(session, Log(SECOND))
    let_pass(600)
    away.send(PAIR, "Save mine in round 2", just_finished=True, waited=590)
    assert rounds(session) == [WORDS[0], f"{PAIR_WORDS}; {WORDS[1]}"]


def test_a_waiting_result_takes_in_a_bonus_that_was_logged_before_it(session):
    away = Away(session)
    act(session, Log(PAIR))
    let_pass(600)
    away.send(FIRST, waited=300)
    assert rounds(session) == [f"{PAIR_WORDS}; {WORDS[0]}"]


def test_a_waiting_draw_does_not_cancel_a_kong_from_the_hand_after_it():
    session = new_session("pao_ma", players=PLAYERS)
    away = Away(session)
    act(session, Log(read_event({"type": "kong", "player": 3, "kind": "concealed"})))
    paid = stored(session).sheet.totals
    assert away.choices(DRAW, waited=300) == {
        "Drop mine": "It will not be scored.",
        "Save mine before round 1": "What they saved came in a later hand.",
        "Save mine as round 1": "What they saved came in this hand.",
    }
    away.send(DRAW, "Save mine before round 1", waited=300)
    assert stored(session).sheet.totals == paid
    assert paid[3] > 0


def test_each_answer_says_when_it_is_the_right_one(session):
    away = Away(session)
    act(session, Log(FIRST))
    another = {
        "Save mine before round 1": "Another hand, played earlier.",
        "Save mine as round 2": "Another hand, played last.",
    }
    assert away.choices(FIRST) == {"Drop mine": "The same hand, logged twice.", **another}
    assert away.choices(SECOND) == {
        "Drop mine": "The same hand, and theirs is right.",
        "Replace it with mine": "The same hand, and mine is right.",
        **another,
    }


def undo_choices(session, away):
    question = act(session, Undo(), seen=away.seen).asked[-1]
    return {str(choice.label): choice for choice in question.choices}


def test_a_waiting_undo_can_take_out_its_own_hand_after_another_phone_has_played_on(session):
    act(session, Log(FIRST))
    act(session, Log(DRAW))
    away = Away(session)
    act(session, Log(THIRD))
    meant = undo_choices(session, away)["Undo only what I meant"]
    assert meant.detail == "Round 2: Draw"
    assert not act(session, Undo(), seen=away.seen, key="undo", clash=meant.code).waiting
    away.keys.append("undo")
    away.send(SECOND, "Save mine before round 2")
    assert rounds(session) == WORDS
    assert dealers(session) == [0, 1, 2, 3]


def test_a_waiting_undo_does_not_offer_a_hand_that_the_other_phone_has_corrected(session):
    act(session, Log(FIRST))
    away = Away(session)
    act(session, Edit(ref(session, 1), result_ref(session, 1), SECOND))
    assert list(undo_choices(session, away)) == ["Drop mine", "Undo the latest change anyway"]
