"""Each person keeps what they won or paid, whoever comes and goes."""

import pytest

from mejapop.ledger.entries import Edit, Log
from mejapop.ledger.reversals import Redo, Undo
from mejapop.ledger.rounds import InsertRound, SetSeats
from scoring import replay
from scoring.events import read_event
from scoring.session_file import write_sheet
from tests.ledger.shorthand import dealers, ref, totals, won
from tests.support.sessions import act, new_session, scorer_of, stored, win

pytestmark = pytest.mark.django_db

PLAYERS = ("Ali", "Ben", "Cat", "Dan")
KONG = {"type": "kong", "player": 0, "kind": "concealed"}


def replace(session, old, new, **answers):
    sheet = stored(session).sheet
    names = [sheet.players[player] for player in sheet.deal.seats]
    seats = tuple(new if name == old else name for name in names)
    return act(session, SetSeats(sheet.rounds[-1].ref, seats), **answers)


def known(session):
    return {player.name for player in session.table.players.known()}


@pytest.fixture
def session():
    """Ali has a concealed kong in round 1, which is still being played."""
    return new_session(rounds=[[KONG]], players=PLAYERS)


@pytest.mark.parametrize(
    ("leaver", "answer", "after"),
    [
        ("Ali", "Each keeps what they won or paid", (6, -2, -2, -2, 0)),
        ("Ali", "Hand them over", (0, -2, -2, -2, 6)),
        ("Dan", "Each keeps what they won or paid", (6, -2, -2, -2, 0)),
        ("Dan", "Hand them over", (6, -2, -2, 0, -2)),
    ],
)
def test_someone_replaced_mid_round_keeps_their_points_or_hands_them_over(
    session, leaver, answer, after
):
    choices = {str(c.label): c.code for c in replace(session, leaver, "Eve").asked[-1].choices}
    replace(session, leaver, "Eve", hand_over=choices[answer])
    assert totals(session) == after


def test_the_newcomer_finishes_the_round_and_the_file_says_the_same(session):
    replace(session, "Ali", "Eve", hand_over="no")
    act(session, Log(won(4, None, 1)))
    assert totals(session) == (6, -4, -4, -4, 6)
    assert replay(write_sheet(stored(session).sheet)).totals == (6, -4, -4, -4, 6)
    assert known(session) == {*PLAYERS, "Eve"}


def test_correcting_a_kong_from_before_the_swap_offers_and_charges_those_who_sat_there(session):
    replace(session, "Dan", "Eve", hand_over="no")
    kong = stored(session).sheet.rounds[0].entries[0]
    page = scorer_of(session.table).get(f"/s/{session.token}/entries/{kong.ref}/").text
    assert ("kong for Dan" in page, "kong for Eve" in page) == (True, False)
    act(session, Edit(ref(session, 1), kong.ref, read_event(KONG | {"player": 3})))
    assert totals(session) == (-2, -2, -2, 6, 0)


def test_coming_back_to_another_chair_in_the_same_round_moves_nothing(session):
    replace(session, "Ali", "Eve", hand_over="no")
    replace(session, "Dan", "Ali", hand_over="no")
    assert totals(session) == (6, -2, -2, -2, 0)


@pytest.mark.parametrize(
    ("query", "offered", "after"),
    [("", "Cat", (10, -3, -4, -3, 0)), ("?seats=next", "Eve", (10, -3, -2, -3, -2))],
)
def test_a_round_inserted_before_a_swap_takes_either_seating(query, offered, after):
    rounds = [[win(0, None, 1)], {"seats": [0, 1, 4, 3], "events": [{"type": "draw"}]}]
    session = new_session(rounds=rounds, players=[*PLAYERS, "Eve"])
    page = scorer_of(session.table).get(
        f"/s/{session.token}/rounds/{ref(session, 2)}/insert/{query}"
    )
    assert "Ali, Ben, Cat, Dan" in page.text
    assert "Ali, Ben, Eve, Dan" in page.text
    assert {name for name in ("Cat", "Eve") if f"tai from {name}" in page.text} == {offered}
    chair = {"Cat": 2, "Eve": 4}[offered]
    act(session, InsertRound(ref(session, 2), won(0, chair, 1), seated_as_next=bool(query)))
    assert totals(session) == after
    assert (stored(session).sheet.deal.seats, dealers(session)) == ((0, 1, 4, 3), [0] * 4)


def test_someone_who_never_played_is_nowhere_until_redo_seats_them_again():
    session = new_session(rounds=[[win(0, None, 1)]], players=PLAYERS)
    replace(session, "Cat", "Farh")
    act(session, Undo())
    assert known(session) == set(PLAYERS)
    act(session, Redo())
    assert known(session) == {*PLAYERS, "Farh"}
    replace(session, "Farh", "Farah")
    assert known(session) == {*PLAYERS, "Farah"}
    for address in ("", "rounds/", "seats/", "summary/"):
        assert "Farh" not in scorer_of(session.table).get(f"/s/{session.token}/{address}").text
