"""What a board, its reviews and the scores-only view say, with a stake and without."""

import re

import pytest

from tests.support.pages import HALF_RINGGIT, page, words
from tests.support.routes import HTMX
from tests.support.scorer import request_fields, win_fields
from tests.support.sessions import host_of, new_session, phone_with, stored, win

pytestmark = pytest.mark.django_db

# Ali wins 3 tai from Raj: 8 from Raj, and 4 from each of the others.
ONE_WIN = [[win(0, 2, 3)]]


def chairs(html):
    found = re.findall(r'<(?:button|div) class="chair.*?</(?:button|div)>', html, re.DOTALL)
    return [words(chair) for chair in found]


def review_of_a_win(session):
    fields = request_fields(stored(session).version, **win_fields(1, None, 1))
    reply = host_of(session.table).post(f"/s/{session.token}/review", fields, headers=HTMX)
    return [words(item) for item in re.findall("<li.*?</li>", reply.text, re.DOTALL)]


def test_money_comes_first_where_there_is_a_stake():
    session = new_session(rounds=ONE_WIN, stake=HALF_RINGGIT)
    html = page(phone_with(), "board", session)
    assert chairs(html)[0] == "Ali 東 East Dealer +8.00 +16 points"
    assert chairs(html)[2] == "Raj 西 West −4.00 −8 points"
    assert "Ali · 3 tai from Raj +RM8.00" in words(html)
    assert review_of_a_win(session)[:2] == ["Ali −RM1.00 −2", "Mei Ling +RM3.00 +6"]


def test_points_stand_alone_where_there_is_none():
    session = new_session(rounds=ONE_WIN)
    html = page(phone_with(), "board", session)
    assert chairs(html)[0] == "Ali 東 East Dealer +16"
    assert "Ali · 3 tai from Raj +16" in words(html)
    assert review_of_a_win(session)[:2] == ["Ali −2", "Mei Ling +6"]


@pytest.mark.parametrize("dealer", [False, True])
@pytest.mark.parametrize("names", ["AB", "ABCDEFGH"])
def test_the_score_pad_seats_everyone_with_no_winds(names, dealer):
    session = new_session("score_pad", rules={"show_dealer": dealer}, players=list(names))
    html = page(host_of(session.table), "board", session)
    assert chairs(html) == ["A Dealer 0" if dealer else "A 0", *(f"{n} 0" for n in names[1:])]
    assert ("deal/?board" in html) == dealer
    assert "East" not in words(html)


def test_nobody_scores_in_the_scores_only_view():
    session = new_session(rounds=ONE_WIN, stake=HALF_RINGGIT)
    html = page(host_of(session.table), "tv", session)
    assert chairs(html) == chairs(page(phone_with(), "board", session))
    assert "data-sheet" not in html
    assert '<button class="chair' not in html
