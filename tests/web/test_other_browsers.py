"""What browsers other than today's Chromium lack, or do differently, played out in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from mejapop.server import paths
from tests.support.board import Table

TOO_OLD = "This browser is too old"
AS_IOS_15 = """
    delete AbortSignal.timeout;
    delete HTMLFormElement.prototype.requestSubmit;
    for (const name of ["popover", "showPopover", "hidePopover", "inert"]) {
        delete HTMLElement.prototype[name];
    }
    delete Navigator.prototype.wakeLock;"""
WAKE_LOCK_AFTER_A_TAP = """
    window.locks = [];
    addEventListener("click", () => (window.tapped = true), true);
    WakeLock.prototype.request = async () => {
        if (!window.tapped) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };"""


def test_a_win_is_saved_without_what_came_after_ios_15(site, phone):
    page = phone()
    page.add_init_script(AS_IOS_15)
    table = Table.start(page, site.url)
    table.win("Ali", "3 tai from Raj")
    table.shows_totals({"Ali": 16})
    expect(page.get_by_text(TOO_OLD)).to_be_hidden()


def test_no_template_relies_on_popover():
    using = re.compile(r"<\w[^<>]*\spopover")
    assert using.search('<p id="toast" popover="manual">')
    pages = paths.TEMPLATES.rglob("*.html")
    assert [page.name for page in pages if using.search(page.read_text("utf-8"))] == []


@pytest.mark.parametrize("feature", ["accent-color", "plus-lighter"], ids=["iOS 15.3", "Chrome 99"])
def test_an_older_browser_is_told_so_even_if_no_script_runs(site, phone, feature):
    def without_the_feature(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(feature, "unknown"))

    page = phone(java_script_enabled=False)
    page.route("**/base.*.css", without_the_feature)
    page.goto(site.url)
    expect(page.get_by_text(TOO_OLD)).to_be_in_viewport()


def test_the_screen_stays_awake_from_the_first_tap_until_the_session_ends(site, phone):
    page = phone()
    page.add_init_script(WAKE_LOCK_AFTER_A_TAP)
    table = Table.start(page, site.url)
    table.win("Ali", "1 tai from Raj")
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    other = table.second_phone(phone())
    other.tap("More", "Finish")
    other.page.wait_for_url("**/summary/")
    page.wait_for_function("() => locks.every((lock) => lock.released)")


def test_one_qr_code_shows_at_a_time_without_named_details(site, phone):
    table = Table.start(phone(), site.url)
    table.tap("Share")
    parts = table.page.locator("#panel .links > details")
    expect(parts).to_have_count(3)
    parts.evaluate_all("(all) => all.forEach((part) => part.removeAttribute('name'))")
    table.page.get_by_text("Keep your host link").tap()
    expect(table.page.locator("#host-link .qr")).to_be_visible()
    expect(table.page.locator(".qr:visible")).to_have_count(1)


def test_the_share_sheet_waits_for_its_styles(site, phone):
    table, held = Table.start(phone(service_workers="block"), site.url), []
    table.page.route("**/share.*.css", lambda route, _request: held.append(route))
    with table.page.expect_request("**/share.*.css"):
        table.tap("Share")
    expect(table.page.locator("#panel .links")).to_be_attached()
    expect(table.page.locator("#panel")).to_be_hidden()
    held[0].continue_()
    expect(table.page.locator("#panel")).to_be_visible()


@pytest.mark.parametrize(("width", "notch"), [(640, 0), (667, 0), (740, 0), (812, 44), (844, 47)])
def test_a_landscape_board_fits_and_keeps_clear_of_the_notch(site, phone, width, notch):
    page = phone(size=(width, 340))
    insets = {"insets": {"left": notch, "right": notch}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    Table.start(page, site.url)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for control in page.locator(".chair, .side .bar > *, .top > *").all():
        box = control.bounding_box()
        assert notch <= box["x"] <= box["x"] + box["width"] <= width - notch


def test_a_board_gives_its_own_address_for_link_previews(site, phone):
    page = Table.start(phone(), site.url).page
    expect(page.locator("meta[property='og:url']")).to_have_attribute("content", page.url)
