"""What holds on every page and sheet, at a crowded table with the longest names."""

import json
import re

import pytest
from playwright.sync_api import expect

from scoring.rulesets import RULESETS
from tests.support.accessibility import faults, too_wide
from tests.support.admin import log_in
from tests.support.board import Table
from tests.support.routes import routes
from tests.support.scorer import Scorer, request_fields
from tests.support.sessions import document, win

NARROW = (320, 568)
CROWD = [letter * 40 for letter in "W陳MABCDEFGHIJKLN"]
# Fragments, redirects, files and what takes only a POST.
NOT_PAGES = re.compile(
    r"(save|review|scores|tick|read|delete|replace/|table/|preview|language|health|<session>|\.\w+)$"
    r"|/count/|<number>"
)


def spills(page):
    """Cards and controls whose words run out of them."""
    boxes = page.locator(".card:not(.sideways), .button, .pill, .chip, .places > li, .notice")
    return boxes.evaluate_all(
        """(all) => all.filter((e) => e.scrollWidth > e.clientWidth + 2)
            .map((e) => ["spills", e.className, e.textContent.trim().slice(0, 30)])"""
    )


@pytest.fixture(scope="module")
def crowd(site):
    """The host's keys, and the parts of each address."""
    rounds = [
        {"seats": list(range(first, first + 4)), "events": [win(first, first + 1, 3)]}
        for first in (12, 8, 4, 0)
    ]
    file = document(rounds=rounds, players=CROWD) | {"table": "T" * 40, "base": "RM0.50"}
    with Scorer(site.url) as host:
        table = host.http.post("/import", files={"file": json.dumps(file)}).headers["Location"]
        host.http.post(f"{table}rules/new", data={"game": "pao_ma", "name": "R" * 40})

        def found(path, pattern):
            return re.search(pattern, host.http.get(path).text)[1]

        host.path = board = found(table, r'"(/s/[\w-]+/)')
        host.bonus(0, "animal_pair")
        bonus = found(board, r"entries/(\d+)/")
        host.send(request_fields(host.version, action="delete", entry=bonus)).raise_for_status()
        return host.http.cookies["mejapop_keys"], {
            "s/<token>/": board[1:],
            "t/<token>/": table[1:],
            "rounds/<ref>": "rounds/" + found(f"{board}rounds/", r'href="(\d+)/"'),
            "entries/<ref>": found(board, r"(entries/\d+)/"),
            "players/<pk>": found(f"{table}players/", r"(players/\d+)/"),
            "rules/<pk>": found(f"{table}rules/", r"(rules/\d+)/"),
            "<version>": str(host.version),
            "<game>": "malaysia_4p",
        }


def address(route, crowd):
    for part, text in crowd[1].items():
        route = route.replace(part, text)
    return f"/{route}"


def requests_elsewhere(page, site):
    found = []

    def note(request):
        if not request.url.startswith((f"{site.url}/", "data:", f"blob:{site.url}/")):
            found.append(request.url)

    page.context.on("request", note)
    return found


@pytest.fixture(params=["light", "dark"])
def page(request, site, phone):
    page = phone(color_scheme=request.param, size=NARROW)
    elsewhere = requests_elsewhere(page, site)
    yield page
    assert elsewhere == []


def test_a_fault_would_be_found(site, phone):
    page = phone(size=NARROW)
    page.goto(f"{site.url}/join")
    page.evaluate("""() => document.body.innerHTML += '<img width="500" src="data:,">'""")
    assert {name for name, _where in faults(page)} == {"image-alt", "scrolls sideways"}
    page.evaluate(
        """() => document.querySelector(".button").innerHTML = '<pre>' + "W".repeat(99)"""
    )
    page.locator(".button").first.evaluate("(button) => button.style.maxWidth = '50px'")
    assert spills(page)


def every_page(site, page, crowd):
    """Opens each page in turn, as a stranger and then as the host, and yields its address."""

    def visit(path, status=200):
        assert page.goto(site.url + path).status == status, path
        page.evaluate("() => document.querySelectorAll('details').forEach((d) => d.open = true)")
        if "/s/" in path and page.locator("[data-sheet]:visible").count():
            expect(page.locator(".review")).not_to_be_empty()
        return path

    board = address("s/<token>/", crowd)
    for path, status in (("/", 200), (board, 200), (f"{board}seats/", 403), ("/nowhere", 404)):
        yield visit(path, status)
    Table.open(page, site.url + board, crowd[0])
    for route in routes():
        if not NOT_PAGES.search(route):
            yield visit(address(route, crowd))


