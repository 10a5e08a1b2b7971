"""The game that docs/adding-a-game.md lists, which no view or template knows of."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import urljoin

import pytest

from mejapop.models import Preset, Session
from mejapop.models.presets import ship_presets
from scoring import rulesets
from scoring.hands import hong_kong
from tests.setup.starting import start
from tests.support.pages import compact, words
from tests.support.routes import HTMX, new_club, routes
from tests.support.scorer import request_fields, totals_in, win_fields
from tests.support.sessions import host_of, phone_with

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
COUNTING = {"s/<token>/count/<kind>/", "s/<token>/count/<kind>/answer", "guide/<game>/"}


@pytest.fixture(params=["as listed", "with a counter"])
def flat(request, monkeypatch, db):
    module = {"__name__": "flat"}
    exec(re.search(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1], module)
    game = module["Flat"]
    if request.param == "with a counter":
        game.counter, game.pickers = hong_kong.COUNTER, ("tiles",)
    monkeypatch.setitem(rulesets.RULESETS, "flat", game)
    monkeypatch.setitem(rulesets._STANDARD, "flat", game())
    ship_presets()
    return game()


def statuses(game):
    """How each route answers a group's host: as a page, as a fragment, and to its form."""
    club, found = new_club(game=game), {}
    for route in routes():
        host, address = host_of(club.table), club.address(route)
        query = {"game": game, "winner": 0}
        found[route] = [host.get(address, query, headers=h).status_code for h in ({}, HTMX)]
        found[route].append(host.post(address, club.form(route)).status_code)
        if found[route][-1] != 405:
            club = new_club(game=game)
    return found


@pytest.mark.usefixtures("flat")
def test_the_game_in_the_guide_needs_only_to_be_registered(client):
    assert "Flat rate" in client.get("/new").text
    form = client.post("/new/preview", {"game": "flat"}).text
    assert "Flat tens" in form
    assert 'name="rules-rate" value="10"' in compact(form)
    assert "2 ★ on a discard costs 20, 20, 20." in words(form)

    board = start(client, game="flat", **{"rules-rate": "5"}).url
    assert "3 ★ 15" in words(client.get(f"{board}rules/").text)
    assert "Flat rate" in client.get(board).text
    client.post(f"{board}save", request_fields(0, **win_fields(0, 1, 3)))
    assert totals_in(client.get(board).text) == Session.objects.get().totals == [45, -15, -15, -15]


def test_every_route_answers_as_it_does_for_a_game_that_comes_with_the_site(flat):
    found, expected = statuses("flat"), statuses("malaysia_4p")
    if not flat.has_counter:
        expected |= {route: [404, 404, 405] for route in COUNTING} | {"count/": [422, 422, 405]}
    assert found == expected


@pytest.mark.slow
@pytest.mark.usefixtures("flat")
def test_no_page_has_a_link_that_leads_nowhere():
    club, links = new_club(game="flat"), set()
    for phone in (host_of(club.table), phone_with()):
        for address in map(club.address, routes()):
            page = phone.get(address, {"game": "flat"})
            if page["Content-Type"].startswith("text/html"):
                found = re.findall(r'<a\s[^>]*?href="([^"#]+)', page.text)
                links |= {urljoin(address, unescape(link)) for link in found}
    host = host_of(club.table)
    answers = {link: host.get(link, follow=True).status_code for link in links if link[0] == "/"}
    assert club.address("s/<token>/rules/") in answers
    assert {link: status for link, status in answers.items() if status != 200} == {}


@pytest.mark.usefixtures("flat")
def test_the_admin_shows_its_presets_and_sessions(admin_client):
    club, preset = new_club(game="flat"), Preset.objects.get(name="Flat tens")
    group = f"table/{club.table.pk}/"
    for path in ("preset/", f"preset/{preset.pk}/change/", f"{group}change/"):
        assert "Flat rate" in admin_client.get(f"/admin/mejapop/{path}").text, path
    session = admin_client.get(f"/admin/mejapop/table/sessions/{club.session.pk}/")
    assert "3 ★ from Raj" in session.text
