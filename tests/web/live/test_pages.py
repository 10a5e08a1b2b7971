"""Every page with scores or payments is current, follows changes, or says that it cannot know."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.live.hosts import STALE

# Each page, and what it says once Raj has also won 5 tai from Mei Ling, which makes him +56.
PAGES = {
    "{board}": r"\+56",
    "{board}rounds/": r"\+56",
    "{board}changes/": "Raj · 5 tai from Mei Ling",
    "{board}summary/": r"\+56",
    "{board}statistics/": r"\+56",
    "{table}": r"\+56",
    "{table}statistics/": r"\+56",
    "{table}settle/": "Mei Ling pays Raj",
    "/": r"\+56",
}
COVER = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(autouse=True)
def _first_win(host):
    host.win(0, 2, 3)


def changes_to(page, text, change):
    main = page.locator("main")
    expect(main).not_to_contain_text(re.compile(text))
    change()
    expect(main).to_contain_text(re.compile(text), timeout=15_000)
    expect(page.get_by_text(STALE)).to_be_hidden()


@pytest.mark.smoke
@pytest.mark.parametrize(("path", "text"), PAGES.items(), ids=PAGES)
def test_a_page_follows_while_it_is_open(host, phone, path, text):
    page = host.show(phone(), path.format(board=host.path, table=host.table)).page
    changes_to(page, text, lambda: host.win(2, 1, 5))


@pytest.mark.parametrize(("path", "text"), PAGES.items(), ids=PAGES)
def test_a_page_is_current_after_back_without_streams_or_polling(site, host, phone, path, text):
    def win_while_away():
        page.goto(f"{site.url}/join")
        host.win(2, 1, 5)
        page.go_back()

    page = phone()
    page.add_init_script("window.EventSource = class extends EventTarget { close() {} }")
    page.add_init_script("window.setInterval = () => {}")
    host.show(page, path.format(board=host.path, table=host.table))
    changes_to(page, text, win_while_away)


def test_a_page_that_wakes_with_no_signal_says_so_until_it_has_caught_up(host, phone):
    page = host.show(phone(), f"{host.path}summary/", scoring=False).page
    page.evaluate(COVER, True)
    page.context.set_offline(True)
    host.win(2, 1, 5)
    page.evaluate(COVER, False)
    expect(page.get_by_text(STALE)).to_be_visible()
    changes_to(page, r"\+56", lambda: page.context.set_offline(False))


def test_a_login_page_is_not_drawn_in_a_pages_place(host, phone):
    page = host.show(phone(), f"{host.path}rounds/").page
    page.route("**/rounds/", lambda route: route.fulfill(body="<main>Log in</main>"))
    host.win(2, 1, 5)
    expect(page.get_by_text(STALE)).to_be_visible()
    expect(page.locator("main")).to_contain_text("+16")


def test_the_text_to_copy_follows_a_correction(host, phone):
    page = host.show(phone(), f"{host.path}summary/").page
    host.win(2, 1, 5)
    copy = page.get_by_role("button", name="Copy as text")
    expect(copy).to_have_attribute("data-copy", re.compile("Mei Ling pays Raj"))


@pytest.mark.smoke
def test_the_image_to_share_follows_a_correction(host, phone):
    page = phone()
    page.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => (window.shared = files[0].size);""")
    table = host.show(page, f"{host.path}summary/")
    changes_to(page, r"\+56", lambda: host.win(2, 1, 5))
    table.tap("Share image")
    size = len(page.request.get(page.url.replace("summary/", "image.png")).body())
    assert page.wait_for_function("() => window.shared").json_value() == size


def test_the_page_of_a_round_that_is_deleted_gives_way_to_all_rounds(host, phone):
    table = host.show(phone(), f"{host.path}rounds/")
    page, rounds = table.page, table.page.url
    table.tap("Change round 1")
    page.wait_for_url(re.compile(r"rounds/\d+/"))
    host.send({"action": "delete_round", "round": page.url.split("/")[-2]}).raise_for_status()
    expect(page).to_have_url(rounds)
    expect(page.locator("main")).to_contain_text("Deleted round 1")


def test_a_deleted_sessions_amounts_go_and_come_back_with_it(host, phone):
    page, group = host.show(phone(), f"{host.path}summary/").page, host.table
    changes_to(page, "There is nothing here.", lambda: host.post(f"{group}delete/{host.token}"))
    changes_to(page, "Raj pays Ali", lambda: host.post(f"{group}restore/{host.token}"))


def test_the_slower_of_two_phones_does_not_untick_a_payment(host, phone):
    slower = phone()
    slower.clock.install()
    host.show(slower, f"{host.path}summary/")
    slower.clock.pause_at(slower.evaluate("Date.now()") / 1000 + 5)
    host.show(phone(), f"{host.path}summary/").page.get_by_role("checkbox").first.tap()
    payment = slower.get_by_role("checkbox").first
    expect(payment).to_be_checked()
    slower.clock.run_for(1000)
    expect(payment).to_have_css("pointer-events", "none")
    slower.clock.run_for(600)
    expect(payment).to_have_css("pointer-events", "auto")


def test_a_watchers_summary_follows_a_tick(host, phone):
    watcher = host.show(phone(), f"{host.path}summary/", scoring=False).page
    payer = host.show(phone(), f"{host.path}summary/").page
    payer.get_by_role("checkbox", name="Raj pays Ali").tap()
    expect(watcher.locator(".payment.paid")).to_contain_text("Raj pays Ali")


def test_following_leaves_what_is_being_typed(host, phone):
    page = host.show(phone(), f"{host.table}manage/").page
    name = page.get_by_label("Group name")
    name.fill("Friday ni")
    changes_to(page, r"\+56", lambda: host.win(2, 1, 5))
    host.post(f"{host.table}manage/", name="Theirs")
    expect(page.locator(".heading")).to_contain_text("Theirs")
    page.keyboard.type("ght")
    expect(name).to_have_value("Friday night")


def test_a_payment_that_changes_under_a_finger_is_not_ticked(host, phone):
    page = phone()
    page.clock.install()
    host.show(page, f"{host.table}settle/")
    first = page.get_by_role("checkbox").first
    box = first.bounding_box()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    changes_to(page, "Mei Ling pays Raj", lambda: host.win(2, 1, 5))
    page.evaluate("addEventListener('click', ({ target }) => (window.hit = target.tagName))")
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert page.evaluate("window.hit") in ("FORM", "LI")
    page.clock.resume()
    first.tap()
    expect(page.locator(".payment.paid")).to_have_count(1)


@pytest.mark.parametrize("path", ["", "summary/", "rounds/"])
def test_a_watcher_follows_a_rename_and_is_led_to_the_session_that_took_over(host, phone, path):
    table = host.show(phone(), host.path + path, scoring=False)
    host.post(f"{host.table}manage/", name="Friday night")
    expect(table.page.locator(".heading")).to_contain_text("Friday night")
    host.start(table=host.table.split("/")[2], replaces=host.token)
    table.tap("Play has moved to a new session. Open it.")
    expect(table.page).to_have_url(re.compile(f"{host.path}$"))
