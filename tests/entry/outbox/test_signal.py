"""Several phones, and a connection that comes and goes."""

import re

import pytest
from playwright.sync_api import expect

from tests.entry.outbox.offline import log_offline, waiting
from tests.support.board import Table

STALE = "These scores may be out of date."


def test_two_scorers_and_a_watcher(site, phone):
    first = Table.start(phone(), site.url)
    second, watcher = first.second_phone(phone()), Table.open(phone(), first.page.url)
    expect(watcher.page.get_by_role("button", name=re.compile("^Ali|Undo"))).to_have_count(0)

    second.tap("Instant bonus", "Own flowers for Raj")
    first.save("Instant bonus", "Animal pair for Ali")
    watcher.shows_totals({"Ali": 6})
    second.shows_totals({"Ali": 6})
    expect(second.control("Own flowers for Raj")).to_be_checked()
    second.save()
    first.shows_totals({"Ali": 4, "Raj": 4})

    second.tap_chair("Raj")
    second.tap("2 tai self-drawn")
    expect(second.control("Save")).to_be_enabled()
    first.win("Raj", "1 tai self-drawn")
    second.tap("Save")
    expect(waiting(second)).to_contain_text("Round 1: Raj · 1 tai self-drawn")
    expect(waiting(second)).to_contain_text("Raj wins · 2 tai self-drawn")
    second.tap("Replace it with mine")
    for table in (first, second, watcher):
        table.shows_totals({"Ali": 0, "Raj": 16})
    watcher.tap("All rounds", "Change log")
    expect(watcher.page.get_by_text("changed “Raj · 1 tai self-drawn” to")).to_be_visible()


@pytest.mark.smoke
@pytest.mark.parametrize("take_back", [False, True])
def test_a_response_dropped_after_the_server_committed(site, phone, take_back):
    table = Table.start(phone(service_workers="block"), site.url)
    watcher = Table.open(phone(), table.page.url)

    def drop_the_answer(route):
        route.fetch()
        route.abort()

    table.page.route("**/save", drop_the_answer)
    table.tap_chair("Ali")
    table.tap("3 tai from Raj", "Save")
    expect(table.page.get_by_text("Not scored yet")).to_be_visible()
    watcher.shows_totals({"Ali": 16})
    if take_back:
        table.tap("Take back")
    table.page.unroute_all(behavior="wait")
    expect(waiting(table)).to_have_count(0, timeout=10_000)
    for board in (table, watcher):
        board.shows_totals({"Ali": 0 if take_back else 16})


@pytest.mark.parametrize("secure", [True, False], ids=["localhost, with a reload", "plain HTTP"])
def test_five_rounds_entered_with_no_signal_are_sent_once(start_site, phone, secure):
    site, page = start_site(), phone()
    table = Table.start(page, site.url if secure else site.plain_url)
    assert page.evaluate("isSecureContext") is secure
    table.win("Ali", "1 tai from Raj")
    if secure:
        page.wait_for_function("navigator.serviceWorker.controller")
        page.evaluate("async () => { while (!(await caches.match(location.href))); }")

    site.kill()
    expect(page.get_by_text(STALE)).to_be_visible()
    log_offline(table, "Mei Ling", "2 tai self-drawn")
    table.tap("Instant bonus", "Animal pair for Raj", "Save", "Draw", "Save")
    log_offline(table, "Raj", "5 tai self-drawn")
    table.tap("Undo")
    expect(waiting(table)).to_have_count(3)
    if secure:
        page.reload()
        table.shows_totals({"Ali": 4})
        expect(waiting(table)).to_have_count(3)
    log_offline(table, "Raj", "3 tai from Ali")
    log_offline(table, "Raj", "1 tai from Ali")
    log_offline(table, "陳大文", "4 tai from Mei Ling")
    table.shows_totals({"Ali": 4})

    site.start()
    expect(waiting(table)).to_have_count(0, timeout=15_000)
    table.shows_totals({"Ali": -20, "Mei Ling": -12, "Raj": 12, "陳大文": 20})
    expect(page.locator(".wind")).to_contain_text("Round 7")
    expect(page.get_by_text(STALE)).to_be_hidden()


def test_a_refused_entry_holds_those_after_it_until_it_is_changed(site, phone):
    table = Table.start(phone(), site.url, game="zung_jung")
    page = table.page
    page.context.set_offline(True)
    table.tap_chair("Ali")
    table.tap("1 point self-drawn", "Other")
    page.get_by_label("Exact value").fill("33")
    table.tap("Save")
    log_offline(table, "Raj", "5 points self-drawn")
    page.context.set_offline(False)
    expect(waiting(table).first).to_contain_text("a multiple of 5")
    expect(waiting(table)).to_have_count(2)
    table.tap("Change")
    page.get_by_label("Exact value").fill("35")
    table.tap("Save")
    table.shows_totals({"Ali": 100, "Raj": -20})


