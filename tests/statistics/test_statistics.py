import re
from decimal import Decimal

import pytest
from django.urls import reverse

from mejapop.ledger.session_actions import SetBase
from mejapop.models import Table
from mejapop.text.money import Stake
from tests.support.pages import HALF_RINGGIT, listed, on, page, words
from tests.support.sessions import act, new_session, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def first():
    """Ali +21, Mei Ling −8, Raj −6, 陳大文 −7. In Singapore it is already 2 March."""
    rounds = [[win(0, 2, 3)], [win(0, None, 1)], [win(2, 1, 1)]]
    return new_session(
        rounds=rounds, stake=HALF_RINGGIT, started=on(1, 17), time_zone="Asia/Singapore"
    )


@pytest.fixture
def table(first):
    """A week later: Mei Ling +12, and −4 each for Ali, Raj and Siti."""
    new_session(
        rounds=[[win(0, None, 2)]],
        players=["Mei Ling", "Ali", "Raj", "Siti"],
        table=first.table,
        stake=Stake(Decimal("0.20"), "RM"),
        started=on(9),
    )
    return first.table


def grid(html, title):
    body = re.search(rf">{title}[^<]*</h2>.*?<tbody>(.*?)</tbody>", html, re.DOTALL)[1]
    return [words(row) for row in body.split("</tr>")[:-1]]


def test_a_table_adds_up_money_and_counts_each_players_own_rounds(client, table):
    html = page(client, "stats", table)
    assert listed(html, "places") == [
        "Ali +RM9.70 2 sessions",
        "Siti −RM0.80 1 session",
        "Mei Ling −RM1.60 2 sessions",
        "陳大文 −RM3.50 1 session",
        "Raj −RM3.80 2 sessions",
    ]
    assert listed(html, "pairs")[0] == "Raj to Ali RM5.00"
    assert grid(html, "Rates") == [
        "Ali 4 50% 50% 0%",
        "Mei Ling 4 25% 100% 25%",
        "Raj 4 25% 0% 25%",
        "陳大文 3 0% – 0%",
        "Siti 1 0% – 0%",
    ]
    assert grid(html, "Hands won") == ["Ali 2.0 3 tai", "Mei Ling 2.0 2 tai", "Raj 1.0 1 tai"]
    assert grid(html, "Longest dealer streak") == ["Ali 3", "Mei Ling 1"]
    assert "<desc>Ali +9.70, Mei Ling −1.60," in html


def test_a_session_counts_only_itself(client, first, table):
    html = page(client, "session_stats", first)
    assert grid(html, "Rates")[0] == "Ali 3 67% 50% 0%"
    assert "Siti" not in html


@pytest.mark.parametrize(
    ("days", "leaders"),
    [
        ({"until": "2025-03-01"}, []),
        ({"since": "2025-03-02", "until": "2025-03-02"}, ["Ali +RM10.50 1 session"]),
        ({"since": "2025-03-03"}, ["Mei Ling +RM2.40 1 session"]),
    ],
)
def test_dates_are_the_local_ones_at_the_start(client, table, days, leaders):
    html = page(client, "stats", table, **days)
    assert listed(html, "places")[:1] == leaders
    assert ("No session matches" in html) == (not leaders)


def test_games_keep_their_units_and_points_stay_apart_from_money(client, table):
    new_session("zung_jung", [[win(0, None, 70)]], table=table, started=on(16))
    html = page(client, "stats", table)
    assert grid(html, "Hands won: Zung Jung") == ["Ali 70.0 70 points"]
    assert grid(html, "Hands won: Malaysia")[0] == "Ali 2.0 3 tai"
    alis = [place for place in listed(html, "places") if place.startswith("Ali")]
    assert alis == ["Ali +210 1 session", "Ali +RM9.70 2 sessions"]
    assert "RM" not in words(page(client, "stats", table, game="zung_jung"))


def test_a_changed_session_is_counted_again(client, first, table):
    page(client, "stats", table)
    act(first, SetBase(Stake(Decimal(1), "RM")))
    assert listed(page(client, "stats", table), "places")[0] == "Ali +RM20.20 2 sessions"


@pytest.mark.parametrize(
    "query", [{"since": "soon"}, {"game": "chess"}, {"since": "2025-03-09", "until": "2025-03-01"}]
)
def test_a_selection_that_makes_no_sense_gets_a_message(client, table, query):
    response = client.get(reverse("stats", args=[table.token]), query)
    assert response.status_code == 422
    assert 'class="error"' in response.text


def test_with_nothing_played_the_pages_say_so(client):
    session = new_session()
    pages = [
        ("session_stats", session),
        ("stats", session.table),
        ("stats", Table.objects.create()),
    ]
    for name, owner in pages:
        assert "Statistics appear after the first round." in page(client, name, owner)


def test_a_streak_does_not_run_on_into_the_next_session(client, first):
    new_session(rounds=[[win(0, None, 1)]] * 2, table=first.table, started=on(9))
    assert grid(page(client, "stats", first.table), "Longest dealer streak")[0] == "Ali 3"


def test_the_score_pad_has_figures_of_its_own_and_dilutes_no_rate(client, first):
    for points in ({"0": 6, "1": -6}, {"0": -2, "2": 2}):
        rounds = [[{"type": "scores", "points": points}]]
        new_session("score_pad", rounds, table=first.table, stake=HALF_RINGGIT)
    html = page(client, "stats", first.table)
    assert "Ali 2 50% 50% +RM3.00" in grid(html, "Any other game")
    assert grid(html, "Rates")[0] == "Ali 3 67% 50% 0%"
