"""Every page, image and export says the same thing: names as typed, and numbers as stored."""

import csv
import io
import json
import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from PIL import Image

from mejapop.ledger.sessions import update_sessions
from mejapop.models import Event, Session
from mejapop.models.tables import new_secret
from mejapop.pictures import card
from mejapop.summary import views
from tests.support.pages import HALF_RINGGIT, listed, page, payments, pays, tap, words
from tests.support.routes import HTMX, new_club, routes
from tests.support.scorer import NAMES, request_fields, totals_in, win_fields
from tests.support.sessions import host_of, new_session, stored, win

pytestmark = pytest.mark.django_db

UNUSUAL = [
    "<evil onx=1></title></textarea>&amp;",
    "\"' onx='1' onx=\"1\" \\",
    "{0} {name} {{ x }} {% x %}",
    "%s %(name)s %d 100%",
    "=1+1",
    "#panic() $x$ ]*_ ../a;b",
    "Siti 👨‍👩‍👧‍👦",
    "கோவிந்தன்",
    "陳" * 40,
]
NAMED_ON = {
    *(f"s/<token>/{part}" for part in ("", "rounds/", "changes/", "summary/", "statistics/")),
    *(f"s/<token>/{part}" for part in ("seats/", "deal/", "entries/<ref>/", "share/")),
    *(f"t/<token>/{part}" for part in ("", "players/", "settle/", "statistics/", "rules/")),
    *("", "new", "import"),
}


class Page(HTMLParser):
    """The names of a page's tags and attributes, and all its text, as a browser would read them."""

    def __init__(self, html):
        super().__init__()
        self.markup, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.markup |= {tag, *dict(attrs)}
        self.text += " ".join(value or "" for _name, value in attrs)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def drawn(monkeypatch):
    """The cards that were given to be drawn."""
    cards = []
    for name in ("draw_card", "draw_preview"):
        draw = getattr(card, name)
        monkeypatch.setattr(views, name, lambda shown, d=draw: cards.append(shown) or d(shown))
    return cards


