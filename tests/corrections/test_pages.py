"""Corrections and All rounds, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.board import Table

NAMES = ("Auntie Mei Ling", "Auntie Mei Fong", "Cat", "Dan")


def swap_in(table, chair, name, *answers):
    table.tap("More", "Change seats")
    table.page.get_by_role("textbox", name=f"Seat {chair}").fill(name)
    table.tap(*answers, "Save")
    expect(table.page.locator(".chair").nth(chair - 1)).to_contain_text(name)


def test_all_rounds_keeps_its_change_links_in_view_with_seven_players(site, phone):
    table = Table.start(phone(), site.url, NAMES)
    for chair, name in enumerate(["Muhammad Hafiz", "Subramaniam", "Christopher"], 2):
        table.save("Draw")
        swap_in(table, chair, name)
    table.tap("All rounds")
    ledger = table.page.get_by_role("region", name="All rounds")
    expect(ledger.locator("thead th")).to_have_count(7)
    for across in (0, 1000):
        ledger.evaluate("(box, across) => box.scrollTo(across, 0)", across)
        expect(table.control("Change round 3")).to_be_in_viewport(ratio=0.99)
    clipped = "(all) => all.filter((label) => label.scrollWidth > label.clientWidth).length"
    assert ledger.locator("thead .clip").evaluate_all(clipped) == 0


@pytest.mark.smoke
def test_a_swap_in_the_middle_of_a_round_and_a_round_inserted_with_the_newcomer(site, phone):
    table = Table.start(phone(), site.url, NAMES)
    table.save("Draw")
    table.save("Instant bonus", "Concealed kong for Cat")
    swap_in(table, 3, "Eve", "Each keeps what they won or paid")
    table.shows_totals({"Eve": 0, "Dan": -2})
    expect(table.page.locator(".resting")).to_contain_text("Cat +6")

    board = table.page.url
    table.tap("All rounds", "Change round 2")
    table.page.get_by_role("link", name="Insert a forgotten round before this").tap()
    table.tap("Mei Ling, Mei Fong, Eve, Dan")
    table.page.wait_for_url("**/?seats=next")
    table.tap("Dan", "1 tai from Eve")
    table.page.get_by_role("button", name="Save").tap()
    expect(table.control("Change round 3")).to_be_visible()
    table.page.goto(board)
    table.shows_totals({"Eve": -2, "Dan": 2})
