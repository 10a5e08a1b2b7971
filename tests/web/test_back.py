"""Back closes the top sheet, and sheets leave nothing behind in the history."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.board import Table


@pytest.fixture
def table(site, phone):
    """A board that was reached from /join."""
    page = phone()
    page.goto(f"{site.url}/join")
    return Table.start(page, site.url)


def shows_sheets(page, *ids):
    expect(page.locator("dialog[open]")).to_have_count(len(ids))
    for name in ids:
        expect(page.locator(f"#{name}")).to_be_visible()
    page.wait_for_function("(count) => (history.state?.dialogs ?? 0) === count", arg=len(ids))


def back_leaves_the_board(page):
    shows_sheets(page)
    page.go_back()
    expect(page).to_have_url(re.compile("/join$"))


@pytest.mark.smoke
def test_back_closes_the_picker_then_the_sheet_and_only_then_leaves(table):
    page = table.page
    table.tap_chair("Ali")
    table.tap("3 tai from Raj")
    page.locator("#win [hx-target='#panel']").first.tap()
    shows_sheets(page, "win", "panel")
    page.go_back()
    shows_sheets(page, "win")
    expect(table.control("3 tai from Raj")).to_be_checked()
    page.go_back()
    back_leaves_the_board(page)


@pytest.mark.parametrize(
    "taps",
    [("More", "Close"), ("More", "Another payment", "Close"), ("Draw", "Save")],
    ids=" ".join,
)
def test_a_closed_sheet_leaves_no_history_entry(table, taps):
    table.tap(*taps)
    back_leaves_the_board(table.page)


def test_a_sheet_that_took_anothers_place_closes_with_one_back(table):
    table.tap("More", "Another payment")
    shows_sheets(table.page, "pad")
    table.page.go_back()
    back_leaves_the_board(table.page)


@pytest.mark.parametrize(("way", "lands"), [("All rounds", "rounds/"), ("Finish", "summary/")])
def test_back_from_another_page_finds_more_closed_and_forward_returns(table, way, lands):
    page, board = table.page, table.page.url
    table.tap("More", way)
    page.wait_for_url(board + lands)
    page.go_back()
    shows_sheets(page)
    page.go_forward()
    page.wait_for_url(board + lands)
    page.go_back()
    back_leaves_the_board(page)


def test_reloading_with_a_sheet_open_leaves_no_history_entry(table):
    table.tap("More")
    table.page.reload()
    back_leaves_the_board(table.page)


def test_changing_language_leaves_no_history_entry(table):
    table.tap("Language", "Bahasa Melayu")
    expect(table.page.locator("html")).to_have_attribute("lang", "ms")
    back_leaves_the_board(table.page)


def test_closing_a_sheet_does_not_scroll_the_page_back(table):
    page = table.page
    table.tap("More")
    page.evaluate("() => { document.body.style.height = '300vh'; scrollTo(0, 200); }")
    table.tap("Close")
    shows_sheets(page)
    page.wait_for_function("() => history.scrollRestoration === 'auto'")
    assert page.evaluate("scrollY") == 200
