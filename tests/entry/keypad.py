"""Reads the keypad as a user sees it."""

import re

from playwright.sync_api import expect

EIGHT = ("Ali", "Mei Ling", "Raj", "陳大文", "Siti", "Ken", "Devi", "Wong")
ROWS = """(rows) => rows.map((row) =>
  [row.querySelector('[data-name]').textContent, row.querySelector('b').textContent])"""


def rows_of(page):
    return page.locator(".pad [data-row]:visible")


def figures(page):
    """By name, in the order of the rows. A sign by itself is 0."""
    shown = rows_of(page).evaluate_all(ROWS)
    return {name: int(re.sub("[+,]|−$", "", text).replace("−", "-") or 0) for name, text in shown}


def takes_the_rest(page):
    taker = rows_of(page).filter(has=page.locator("[data-rest]:visible"))
    return "".join(taker.locator("[data-name]").all_inner_texts())


def says(page, text):
    review = page.locator("dialog[open] .review, main > form .review")
    expect(review).to_have_text(text, use_inner_text=True)
