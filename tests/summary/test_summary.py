import re
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from mejapop.summary.summaries import summary_of
from mejapop.web import rates
from tests.support.pages import HALF_RINGGIT, listed, on, page, pays, words
from tests.support.sessions import new_session, phone_with, scorer_of, stored, win

pytestmark = pytest.mark.django_db

FAMILY = "Siti 👨‍👩‍👧"
ROUNDS = [[win(0, 2, 3)], [win(0, None, 1)], {"seats": [0, 1, 2, 4], "events": [win(4, 1, 2)]}]


@pytest.mark.parametrize(
    ("events", "ended", "headline"),
    [
        ([], None, "No rounds yet"),
        ([{"type": "draw"}], on(2), "All square"),
        ([pays(0, 1, 2)], None, "Mei Ling leads"),
        ([pays(0, 1, 2)], on(2), "Mei Ling takes it"),
        ([pays(0, 1, 2), pays(0, 2, 2)], on(2), "Mei Ling and Raj share the top"),
        ([pays(0, None, 2)], on(2), "3 players share the top"),
    ],
)
def test_the_headline_fits_the_result(client, events, ended, headline):
    session = new_session(rounds=[events], ended=ended)
    heading = re.search("<h1>.*</h1>", page(client, "summary", session), re.DOTALL)[0]
    assert words(heading) == f"{headline} · Friday kakis"


def test_everyone_who_sat_is_ranked_and_the_image_is_given_the_same_numbers(client):
    players = ["Ali", "Mei Ling", "Raj", "陳大文", FAMILY, "Never sat"]
    session = new_session(rounds=ROUNDS, players=players, stake=HALF_RINGGIT)
    html = page(client, "summary", session)
    assert listed(html, "places") == [
        "In the lead Ali +RM10.00 +20 points",
        f"{FAMILY} +RM4.00 +8 points",
        "陳大文 −RM3.00 −6 points",
        "Mei Ling −RM5.00 −10 points",
        "Raj −RM6.00 −12 points",
    ]
    assert listed(html, "highlights") == [
        "Biggest hand · Round 1 Ali 3 tai from Raj",
        "Most wins Ali 2 hands",
        "Longest dealer streak Ali 3 rounds",
    ]
    card = summary_of(stored(session)).card
    assert [place.score for place in card.places] == [20, 8, -6, -10, -12]
    assert [line.totals[-1] for line in card.lines] == [20, -10, -12, -6, 8]


def test_players_who_are_level_share_a_rank_and_the_top(client):
    session = new_session(rounds=[[pays(0, 1, 2), pays(3, 2, 2)]], ended=on(2))
    html = page(client, "summary", session)
    assert listed(html, "places")[:3] == [
        "Level at the top Mei Ling +2",
        "Level at the top Raj +2",
        "Ali −2",
    ]
    assert re.findall(r'data-rank="(\d)"', html) == ["1", "1", "3", "3"]


def test_the_winner_comes_first_then_the_payments_then_the_chart(client):
    session = new_session(rounds=[[pays(2, 1, 2)]], ended=on(2))
    html = page(client, "summary", session)
    assert re.search("The winner Mei Ling .* Raj pays Mei Ling .* How it went", words(html))
    # Raj is the third player, in the standings, the payments and the chart.
    assert html.count("player-2") == 3


def test_the_best_hand_shows_its_tiles(client):
    hand = {"concealed": "123m456m789m123p5p", "win": "5p", "self_draw": False, "seat": "E"}
    session = new_session(rounds=[[win(0, 1, 4, hand=hand)], [win(1, 0, 1)]])
    assert page(client, "summary", session).count('class="tile"') == 14


def test_a_watcher_is_not_led_to_the_table():
    session = new_session()
    link = f'href="{reverse("to_table", args=[session.token])}"'
    watched = page(phone_with(), "summary", session)
    assert link not in watched
    assert session.table.token not in watched
    assert link in page(scorer_of(session.table), "summary", session)


@pytest.mark.parametrize(("name", "size"), [("image", (1080, 1350)), ("preview", (1200, 630))])
@pytest.mark.parametrize("rounds", [[], ROUNDS])
def test_an_image_is_a_png_named_for_the_local_day(client, name, size, rounds):
    players = ["Ali", '"; x', "Raj", "陳大文", FAMILY]
    session = new_session(
        rounds=rounds, players=players, started=on(1, 17), time_zone="Asia/Singapore"
    )
    response = client.get(reverse(name, args=[session.token]))
    assert response["Content-Disposition"] == 'inline; filename="mejapop-2025-03-02.png"'
    assert Image.open(BytesIO(response.content), formats=["PNG"]).size == size


def test_each_reader_gets_the_summary_in_their_own_language(client):
    session = new_session(started=on(1))
    assert "1 Mar 2025" in page(client, "summary", session)
    chinese = phone_with(headers={"Accept-Language": "zh-CN"})
    assert "2025年3月1日" in page(chinese, "summary", session)


def test_images_are_rationed(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rates, "IMAGES", rates.Rate(1, 600))
    token = new_session().token
    statuses = [client.get(reverse(n, args=[token])).status_code for n in ("image", "preview")]
    assert statuses == [200, 429]


def test_a_tie_for_the_biggest_hand_names_both_and_no_round(client):
    session = new_session(rounds=[[win(0, 1, 4)], [win(2, 3, 4)]])
    assert (
        listed(page(client, "summary", session), "highlights")[0] == "Biggest hand Ali & Raj 4 tai"
    )


def test_a_large_payment_in_points_is_written_like_the_totals(client):
    html = page(client, "summary", new_session(rounds=[[pays(0, 1, 12_000)]]))
    assert listed(html, "payments") == ["Ali pays Mei Ling 12,000 points"]
