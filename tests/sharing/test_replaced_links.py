"""What becomes of open boards when the host replaces a link."""

import re

from playwright.sync_api import expect

from tests.entry.outbox.offline import log_offline, waiting
from tests.sharing.links import replace, scoring_phone
from tests.support.board import Table
from tests.support.scorer import Scorer

GONE = "This link no longer works."


def test_a_replaced_watch_link_shuts_out_an_open_stream(site, phone):
    with Scorer(site.url) as host:
        host.start()
        page = phone()
        with page.expect_response("**/live"):
            watcher = Table.open(page, site.url + host.path)
        host.win(0, 2, 3)
        watcher.shows_totals({"Ali": 16})
        replace(host, "watch")
        host.win(0, 2, 3)
    expect(page.get_by_text(GONE)).to_be_visible()
    watcher.shows_totals({"Ali": 16})
    assert page.reload().status == 404


def test_entries_waiting_on_a_phone_arrive_through_the_new_link(site, phone):
    with Scorer(site.url) as host:
        scorer = scoring_phone(phone(), site, host.start())
        page = scorer.page
        page.context.set_offline(True)
        log_offline(scorer, "Ali", "3 tai from Raj")
        log_offline(scorer, "Raj", "1 tai self-drawn")
        replace(host, "watch")
        with page.expect_response("**/save") as refused:
            page.context.set_offline(False)
        assert refused.value.status == 404
        expect(page.get_by_text(GONE)).to_be_visible()
        expect(waiting(scorer)).to_have_count(2)

        page.goto(site.url + host.path)
        scorer.shows_totals({"Ali": 14, "Raj": -2})
        expect(waiting(scorer)).to_have_count(0)
        assert host.totals() == [14, -6, -2, -6]


def test_a_replaced_scoring_link_takes_the_controls_off_an_open_board(site, phone):
    with Scorer(site.url) as host:
        scorer = scoring_phone(phone(), site, host.start())
        controls = scorer.page.get_by_role("button", name=re.compile("^Ali|Undo|Draw|More"))
        expect(controls).to_have_count(4)
        replace(host, "scoring")
        expect(controls).to_have_count(0)
        host.win(0, 2, 3)
        scorer.shows_totals({"Ali": 16})


def test_an_entry_refused_for_a_replaced_scoring_link_arrives_after_joining_again(site, phone):
    with Scorer(site.url) as host:
        scorer = scoring_phone(phone(), site, host.start())
        scorer.page.context.set_offline(True)
        log_offline(scorer, "Ali", "3 tai from Raj")
        replace(host, "scoring")
        scorer.page.context.set_offline(False)
        expect(waiting(scorer)).to_contain_text("This phone can only watch.")
        assert host.totals() == [0, 0, 0, 0]
        scoring_phone(scorer.page, site, host).shows_totals({"Ali": 16})
