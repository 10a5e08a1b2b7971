"""A board is light enough for a poor signal."""

import pytest
from playwright.sync_api import expect

from scoring.rulesets import RULESETS
from tests.support.board import Table
from tests.support.scorer import NAMES

MOST_BYTES = 45_000


@pytest.mark.smoke
@pytest.mark.parametrize("game", RULESETS)
def test_a_first_visit_to_a_scorers_board_is_light(site, phone, game):
    """With its headers, in the heaviest language, and on plain HTTP, where there is no Brotli."""
    page = phone(locale="zh-Hant")
    Table.start(page, site.plain_url, NAMES[: 3 if game == "malaysia_3p" else 4], game)
    sizes = [each.sizes() for each in page.requests() if each.resource_type != "eventsource"]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert MOST_BYTES / 2 < weight < MOST_BYTES


def test_what_the_board_left_out_is_fetched_again_after_a_lost_signal(site, phone):
    table = Table.start(phone(), site.plain_url)
    table.page.context.set_offline(True)
    table.tap("Share")
    expect(table.page.locator("#toast")).to_contain_text("That needs a signal")
    table.page.context.set_offline(False)
    table.tap("Share")
    expect(table.page.locator("#watch-link .qr")).to_be_visible()
