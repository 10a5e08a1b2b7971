"""Reads an open sheet as a user sees it, and what the server then holds."""

import re
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.scorer import Scorer

BOARD = re.compile(r"/s/[\w-]+/$")
SHEET = "document.querySelector('dialog[open] form') ?? document.querySelector('main form')"
CONTROLS = f"""() => [...({SHEET}).querySelectorAll('input')].map((input, index) =>
  input.getClientRects().length && !input.disabled && [
    index,
    input.type,
    input.name,
    input.closest('fieldset')?.querySelector('legend').textContent.trim() ?? '',
    input.getAttribute('aria-label') ?? input.closest('label').textContent.trim(),
    input.type === 'text' ? input.value : input.checked,
  ]).filter(Boolean)"""
REVIEWED = f"""() => {{
  const sheet = {SHEET}, review = sheet.querySelector('.review');
  if (review.querySelector('.question')) return review.ariaBusy !== 'true';
  return review.textContent.trim() || sheet.querySelector('.error');
}}"""


class Control(NamedTuple):
    index: int
    type: str
    # Shared by radio buttons that rule each other out.
    question: str
    legend: str
    name: str
    # Whether it is lit, or the text in it.
    state: bool | str


def sheet_of(page):
    return page.locator("dialog[open] form, main form[data-sheet]").last


def controls(page):
    """All that can be tapped or typed in, once the review has come."""
    page.wait_for_function(REVIEWED)
    return [Control(*control) for control in page.evaluate(CONTROLS)]


def lit(page):
    return [control.name for control in controls(page) if control.state is True]


def reviews(page, *figures):
    expect(sheet_of(page).locator(".effects b")).to_have_text(figures)


def board_of(page):
    return re.match(r".*?/s/[\w-]+/", page.url)[0]


@contextmanager
def other_phone(table):
    """Scores the same session through HTTP."""
    address = urlsplit(board_of(table.page))
    keys = next(c for c in table.page.context.cookies() if c["name"] == "mejapop_keys")
    with Scorer(f"http://{address.netloc}") as scorer:
        scorer.http.cookies.set("mejapop_keys", keys["value"])
        scorer.path = address.path
        scorer.totals()
        yield scorer


def stored(table):
    """The last event, as the session file has it."""
    session = table.page.request.get(f"{board_of(table.page)}export.json").json()
    event = [event for played in session["rounds"] for event in played["events"]][-1]
    return {key: value for key, value in event.items() if key != "paid"}


def open_last_entry(table):
    table.page.goto(board_of(table.page))
    table.page.locator(".log a").first.tap()
    table.page.wait_for_url("**/entries/**")


def save_correction(table, *names):
    table.tap(*names, "Save")
    table.page.wait_for_url(BOARD)
