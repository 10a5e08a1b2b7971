"""Settling up with real taps: twice over, on two phones, going Back and with no signal."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.board import Table
from tests.support.scorer import Scorer

RAJ, MEI = "Raj pays Ali RM4.00", "Mei Ling pays Ali RM2.00"


@pytest.fixture
def table(site, phone):
    """The host's phone, on a summary at which Raj owes RM4 and the other two RM2 each."""
    with Scorer(site.url) as host:
        host.start(base="0.50", currency="RM").win(0, 2, 3)
        return Table.open(
            phone(), f"{site.url}{host.path}summary/", host.http.cookies["mejapop_keys"]
        )


def to_settle_up(table):
    table.tap("All sessions in this group", "Settle up")
    expect(table.control("Record a payment")).to_be_visible()


def double_tap(table, name, then):
    """The second tap comes when the first has been answered. The phone's clock stands still."""
    table.page.clock.set_fixed_time(0)
    table.control(name).scroll_into_view_if_needed()
    box = table.control(name).bounding_box()
    for _ in range(2):
        table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(then).to_be_visible()
    table.page.clock.set_fixed_time(60)


def ticked(table):
    return table.page.get_by_role("checkbox", checked=True)


def fill_in(table, payer, payee, amount):
    for question, name in (("Who paid?", payer), ("To whom?", payee)):
        table.page.get_by_role("group", name=question).get_by_role("radio", name=name).tap()
    table.page.get_by_label("Amount").fill(amount)


@pytest.mark.parametrize(("name", "count"), [(RAJ, 1), ("All paid", 3)])
def test_a_double_tap_records_once_and_takes_nothing_back(table, name, count):
    posts = []
    table.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    double_tap(table, name, then=ticked(table).first)
    table.page.reload()
    expect(ticked(table)).to_have_count(count)
    assert len(posts) == 1


def test_a_tick_moves_no_line(table):
    places = [box.bounding_box() for box in table.page.get_by_role("checkbox").all()]
    table.tap(RAJ)
    expect(table.control(RAJ)).to_be_checked()
    assert [box.bounding_box() for box in table.page.get_by_role("checkbox").all()] == places


def test_all_paid_needs_no_scroll_under_the_word_about_earlier_sessions(site, phone):
    with Scorer(site.url) as host:
        host.start(base="0.50", currency="RM").win(0, 2, 3)
        table = host.http.get(f"{host.path}table/", follow_redirects=True).url.path.split("/")[2]
        host.start(base="0.50", currency="RM", table=table).win(0, 2, 3)
        keys = host.http.cookies["mejapop_keys"]
    summary = Table.open(phone(), f"{site.url}{host.path}summary/", keys)
    expect(summary.page.get_by_text("Earlier sessions change what is due")).to_be_visible()
    expect(summary.page.get_by_role("checkbox")).to_have_count(3)
    button = summary.control("All paid").bounding_box()
    assert button["y"] + button["height"] <= summary.page.locator(".bar").bounding_box()["y"]


def test_a_part_paid_at_the_table_leaves_the_rest_on_a_watchers_summary(table, phone):
    watcher = phone()
    watcher.goto(table.page.url)
    table.tap("Record a payment")
    fill_in(table, "Raj", "Ali", "3")
    table.tap("Record")
    expect(table.page).to_have_url(watcher.url)
    expect(table.control("Raj pays Ali RM3.00")).to_contain_text("Paid")
    expect(watcher.locator(".payment:not(.paid)", has_text="Raj")).to_contain_text("RM1.00")


def test_a_ticked_payment_is_still_paid_after_going_back(table):
    table.tap(RAJ)
    expect(table.control(RAJ)).to_be_checked()
    table.tap("All sessions in this group")
    expect(table.control("Settle up")).to_be_visible()
    table.page.go_back()
    expect(table.control(RAJ)).to_be_checked()


def test_a_second_phone_follows_and_a_removal_is_undone(table, phone):
    other = table.second_phone(phone())
    to_settle_up(other)
    table.tap(RAJ)
    expect(other.control(RAJ)).to_be_checked()
    other.tap(RAJ)
    expect(table.control(RAJ)).not_to_be_checked()
    other.tap("Undo")
    expect(table.control(RAJ)).to_be_checked()
    other.tap(MEI)
    expect(table.page.get_by_text("The rest is in the group's account")).to_be_visible()
    expect(table.page.get_by_role("checkbox")).to_have_count(0)


@pytest.mark.smoke
def test_a_tick_whose_answer_is_lost_is_recorded_once(table):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = table.page
    page.route("**/summary/", lambda route: route.abort())
    page.route("**/tick", lose_the_answer, times=1)
    table.tap(RAJ)
    expect(page.locator("#toast")).to_contain_text("signal")
    table.tap(RAJ)
    expect(table.control(RAJ)).to_be_checked()
    expect(page.get_by_role("checkbox")).to_have_count(3)


def test_the_form_outlasts_a_mistake_and_no_signal_and_back_records_nothing_more(table):
    page = table.page
    to_settle_up(table)
    table.tap("Record a payment")
    fill_in(table, "Raj", "Ali", "0")
    table.tap("Record")
    expect(page.get_by_text("must be more than zero")).to_be_visible()
    assert violations(page) == []
    page.get_by_label("Amount").fill("1,50")
    page.context.set_offline(True)
    table.tap("Record")
    expect(page.locator("#toast")).to_contain_text("signal")
    page.context.set_offline(False)
    table.tap("Record")
    expect(table.control("Raj pays Ali RM1.50")).to_be_checked()
    expect(table.control("Raj pays Ali RM2.50")).not_to_be_checked()
    assert violations(page) == []
    page.go_back()
    page.go_forward()
    expect(ticked(table)).to_have_count(1)


def test_a_watcher_is_led_to_the_tables_page_only_if_it_has_that_link(table, phone):
    summary, watcher = table.page.url, phone()
    to_settle_up(table)
    table.tap(RAJ)
    expect(table.control(RAJ)).to_be_checked()
    link = watcher.get_by_role("link", name="Settle up for the whole group")
    watcher.goto(summary)
    expect(watcher.get_by_text("The rest is in the group's account")).to_be_visible()
    expect(link).to_have_count(0)
    watcher.goto(table.page.url)
    watcher.goto(summary)
    link.tap()
    expect(watcher).to_have_url(table.page.url)


def test_all_paid_needs_no_scroll_with_eight_players(site, phone):
    with Scorer(site.url) as host:
        host.start(list("ABCDEFGH"), "score_pad", base="0.50", currency="RM")
        points = {f"points.{player}": 7 if player == 0 else -1 for player in range(8)}
        host.send({"action": "log", "type": "scores", **points}).raise_for_status()
        keys = host.http.cookies["mejapop_keys"]
    summary = Table.open(phone(), f"{site.url}{host.path}summary/", keys)
    expect(summary.page.get_by_role("checkbox")).to_have_count(7)
    button = summary.control("All paid").bounding_box()
    assert button["y"] + button["height"] <= summary.page.locator(".bar").bounding_box()["y"]
