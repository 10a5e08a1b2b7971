"""The board is read at a glance: large totals that fit, that move, and that fill a TV."""

import pytest
from playwright.sync_api import expect

from scoring.rulesets import read_game
from tests.support.board import Table
from tests.support.scorer import NAMES, Scorer

STAKE = {"base": "other", "other_base": "0.50", "currency": "RM"}
LONG_NAMES = [letter * 40 for letter in "W陳MABCDE"]
PHONES = [(320, 568), (390, 664), (667, 375), (844, 390)]
TABLET, TV = (768, 1024), (1920, 1080)
LARGE_TEXT = "() => document.documentElement.style.fontSize = '200%'"
SIZES = "all => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
SCROLLS = "part => part.scrollHeight > part.clientHeight"
MISFITS = """() => {
  const box = (part) => part.getBoundingClientRect();
  const within = (a, b) =>
    a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((part) => part.offsetParent);
  const page = document.documentElement;
  const fits = (chair) =>
    box(chair).left >= 0 && box(chair).right <= page.clientWidth &&
    all("b, strong, .points", chair).every((part) => within(box(part), box(chair))) &&
    all(".chair, .wind").every((other) => other === chair || !meet(box(chair), box(other)));
  const misfits = all(".chair").filter((chair) => !fits(chair)).map((chair) => chair.innerText);
  return page.scrollWidth > page.clientWidth ? [...misfits, "the page"] : misfits;
}"""
NOTE_MOVES = """
  window.moved = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    moved.push(this.textContent);
    return animate.apply(this, how);
  };"""


@pytest.fixture
def host(site):
    with Scorer(site.url) as scorer:
        yield scorer


def pay(host, points, game="malaysia_4p"):
    """The second player pays the first."""
    figures = {"points.0": points, "points.1": -points}
    host.send({"action": "log", "type": read_game(game).pad_type, **figures}).raise_for_status()


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize(
    ("game", "players"),
    [("malaysia_4p", 4), ("malaysia_3p", 3), ("score_pad", 2), ("score_pad", 8)],
)
def test_totals_are_large_and_fit_with_long_names(site, phone, host, game, players):
    host.start(LONG_NAMES[:players], game, **STAKE)
    page = Table.open(phone(), site.url + host.path, host.http.cookies["mejapop_keys"]).page
    for points, total in ((33, "+16.50"), (888_855, "+444,444.00")):
        pay(host, points, game)
        expect(page.locator(".chair > b").first).to_have_text(total)
        for size in (*PHONES, TABLET, TV):
            resize(page, size)
            assert min(page.locator(".chair > b").evaluate_all(SIZES)) >= 36, size
            assert page.evaluate(MISFITS) == [], size
    page.evaluate(LARGE_TEXT)
    for size in PHONES:
        resize(page, size)
        assert page.evaluate(MISFITS) == [], size


@pytest.mark.parametrize("locale", ["en-GB", "ms", "zh-Hans", "zh-Hant"])
def test_the_common_path_needs_no_scrolling_and_no_small_target(site, phone, host, locale):
    host.start(**STAKE)
    for winner in range(3):
        host.win(winner, 3, 3)
    keys = host.http.cookies["mejapop_keys"]
    page = Table.open(phone(locale=locale), site.url + host.path, keys).page
    assert not page.locator("html").evaluate(SCROLLS)
    for name in ("win", "instant", "draw", "more"):
        page.locator(f"[data-opens={name}]").first.click()
        sheet = page.locator(f"#{name}")
        if name in ("win", "instant"):
            sheet.locator("[name=cell]:visible").last.check()
        expect(sheet.locator(".button.main")).to_be_enabled()
        assert not sheet.evaluate(SCROLLS), name
        targets = page.locator(":is(a, button, .cell, .chip):visible")
        least = "all => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight))"
        assert min(targets.evaluate_all(least)) >= 44, name
        page.keyboard.press("Escape")


@pytest.mark.smoke
@pytest.mark.parametrize(("motion", "moved"), [("no-preference", ["+5", "−5"]), ("reduce", [])])
def test_a_watcher_sees_the_totals_that_changed_move(site, phone, host, motion, moved):
    page = phone(reduced_motion=motion)
    page.add_init_script(NOTE_MOVES)
    table = Table.open(page, site.url + host.start().path)
    pay(host, 5)
    table.shows_totals({"Ali": 5})
    assert page.evaluate("moved") == moved


@pytest.mark.parametrize(
    ("game", "names", "share"), [("malaysia_4p", NAMES, 1), ("score_pad", LONG_NAMES, 2 / 3)]
)
def test_the_scores_only_view_fills_the_screen_and_stays_live(
    site, phone, host, game, names, share
):
    page = phone(size=PHONES[-1])
    page.add_init_script("WakeLock.prototype.request = async (kind) => { window.awake = kind; }")
    Table.open(page, site.url + host.start(names, game, **STAKE).path).tap("Scores only")
    page.wait_for_url(f"**{host.path}tv")
    page.wait_for_function("() => window.awake === 'screen'")
    pay(host, 33, game)
    expect(page.locator(".chair > b").first).to_have_text("+16.50")
    for size, least in ((PHONES[-1], 72), ((1024, 768), 100), (TV, 200)):
        resize(page, size)
        assert min(page.locator(".chair > b").evaluate_all(SIZES)) >= least * share, size
        assert page.evaluate(MISFITS) == [], size
        assert not page.locator("html").evaluate(SCROLLS), size
    pay(host, 888_855, game)
    expect(page.locator(".chair > b").first).to_have_text("+444,444.00")
    assert page.evaluate(MISFITS) == []


def test_the_scores_only_view_has_room_for_whole_names(site, phone, host):
    names = ["Muhammad Hafiz bin Abdullah", "Auntie Mei Ling", "Auntie Mei Fong", "Raj"]
    page = Table.open(phone(size=TV), f"{site.url}{host.start(names).path}tv").page
    shown = page.locator(".who strong:visible")
    expect(shown).to_have_text(names)
    page.wait_for_function("() => document.querySelector('.who strong').style.cssText")
    assert min(shown.evaluate_all(SIZES)) >= 36
    assert all(name.bounding_box()["width"] > 100 for name in shown.all())
    assert page.evaluate(MISFITS) == []


def test_scores_only_does_not_lead_off_a_board_that_could_not_be_opened_again(site, phone):
    table = Table.start(phone(), site.plain_url)
    page, board = table.page, table.page.url
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/scores")):
        page.context.set_offline(True)
    table.tap("Scores only")
    expect(page.locator("#toast")).to_contain_text("That needs a signal")
    assert page.url == board