def test_every_page_is_accessible_and_fits(site, page, crowd):
    found = [(path, faults(page)) for path in every_page(site, page, crowd)]
    assert [(path, faults) for path, faults in found if faults] == []


@pytest.mark.parametrize("locale", ["en-GB", "ms"])
def test_every_page_fits_with_text_twice_the_size(site, phone, crowd, locale):
    """Malay has the longest words. Chinese may break anywhere, so it fits where these do."""
    page = phone(size=NARROW, locale=locale)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    found = []
    for path in every_page(site, page, crowd):
        expect(page.locator("html")).to_have_css("font-size", "32px")
        found += [(path, fault) for fault in too_wide(page) + spills(page)]
    assert found == [], "\n".join(map(str, found))


def test_the_admins_pages_are_accessible(start_site, phone):
    site = start_site()
    # Axe reads the admin's @import rules through an inline style, which the policy forbids.
    page = phone(size=NARROW, bypass_csp=True)
    Table.start(page, site.url, CROWD[:4])
    elsewhere, found = requests_elsewhere(page, site), {}
    log_in(site, page, f"{site.url}/admin/")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for path in ("", "preset/", "preset/1/change/", "table/", "table/1/change/"):
            assert page.goto(f"{site.url}/admin/mejapop/{path}").ok
            found[scheme, path] = faults(page)
    assert {path: faults for path, faults in found.items() if faults} == {}
    assert elsewhere == []


@pytest.mark.parametrize("game", RULESETS)
def test_every_sheet_is_accessible_fits_and_keeps_its_main_button_in_reach(site, page, game):
    Table.start(page, site.url, CROWD[: 3 if game == "malaysia_3p" else 4], game)
    found = {}
    for name in page.locator("#sheets dialog").evaluate_all("(all) => all.map((d) => d.id)"):
        opener = page.locator(f"[data-opens={name}]").first
        if not opener.is_visible():
            page.locator("[data-opens=more]").tap()
        opener.tap()
        sheet = page.locator(f"#{name}")
        if name in ("win", "instant"):
            sheet.locator("[name=cell]:enabled:visible").last.check()
        expect(sheet.locator(".button.main")).to_be_in_viewport(ratio=0.99)
        found[name] = faults(page, f"#{name}")
        for picker in sheet.locator("[hx-target='#panel']").all():
            picker.tap()
            expect(page.locator("#panel .button.main")).to_be_in_viewport(ratio=0.99)
            found[picker.inner_text()] = faults(page, "#panel")
            page.keyboard.press("Escape")
        page.keyboard.press("Escape")
    assert "pad" in found
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.smoke
def test_the_boards_other_sheets_and_notices_are_accessible_and_fit(site, page):
    table = Table.start(page, site.url, CROWD[:4])
    for name in ("Share", "Language"):
        table.tap(name)
        expect(page.locator("dialog[open]")).to_be_visible()
        assert faults(page) == [], name
        page.keyboard.press("Escape")
    page.context.set_offline(True)
    table.tap_chair(CROWD[0])
    table.tap(f"3 tai from {CROWD[1]}", "Save")
    expect(page.get_by_text("Not scored yet")).to_be_visible()
    assert faults(page) == []


@pytest.mark.parametrize("size", [NARROW, (390, 664)], ids=str)
def test_the_main_button_stays_in_reach_with_sixteen_long_names(site, phone, crowd, size):
    page = Table.open(phone(size=size), site.url + address("s/<token>/", crowd), crowd[0]).page
    parts = ("", "seats/", "deal/", "rounds/", "summary/", "entries/<ref>/", "rounds/<ref>/delete/")
    for route in ("new", "t/<token>/", *(f"s/<token>/{part}" for part in parts)):
        page.goto(site.url + address(route, crowd))
        button = page.locator(".button.main:visible").last
        expect(button, route).to_be_in_viewport(ratio=0.99)
        uncovered = """(button) => {
            const { x, y, width, height } = button.getBoundingClientRect();
            return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
        assert button.evaluate(uncovered), route
