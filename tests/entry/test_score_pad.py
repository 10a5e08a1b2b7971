"""All that a session has also works for one on the score pad, and claims nothing more."""

import csv
import re

import pytest
from django.test import Client
from django.urls import reverse

from mejapop.models import Session
from tests.entry.keypad import EIGHT
from tests.support.pages import HALF_RINGGIT, due, page, words
from tests.support.scorer import request_fields
from tests.support.session_files import exported, send
from tests.support.sessions import host_of, new_session, stored

pytestmark = pytest.mark.django_db

FIRST = {"type": "scores", "points": {"0": 14} | dict.fromkeys("1234567", -2)}
UNKNOWN = re.compile(r"\b(wind|East|Ali deals|Dealer|[Ss]elf-draw\w*|Deal-ins|Count a hand)\b")


def pad(players=EIGHT, rounds=([FIRST],), **rules):
    return new_session("score_pad", rounds, rules, players, stake=HALF_RINGGIT)


def scores(*points):
    return {"type": "scores"} | {f"points.{player}": n for player, n in enumerate(points)}


def post(session, fields, seen=None, to="save"):
    seen = stored(session).version if seen is None else seen
    return host_of(session.table).post(
        reverse(to, args=[session.token]),
        request_fields(seen) | {"action": "log"} | fields,
        headers={"HX-Request": "true"},
    )


def answer(response, label):
    """The field of the answer that has this label."""
    assert response.status_code == 409
    cells = re.findall(r"<label.*?</label>", response.text, re.DOTALL)
    [cell] = [cell for cell in cells if words(cell).startswith(label)]
    return dict(re.findall(r'name="([^"]*)"\s+value="([^"]*)"', cell))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (scores(5, -4), "must add up to zero, not +1"),
        (scores("2.5", "-2.5"), "whole number"),
        (scores(1, 0, -1), "no such player"),
        ({"type": "transfer", "payer": 0, "payee": 1, "points": 1}, "a figure for each player"),
        ({"action": "deal", "round": 1, "dealer": 1}, "do not allow this"),
    ],
)
def test_the_server_refuses_what_the_keypad_would_not_send(fields, cause):
    session = pad(EIGHT[:2], ())
    response = post(session, fields)
    assert (response.status_code, stored(session).version) == (422, 0)
    assert cause in response.text


def test_no_page_shows_a_wind_a_dealer_or_a_way_of_winning():
    session = pad()
    post(session, scores(0, 3, -3))
    host, board = host_of(session.table), f"/s/{session.token}/"
    pages = ["", "rules/", "rounds/", "changes/", "summary/", "seats/", "entries/2/"]
    pages += ["rounds/1/", "rounds/1/insert/", "rounds/1/delete/"]
    stats = [
        reverse("session_stats", args=[session.token]),
        reverse("stats", args=[session.table.token]),
    ]
    for address in [*(board + part for part in pages), *stats]:
        response = host.get(address)
        assert response.status_code == 200, address
        assert not UNKNOWN.findall(words(response.text)), address
    assert " to " not in words(re.search(r"<main.*</main>", host.get(stats[0]).text, re.DOTALL)[0])


def test_addresses_for_what_the_pad_lacks_lead_somewhere_useful():
    session = pad()
    host, board = host_of(session.table), f"/s/{session.token}/"
    assert host.get(f"{board}count/").url == "/count/"
    assert (
        host.get(f"{board}deal/").url == host.get(f"{board}rounds/1/add/").url == f"{board}rounds/"
    )
    assert host.get(f"{board}count/tiles/").status_code == 404
    assert host.get("/count/?game=score_pad", follow=True).status_code < 500


def test_the_summary_settles_up_and_has_an_image():
    session = pad()
    post(session, {"action": "finish"})
    assert due(page(host_of(session.table), "summary", session)) == [
        f"{name} pays Ali RM1.00" for name in EIGHT[1:]
    ]
    assert Client().get(f"/s/{session.token}/preview.png").content.startswith(b"\x89PNG")


@pytest.mark.parametrize(("show_dealer", "dealer"), [(False, ""), (True, "Ali")])
def test_the_spreadsheet_has_a_dealer_only_if_one_is_shown(show_dealer, dealer):
    text = exported(Client(), "session_csv", pad(show_dealer=show_dealer)).decode()
    row = list(csv.reader(text.splitlines()))[1]
    assert (row[2:6], row[7:]) == (["Any other game", "1", "", dealer], ["14", *["-2"] * 7])


def test_an_exported_session_is_imported_whole_with_its_notes_tidied():
    session = pad(EIGHT[:2], [[{"type": "scores", "points": {"0": 1, "1": -1}, "note": " a\nb"}]])
    post(session, scores(-5, 5))
    send(Client(), exported(Client(), "session_json", session))
    copy = stored(Session.objects.exclude(pk=session.pk).get()).sheet
    assert (copy.totals, copy.played, copy.rounds[0].events[0].note) == ((-4, 4), 2, "a b")


@pytest.mark.parametrize(
    ("mine", "label", "totals"),
    [
        (scores(8, -8), "Drop mine", (8, -8)),
        (scores(9, -9), "Replace it with mine", (9, -9)),
        (scores(-3, 3), "Save mine as round 2", (5, -5)),
    ],
)
def test_two_phones_that_enter_the_same_round_are_asked(mine, label, totals):
    session = pad(EIGHT[:2], ())
    post(session, scores(8, -8))
    asked = post(session, mine, seen=0)
    assert "Round 1: Ali +8 · Mei Ling −8" in asked.text
    assert post(session, mine | answer(asked, label), seen=0).status_code == 200
    assert stored(session).sheet.totals == totals


def test_a_forgotten_round_asks_about_later_dealers_only_if_they_are_shown():
    forgotten = {"action": "insert", "round": 1} | scores(-1, 1)
    assert post(pad(), forgotten).status_code == 200
    session = pad(show_dealer=True)
    keep = answer(post(session, forgotten), "Keep later dealers as played")
    post(session, forgotten | keep)
    sheet = stored(session).sheet
    assert ([played.deal.dealer for played in sheet.rounds], sheet.totals[0]) == ([0, 0, 0], 13)


def test_a_newcomer_takes_a_seat_from_now_on_or_with_its_figures():
    seats = {"action": "seats", "seat1": "Ali", "seat2": "Eve"}
    rounds = [[{"type": "scores", "points": {"0": 4, "1": -4}}]]
    session = pad(EIGHT[:2], rounds)
    post(session, seats | {"round": 3})
    post(session, scores(1, 0, -1))
    assert stored(session).sheet.totals == (5, -4, -1)
    session, seats = pad(EIGHT[:2], rounds), seats | {"round": 1}
    post(session, seats | answer(post(session, seats), "Hand them over"))
    assert stored(session).sheet.totals == (4, 0, -4)


def test_the_admin_shows_the_session(admin_client):
    session = pad()
    table = admin_client.get(f"/admin/mejapop/table/{session.table.pk}/change/").text
    link = re.search(r'href="(/admin/[^"]*session[^"]*)"', table)[1]
    assert "Ali +14" in admin_client.get(link).text
