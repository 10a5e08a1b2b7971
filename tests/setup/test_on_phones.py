import re

import pytest
from playwright.sync_api import expect

from tests.support.admin import log_in
from tests.support.scorer import NAMES

BOARD = re.compile(r"/s/[\w-]{22}/$")


def seat(page, number):
    return page.get_by_label(f"Seat {number}", exact=True)


def fill_seats(page, names=NAMES):
    for number, name in enumerate(names, 1):
        seat(page, number).fill(name)


def tap(page, role, name):
    page.get_by_role(role, name=name, exact=True).tap()


def start(page):
    tap(page, "button", "Start")
    page.wait_for_url(BOARD)
    return page.url


def open_rules(page):
    page.get_by_role("button", name="House rules").tap()


def test_set_up_fits_a_phone_and_follows_each_choice(site, phone):
    page = phone()
    page.goto(f"{site.plain_url}/new")
    summary = page.locator("#rules-summary")
    card, button = summary.bounding_box(), page.get_by_role("button", name="Start").bounding_box()
    assert card["y"] + card["height"] <= button["y"] <= 664 - button["height"]

    fill_seats(page)
    tap(page, "radio", "Hong Kong")
    seat(page, 2).focus()
    expect(summary).to_contain_text("3 to 8 faan")
    expect(seat(page, 2)).to_be_focused()
    page.get_by_role("button", name="二五雞").tap()
    expect(summary).to_contain_text("5 faan on a discard costs $24.00.")
    expect(page.get_by_role("button", name="二五雞")).to_have_attribute("aria-pressed", "true")

    tap(page, "radio", "Player 4 deals first")
    tap(page, "radio", "跑馬仔")
    tap(page, "radio", "3 players")
    expect(seat(page, 4)).to_be_hidden()
    expect(page.get_by_label("Player 1 deals first")).to_be_checked()
    tap(page, "radio", "4 players")
    expect(seat(page, 4)).to_be_visible()
    tap(page, "button", "Shuffle")
    assert sorted(seat(page, n).input_value() for n in (1, 2, 3, 4)) == sorted(NAMES)
    page.goto(start(page) + "rules/")
    expect(page.get_by_role("main")).to_contain_text("跑馬仔 · G 5 · W 10 · H 10")


@pytest.mark.smoke
def test_the_game_tapped_on_home_is_chosen_and_a_change_of_mind_keeps_the_names(site, phone):
    page = phone()
    page.goto(site.url)
    tap(page, "link", "Hong Kong")
    expect(page.get_by_role("radio", name="Hong Kong", exact=True)).to_be_checked()
    fill_seats(page)
    tap(page, "radio", "跑馬仔")
    page.go_back()
    tap(page, "link", "Zung Jung")
    expect(page.get_by_role("radio", name="Zung Jung", exact=True)).to_be_checked()
    page.reload()
    assert [seat(page, n).input_value() for n in (1, 2, 3, 4)] == list(NAMES)
    page.goto(start(page) + "rules/")
    expect(page.get_by_role("main")).to_contain_text("Zung Jung")


@pytest.mark.smoke
def test_errors_stand_by_their_fields_and_lose_nothing(site, phone):
    page = phone()
    page.goto(f"{site.url}/new")
    fill_seats(page, ["Ali", "ali ", "Raj"])
    open_rules(page)
    page.get_by_label("Minimum", exact=True).fill("7")
    expect(page.locator("#rules-minimum-error")).to_have_text(re.compile("above the limit"))
    expect(page.get_by_label("Minimum", exact=True)).to_be_focused()
    tap(page, "button", "Done")
    tap(page, "button", "Start")

    expect(page.locator("#rules-minimum-error")).to_be_visible()
    page.get_by_role("textbox", name="Limit", exact=True).fill("８")
    tap(page, "radio", "Our own table")
    for name, share in (("7 tai Small", 1), ("7 tai Big", 3), ("8 tai Small", 2), ("8 tai Big", 5)):
        page.get_by_role("textbox", name=name).fill(str(share))
    expect(page.get_by_role("textbox", name="6 tai Small")).to_be_hidden()
    expect(page.locator("#sheet-summary")).to_contain_text("7 tai on a discard costs 3, 1, 1.")
    tap(page, "button", "Done")
    expect(seat(page, 2)).to_have_accessible_description(re.compile("Seat 1 has this name too"))
    expect(seat(page, 4)).to_have_accessible_description("Enter a name.")
    fill_seats(page)
    start(page)


def test_a_regular_table_starts_again_in_two_taps_or_from_known_names(site, phone):
    page = phone(timezone_id="Asia/Singapore")
    page.goto(f"{site.url}/new")
    fill_seats(page)
    expect(page.locator("[name=time_zone]")).to_have_value("Asia/Singapore")
    page.get_by_label("Group name").fill("Friday kakis")
    first = start(page)

    page.goto(site.url)
    tap(page, "link", "Same as last time")
    second = start(page)
    page.go_back()
    seat(page, 1).fill("Siti")
    assert len({first, second, start(page)}) == 3

    page.goto(f"{site.url}/new")
    expect(page.get_by_role("radio", name="Friday kakis")).to_be_checked()
    for name in ("Raj", "Ali", "Raj", "Siti"):
        page.get_by_role("button", name=name).tap()
    assert [seat(page, n).input_value() for n in (1, 2, 3)] == ["Siti", "Ali", ""]


def test_an_admins_edit_reaches_new_sessions_only(start_site, phone):
    site = start_site()

    def session_from_the_preset():
        page = phone()
        page.goto(f"{site.url}/new")
        fill_seats(page)
        page.get_by_role("button", name="Singapore 20/40").tap()
        page.goto(start(page) + "rules/")
        return page

    earlier = session_from_the_preset()
    admin = phone(size=(1100, 800), is_mobile=False)
    log_in(site, admin, f"{site.url}/admin/mejapop/preset/")
    tap(admin, "link", "Singapore 20/40 cents")
    admin.get_by_role("textbox", name="Limit", exact=True).fill("6")
    expect(admin.get_by_role("row", name="or more")).to_be_in_viewport()
    expect(admin.get_by_role("row", name="6 tai or more")).to_contain_text("$12.80")
    tap(admin, "button", "Save")
    expect(admin.get_by_role("cell", name="1 to 6 tai")).to_be_visible()
    for page in ("", "1/change/", "sessions/1/", "1/delete/"):
        assert admin.goto(f"{site.url}/admin/mejapop/table/{page}").ok

    later = session_from_the_preset()
    expect(later.get_by_role("row", name="or more")).to_contain_text("6 tai or more $12.80")
    earlier.reload()
    expect(earlier.get_by_role("row", name="or more")).to_contain_text("5 tai or more $6.40")
