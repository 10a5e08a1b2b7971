"""Reviews and All rounds say all that a change does, in the user's own numbers and names."""

import pytest
from django.utils.html import strip_tags

from mejapop.ledger.entries import Delete, Edit, Log
from mejapop.ledger.reversals import Restore
from mejapop.ledger.rounds import DeleteRound
from tests.ledger.shorthand import bonus, ref, result_ref, totals
from tests.support.scorer import bonus_fields, request_fields, win_fields
from tests.support.sessions import act, new_session, scorer_of, stored, win

pytestmark = pytest.mark.django_db

PAIR = {"type": "bonus", "player": 2, "kind": "animal_pair"}


def text_of(response):
    return " ".join(strip_tags(response.text.replace("><", "> <")).split())


def page(session, address):
    return text_of(scorer_of(session.table).get(f"/s/{session.token}/{address}"))


def review(session, fields):
    fields = request_fields(stored(session).version) | fields
    return text_of(scorer_of(session.table).post(f"/s/{session.token}/review", fields))


@pytest.fixture
def session():
    return new_session(rounds=[[win(0, 1, 1)], [PAIR, win(1, 0, 2)], [win(3, 0, 3)]])


def test_deleting_a_round_lists_its_entries_and_asks_in_the_numbers_on_screen(session):
    assert "Raj · Animal pair Mei Ling · 2 tai from Ali" in page(
        session, f"rounds/{ref(session, 2)}/delete/"
    )
    asked = review(session, {"action": "delete_round", "round": ref(session, 2)})
    assert "This makes Ali the dealer of round 3, which Mei Ling dealt." in asked


def test_deleting_a_win_with_its_round_names_the_bonuses_that_go_too(session):
    fields = {"action": "delete", "entry": result_ref(session, 2)}
    assert "Delete the round This also deletes: Raj · Animal pair" in review(session, fields)
    assert "dealer of round 3," in review(session, fields | {"answer.instead": "round"})


def test_the_change_log_names_all_that_went_and_came_back(session):
    act(session, DeleteRound(ref(session, 2)), dealers="keep")
    act(session, Restore(1), dealers="keep")
    log = page(session, "changes/")
    assert "Deleted round 2: Raj · Animal pair; Mei Ling · 2 tai from Ali" in log
    assert "restored “Raj · Animal pair; Mei Ling · 2 tai from Ali”" in log


def test_four_animals_with_its_pairs_is_one_entry():
    session = new_session()
    shown = review(session, bonus_fields(0, "four_animals", **{"answer.pairs": "add"}))
    assert "Ali +24 Mei Ling −8" in shown
    assert "Everyone pays Ali 8 points." in shown

    act(session, Log(bonus(0, "four_animals")), pairs="add")
    (entry,) = stored(session).sheet.rounds[0].entries
    assert "Ali · Four animals · with 2 pairs" in page(session, "rounds/")
    act(session, Edit(ref(session, 1), entry.ref, bonus(1, "four_animals")), pairs="add")
    assert totals(session) == (-8, 24, -8, -8)
    assert act(session, Log(bonus(1, "animal_pair"))).waiting
    act(session, Delete(entry.ref))
    assert totals(session) == (0, 0, 0, 0)


@pytest.mark.parametrize(("rule", "marked"), [("cancelled", True), ("kept", False)])
def test_kongs_that_a_draw_cancels_say_so(rule, marked):
    rounds = [[{"type": "kong", "player": 1, "kind": "concealed"}, {"type": "draw"}]]
    session = new_session("pao_ma", rounds, {"kongs_on_draw": rule})
    for address in ("", "rounds/", f"rounds/{ref(session, 1)}/"):
        assert ("cancelled by the draw" in page(session, address)) is marked


def test_two_long_names_that_begin_alike_are_told_apart():
    players = ["Auntie Mei Ling", "Auntie Mei Fong", "Raj", "Ali"]
    session = new_session(rounds=[[win(0, None, 1)]], players=players)
    assert "Mei Ling +6 Mei Fong −2" in page(session, "rounds/")
    assert review(session, win_fields(2, None, 1)).startswith("Mei Ling −2 Mei Fong −2")
