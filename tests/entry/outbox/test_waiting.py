"""Waiting entries belong to the phone: every page counts them and sends them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.entry.outbox.offline import all_rounds, log_offline, waiting
from tests.sharing.links import replace, scoring_phone
from tests.support.board import Table
from tests.support.scorer import Scorer

# Copied from the localStorage of phones that ran version 0.1.
STORED = json.loads((Path(__file__).parent / "stored-by-0.1.json").read_text())
NOT_FINAL = "Not final: entries are waiting on this phone."


def shows_count(page, count):
    expect(page.get_by_role("heading", name=f"Not scored yet {count}")).to_be_in_viewport(ratio=1)


def hold_saves(table):
    table.page.route("**/save", lambda route: route.abort())


def words_in_all_rounds(page, board):
    page.goto(f"{board}rounds/")
    return [[words for words, _paid in entries] for _dealer, entries in all_rounds(page)]


def test_each_save_visibly_adds_one(site, phone):
    table = Table.start(phone(), site.url)
    table.page.context.set_offline(True)
    for count in range(1, 6):
        log_offline(table, "Ali", f"{count} tai self-drawn")
        shows_count(table.page, count)
        newest = waiting(table).last
        expect(newest).to_contain_text(f"{count} tai self-drawn")
        expect(newest).to_be_in_viewport(ratio=0.9)
        box, bar = newest.bounding_box(), table.page.locator(".side .bar").bounding_box()
        assert box["y"] + box["height"] <= bar["y"]


@pytest.mark.parametrize("address", ["summary/", "table/", "settle/"])
def test_no_amount_is_final_until_the_waiting_hand_is_in_it(site, phone, address):
    table = Table.start(phone(service_workers="block"), site.url)
    page, board = table.page, table.page.url
    table.win("Ali", "1 tai self-drawn")
    table.tap("More", "Finish")
    page.wait_for_url("**/summary/")
    page.goto(board)
    table.save(button="Reopen")
    hold_saves(table)
    table.tap_chair("Ali")
    table.tap("3 tai self-drawn", "Save", "More", "Finish")
    page.goto(board + address.replace("settle/", "table/"))
    if address == "settle/":
        page.goto(page.url + address)
    shows_count(page, 2)
    expect(page.get_by_text(NOT_FINAL).first).to_be_visible()
    expect(page.get_by_role("checkbox", disabled=False)).to_have_count(0)
    for name in ("Copy as text", "Share image", "All paid"):
        expect(page.get_by_text(name, exact=True)).to_be_hidden()

    page.unroute_all(behavior="wait")
    expect(page.get_by_text(NOT_FINAL)).to_have_count(0, timeout=15_000)
    assert re.search(r"\+30|Ali\s+10", page.locator("main").inner_text()), "It lacks the hand."
    if address != "table/":
        expect(page.get_by_role("checkbox", disabled=False)).to_have_count(3)
        expect(page.get_by_text("Copy as text")).to_be_visible()


def test_home_counts_and_sends_and_another_tables_amounts_stay_final(site, phone):
    with Scorer(site.url) as elsewhere:
        elsewhere.start().win(0, None, 1)
    table = Table.start(phone(service_workers="block"), site.url)
    page, watcher = table.page, Table.open(phone(), table.page.url)
    hold_saves(table)
    table.tap("Instant bonus", "Animal pair for Raj", "Save")
    page.goto(f"{site.url}{elsewhere.path}summary/")
    shows_count(page, 1)
    expect(page.get_by_text(NOT_FINAL)).to_have_count(0)
    page.goto(site.url)
    shows_count(page, 1)
    page.unroute_all(behavior="wait")
    expect(waiting(table)).to_have_count(0, timeout=15_000)
    watcher.shows_totals({"Raj": 6})


def test_a_clash_is_answered_on_whichever_page_is_open(site, phone):
    away = Table.start(phone(service_workers="block"), site.url)
    other, board = away.second_phone(phone()), away.page.url
    hold_saves(away)
    away.tap("Instant bonus", "Animal pair for Raj", "Save", "Draw", "Save")
    other.win("Ali", "1 tai from Raj")
    away.page.goto(f"{board}summary/")
    away.page.unroute_all(behavior="wait")
    away.tap("Save mine before round 1")
    expect(waiting(away)).to_have_count(0)
    played = [["Raj · Animal pair", "Draw"], ["Ali · 1 tai from Raj"]]
    assert words_in_all_rounds(away.page, board) == played


def test_a_bonus_that_has_waited_since_before_the_other_phones_win_joins_it(start_site, phone):
    site = start_site()
    away = Table.start(phone(), site.url)
    other = away.second_phone(phone())
    away.page.context.set_offline(True)
    away.tap("Instant bonus", "Animal pair for Raj", "Save")
    other.win("Ali", "1 tai from Raj")
    site.shell(
        "from datetime import timedelta; from django.db.models import F;"
        "Change.objects.update(at=F('at') - timedelta(minutes=10))"
    )
    away.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 600_000; }")
    away.page.context.set_offline(False)
    expect(waiting(away)).to_have_count(0, timeout=15_000)
    played = [["Raj · Animal pair", "Ali · 1 tai from Raj"]]
    assert words_in_all_rounds(other.page, other.page.url) == played


def test_another_sessions_entry_says_so_and_that_it_needs_an_answer(site, phone):
    away = Table.start(phone(service_workers="block"), site.url)
    page, other = away.page, away.second_phone(phone())
    hold_saves(away)
    away.tap("Draw", "Save")
    expect(waiting(away).locator("small")).to_be_empty()
    other.win("Ali", "1 tai from Raj")
    with Scorer(site.url) as elsewhere:
        page.goto(site.url + elsewhere.start().path)
    expect(waiting(away)).to_contain_text("Another session · Our group · ")
    expect(page.get_by_text("The totals and the dealer are not current.")).to_have_count(0)
    page.unroute_all(behavior="wait")
    expect(page.get_by_text("This needs your answer.")).to_be_visible(timeout=15_000)


def test_a_win_by_someone_since_replaced_can_be_changed_and_saved(site, phone):
    away = Table.start(phone(), site.url)
    other = away.second_phone(phone())
    away.page.context.set_offline(True)
    log_offline(away, "Raj", "1 tai from Ali")
    other.tap("More", "Change seats")
    other.page.get_by_role("textbox", name="Seat 3").fill("Devi")
    other.tap("Save")
    other.shows_totals({"Devi": 0})
    away.page.context.set_offline(False)
    expect(away.page.locator("#sheets")).to_contain_text("Devi")
    away.tap("Change", "Devi", "Save")
    away.page.get_by_role("radio", name="Save mine as round 1").tap()
    other.shows_totals({"Devi": 4})


@pytest.mark.parametrize("link", ["scoring", "watch"])
def test_entries_stay_in_view_after_the_link_is_replaced_and_the_page_reloaded(site, phone, link):
    with Scorer(site.url) as host:
        scorer = scoring_phone(phone(service_workers="block"), site, host.start())
        scorer.page.context.set_offline(True)
        log_offline(scorer, "Ali", "3 tai from Raj")
        replace(host, link)
    scorer.page.context.set_offline(False)
    scorer.page.reload()
    shows_count(scorer.page, 1)
    expect(waiting(scorer)).to_contain_text("Ali wins · 3 tai from Raj")
    expect(scorer.control("Try again")).to_be_visible()
    scorer.tap("Take back")
    expect(waiting(scorer)).to_have_count(0)


def leave_on_phone(table, name):
    """The items as they were, but for this session. Returns the first entry."""
    session = table.page.locator("#outbox").get_attribute("data-session")
    board = "/" + table.page.url.split("/", 3)[3]
    text = re.sub(r"mejapop:\w+:", f"mejapop:{session}:", json.dumps(STORED[name]))
    items = json.loads(re.sub(r"/s/[\w-]+/", board, text))
    table.page.goto(table.page.url.replace(board, "/health"))
    table.page.evaluate("(items) => { Object.assign(localStorage, items); }", items)
    return json.loads([*items.values()][1])


@pytest.mark.smoke
def test_entries_left_by_version_0_1_are_sent_once_from_any_page(site, phone):
    with Scorer(site.url) as host:
        table = scoring_phone(phone(), site, host.start())
        # The first had arrived, but its answer was lost.
        host.send(leave_on_phone(table, "unanswered")["fields"]).raise_for_status()
        table.page.goto(site.url)
        expect(table.page.get_by_text("Finished", exact=True)).to_be_visible(timeout=15_000)
    expect(waiting(table)).to_have_count(0)
    assert words_in_all_rounds(table.page, site.url + host.path) == [
        ["Ali · 3 tai from Raj"],
        ["Raj · Animal pair", "Ali · Own flowers", "Mei Ling · 2 tai self-drawn"],
        ["Draw"],
    ]


@pytest.mark.parametrize(
    ("name", "answer"), [("held", "Drop mine"), ("settled", "Save mine as round 2")]
)
def test_entries_that_version_0_1_left_in_a_clash_go_in_once(site, phone, name, answer):
    with Scorer(site.url) as host:
        table = scoring_phone(phone(), site, host.start())
        leave_on_phone(table, name)
        host.win(0, 2, 1)
    table.page.goto(site.url + host.path)
    table.tap(answer)
    expect(waiting(table)).to_have_count(0)
    assert words_in_all_rounds(table.page, site.url + host.path) == [
        ["Ali · 1 tai from Raj"],
        ["Raj · Animal pair", "Raj · 2 tai self-drawn"],
    ]


def test_the_no_signal_notice_covers_no_chair(site, phone):
    page = Table.start(phone(), site.url).page
    page.context.set_offline(True)
    expect(page.locator("#stale")).to_be_visible()
    notice = page.locator("#stale").bounding_box()
    tops = [chair.bounding_box()["y"] for chair in page.locator(".chair").all()]
    assert notice["y"] + notice["height"] <= min(tops)


def test_home_and_statistics_are_not_final_while_an_entry_waits(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    page, board = table.page, table.page.url
    table.win("Ali", "1 tai self-drawn")
    hold_saves(table)
    table.tap("Draw", "Save")
    page.goto(f"{board}table/")
    for address in (site.url, f"{board}statistics/", f"{page.url}statistics/"):
        page.goto(address)
        expect(page.get_by_text(NOT_FINAL)).to_have_count(1)
    page.unroute_all(behavior="wait")
    expect(page.get_by_text(NOT_FINAL)).to_have_count(0, timeout=15_000)
