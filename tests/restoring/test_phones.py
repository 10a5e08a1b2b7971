"""Phones that were ahead of the backup, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.sites import back_up, wait_until
from tests.web.live.hosts import Host

pytestmark = pytest.mark.slow

RESTORED = "Check the rounds, and enter any that are missing."


def wait_until_stored(table):
    """The board that opens with no signal is the one on show."""
    version = f'data-version="{table.version()}"'
    stored = """async (version) => navigator.serviceWorker.controller
        && await caches.match(location)
        && (await (await caches.match(location + "scores"))?.text())?.includes(version)"""
    wait_until(lambda: table.page.evaluate(stored, version), "the board to be stored")


def test_an_open_board_a_stored_board_and_a_waiting_entry_catch_up(start_site, phone):
    site = start_site()
    with Host(site.url) as host:
        host.start().win(0, 1, 3)
        backup = back_up(site)
        scorer, watcher = host.show(phone(), host.path), host.show(phone(), host.path, False)
        scorer.win("Raj", "3 tai from Ali")
        watcher.shows_totals({"Raj": 12})
        wait_until_stored(scorer)
        site.kill()
        scorer.page.reload()
        scorer.shows_totals({"Raj": 12})
        scorer.tap_chair("Mei Ling")
        scorer.tap("1 tai from Raj", "Save")
        expect(scorer.page.locator("#waiting-count")).to_have_text("1")

        site.run("restore", backup)
        site.start()
        for table in (scorer, watcher):
            expect(table.page.get_by_text(RESTORED)).to_be_visible(timeout=30_000)
            table.shows_totals({"Ali": 16, "Mei Ling": -8, "Raj": -4})
        waiting = scorer.page.locator("#outbox")
        expect(waiting).to_contain_text("later entries may be missing", timeout=30_000)
        assert host.totals() == [16, -8, -4, -4]

        # The lost hand is entered again on another phone, and the waiting one goes after it.
        host.win(2, 0, 3)
        scorer.shows_totals({"Raj": 12})
        scorer.page.reload()
        scorer.tap("Save mine as round 3")
    for table in (scorer, watcher):
        table.shows_totals({"Ali": 7, "Mei Ling": -8, "Raj": 10})
        expect(table.page.get_by_text(RESTORED)).to_be_hidden()
    expect(waiting).to_be_hidden()
    wait_until_stored(scorer)
    site.kill()
    scorer.page.reload()
    scorer.shows_totals({"Ali": 7, "Mei Ling": -8, "Raj": 10})