def cells(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.slow
@pytest.mark.parametrize("name", UNUSUAL, ids=range(len(UNUSUAL)))
def test_a_name_or_note_stays_text_everywhere(name, drawn):
    club = new_club((name, *NAMES[1:]), title=name, note=name)
    host, shown_on = host_of(club.table), set()
    for route in routes():
        for headers in ({}, HTMX):
            response = host.get(club.address(route), {"winner": 1}, headers=headers)
            assert response.status_code in (200, 302, 405), route
            if response["Content-Type"].startswith("text/html"):
                page = Page(response.text)
                assert not page.markup & {"evil", "onx"}, route
                assert "&amp;amp;" not in page.text, route
                shown_on |= {route} if name in page.text else set()
            elif disposition := response.get("Content-Disposition"):
                named = r"""\w+; filename(="|\*=utf-8'')[^\s"'/\\<>;]+\.(png|csv|json)"?"""
                assert re.fullmatch(named, unquote(disposition)), route
    assert shown_on >= NAMED_ON

    def get(part):
        return host.get(club.address(f"s/<token>/{part}"))

    assert f'property="og:description" content="{name} +RM8.00 · ' in unescape(get("").text)
    assert Image.open(io.BytesIO(get("preview.png").content)).size == (1200, 630)
    assert {(shown.title, shown.places[0].name) for shown in drawn} == {(name, name)}
    file = json.loads(get("export.json").content)
    assert file["table"] == file["players"][0] == file["rounds"][1]["events"][0]["note"] == name
    rows = cells(get("export.csv"))
    assert rows[0][7] == ("'=1+1" if name == "=1+1" else name)
    assert not [cell for row in rows for cell in row if cell.startswith("=")]


@pytest.mark.parametrize("name", UNUSUAL, ids=range(len(UNUSUAL)))
def test_a_name_stays_text_in_reviews_questions_and_refusals(name):
    club = new_club((name, *NAMES[1:]))
    host, version = host_of(club.table), stored(club.session).version
    review, other = club.address("s/<token>/review"), club.table.players.get(name="Raj")
    player = club.address("t/<token>/players/<pk>/", pk=other.pk)
    seats = {f"seat{number}": name for number in range(1, 5)}
    sent = [host.post(review, request_fields(version, **win_fields(0, 2, 3)))]
    host.post(club.address("s/<token>/save"), request_fields(version, **win_fields(0, 2, 3)))
    sent += [
        host.post(review, request_fields(version, **win_fields(0, 1, 2))),
        host.post(player, {"name": name}),
        host.post(player, {"merge": "", "into": club.player.pk}),
        host.post("/new", {"game": "malaysia_4p", **seats}),
        host.post("/join", {"code": name}),
        host.get("/count/", {"hand": name}),
    ]
    assert [response.status_code for response in sent] == [200, 409, 422, 422, 422, 422, 422]
    for answer in (Page(response.text) for response in sent):
        assert name in answer.text
        assert not answer.markup & {"evil", "onx"}


def test_every_page_image_and_export_shows_the_stored_payments(drawn):
    club = new_club()
    sessions = Session.objects.filter(pk=club.session.pk)
    # No rule pays this for 3 tai, so anything that scored the win again would differ.
    won = Event.objects.filter(session=club.session, entered__type="win")
    won.update(payments=[[1, 0, 100, "win"], [2, 0, 30, "win"], [3, 0, 7, "win"]])
    totals = [137, -101, -30, -6]
    # Under a new token nothing is remembered of it, as after a restart.
    update_sessions(sessions, totals=totals, token=new_secret())
    club.session.refresh_from_db()
    host = host_of(club.table)
    host.post(club.address("s/<token>/save"), request_fields(2, action="log", type="draw"))
    host.post(club.address("t/<token>/delete/<session>"))

    def get(route):
        return host.get(club.address(route))

    board = get("s/<token>/").text
    assert (totals_in(board), stored(club.session).sheet.played) == (totals, 2)
    assert "Ali +RM68.50 · 陳大文 −RM3.00 · Raj −RM15.00 · Mei Ling −RM50.50" in board
    history = words(get("s/<token>/rounds/").text)
    assert "Ali +137 +RM68.50 Mei Ling −101 −RM50.50 Raj −30 −RM15.00 陳大文 −6 −RM3.00" in history
    assert "+137 −100 −30 −7" in history
    places = [
        "Ali +RM68.50 +137 points",
        "陳大文 −RM3.00 −6 points",
        "Raj −RM15.00 −30 points",
        "Mei Ling −RM50.50 −101 points",
    ]
    assert listed(get("s/<token>/statistics/").text, "places") == places
    assert listed(get("s/<token>/summary/").text, "places") == [
        f"In the lead {places[0]}",
        *places[1:],
    ]
    leaders = listed(get("t/<token>/statistics/").text, "places")
    assert [row.split()[-3] for row in leaders] == [place.split()[-3] for place in places]
    assert "Mei Ling pays Ali RM50.50" in words(get("t/<token>/settle/").text)
    assert "+RM68.50" in get("t/<token>/").text
    assert "+RM68.50" in get("").text

    for part in ("image.png", "preview.png"):
        get(f"s/<token>/{part}")
        assert [place.score for place in drawn.pop().places] == [137, -6, -30, -101]
    for owner in "st":
        total, money = (row[7:] for row in cells(get(f"{owner}/<token>/export.csv"))[-2:])
        assert (total, money) == (list(map(str, totals)), ["68.50", "-50.50", "-15.00", "-3.00"])
    file = get("s/<token>/export.json").json()
    assert file["totals"] == get("t/<token>/export.json").json()["sessions"][0]["totals"] == totals
    assert file["rounds"][0]["events"][0]["paid"] == won.get().payments


def test_the_image_asks_for_just_what_the_summary_asks_for(drawn):
    session = new_session(rounds=[[win(0, 2, 3)]], stake=HALF_RINGGIT)
    host = host_of(session.table)

    def asked(of):
        host.get(f"/s/{of.token}/image.png")
        shown = drawn.pop()
        return [f"{line.words} {line.amount}" for line in shown.owing], shown.owing_note

    tap(host, payments(page(host, "summary", session))[0])
    assert asked(session) == (["Mei Ling pays Ali RM2.00", "陳大文 pays Ali RM2.00"], "")
    later = new_session(rounds=[[pays(1, 0, 2)]], stake=HALF_RINGGIT, table=session.table)
    assert asked(session)[0] == []
    lines, note = asked(later)
    assert lines == ["Mei Ling pays Ali RM1.00"]
    assert "Earlier sessions change what is due" in note