@pytest.mark.smoke
def test_a_phone_that_lost_its_signal_never_overwrites_another(site, phone):
    away = Table.start(phone(), site.url)
    other = away.second_phone(phone())
    away.page.context.set_offline(True)
    expect(away.page.get_by_text(STALE)).to_be_visible()
    for cell in ("1 tai from Raj", "2 tai from Raj"):
        other.win("Ali", cell)
        log_offline(away, "Ali", cell)
    log_offline(away, "Ali", "3 tai from Raj")
    away.page.context.set_offline(False)
    for left in (3, 2):
        expect(waiting(away)).to_have_count(left)
        away.tap("Drop mine")
    other.shows_totals({"Ali": 4 + 8 + 16})


def test_a_board_polls_when_the_stream_cannot_be_had(site, phone):
    scorer, page = Table.start(phone(), site.url), phone()
    page.route("**/live", lambda route: route.abort())
    watcher = Table.open(page, scorer.page.url)
    scorer.win("Ali", "1 tai from Raj")
    watcher.shows_totals({"Ali": 4})
    expect(page.get_by_text(STALE)).to_be_hidden()


def test_a_late_review_of_an_earlier_choice_is_dropped(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    held = []
    table.page.route("**/review", lambda route, _request: held.append(route), times=1)
    table.tap_chair("Ali")
    with table.page.expect_request("**/review"):
        table.tap("1 tai from Raj")
    expect(table.control("Save")).to_be_disabled()
    table.tap("3 tai from Raj")
    expect(table.page.locator("#win .effects b").first).to_have_text("+16")
    held[0].continue_()
    table.save()
    table.shows_totals({"Ali": 16})


def test_a_page_left_open_still_saves_without_its_csrf_cookie(site, phone):
    table = Table.start(phone(), site.url)
    table.win("Ali", "1 tai from Raj")
    table.page.context.clear_cookies(name="csrftoken")
    table.win("Ali", "1 tai from Raj")
    table.shows_totals({"Ali": 8})


def test_back_and_reload_show_the_current_board_and_resubmit_nothing(site, phone):
    table = Table.start(phone(), site.url)
    table.win("Ali", "1 tai from Raj")
    table.tap("All rounds")
    table.page.wait_for_url(re.compile("rounds"))
    for move in (table.page.go_back, table.page.reload):
        move()
        expect(table.control("Share")).to_be_visible()
        table.shows_totals({"Ali": 4})


def test_new_seats_reach_another_phones_sheets(site, phone):
    first = Table.start(phone(), site.url)
    second = first.second_phone(phone())
    first.tap("More", "Change seats")
    first.page.get_by_role("textbox", name="Seat 3").fill("Siti")
    first.tap("Save")
    expect(second.page.locator("#sheets")).to_contain_text("Siti")
    second.win("Siti", "1 tai from Ali")
    second.shows_totals({"Siti": 4})


def test_the_board_asks_to_keep_the_screen_awake_and_can_be_installed(site, phone):
    page = phone()
    page.add_init_script("WakeLock.prototype.request = async (kind) => { window.asked = kind; }")
    Table.start(page, site.url)
    assert page.evaluate("asked") == "screen"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")


def test_taking_back_a_clashing_win_leaves_later_entries_in_their_own_round(site, phone):
    away = Table.start(phone(), site.url)
    other = away.second_phone(phone())
    away.page.context.set_offline(True)
    other.win("Ali", "1 tai from Raj")
    log_offline(away, "Ali", "1 tai from Raj")
    away.tap("Instant bonus", "Open kong for Raj", "Save")
    away.page.context.set_offline(False)
    expect(away.control("Drop mine")).to_be_visible()
    away.control("Take back").first.tap()
    expect(other.page.locator(".log .entry").first).to_have_text("Now Raj · Open kong +3")


def test_the_summary_says_when_this_phone_still_holds_entries(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    table.page.route("**/save", lambda route: route.abort())
    table.tap("Draw", "Save", "More", "Summary")
    expect(table.page.get_by_text("entries that are not scored yet")).to_be_visible()


def test_with_no_signal_a_link_does_not_lead_away_from_the_board(site, phone):
    table = Table.start(phone(), site.plain_url)
    board = table.page.url
    with table.page.expect_event("requestfailed", lambda request: "scores" in request.url):
        table.page.context.set_offline(True)
    table.tap("More", "All rounds")
    expect(table.page.locator("#toast")).to_have_text(
        "That needs a signal, and there is none just now."
    )
    assert table.page.url == board


def test_reloading_a_refused_form_does_not_send_it_again(site, phone):
    page = phone()
    page.goto(f"{site.url}/new")
    Table(page).tap("Start")
    expect(page.get_by_text("Enter a name.").first).to_be_visible()
    assert page.reload().request.method == "GET"


def test_a_wifi_login_page_is_not_taken_for_a_saved_correction(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    table.tap("More", "Dealer and wind", "Raj")
    table.page.route("**/save", lambda route: route.fulfill(body="<h1>Log in</h1>"), times=1)
    table.tap("Save")
    expect(table.page.locator(".review")).to_contain_text("That needs a signal")
    table.tap("Save")
    table.shows_dealer("Raj")
