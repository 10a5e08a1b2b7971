"""A five-person table, week after week. Expected figures are worked out from the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_violations
from tests.support.board import Table

HALF_RINGGIT = {"base": "0.50", "currency": "RM"}
SHARE_SHEET = """
    navigator.canShare = ({files}) => files[0].type === "image/png";
    navigator.share = async ({files: [file]}) => {
        const tapped = navigator.userActivation.isActive;
        window.shared = [file.name, await file.slice(1, 4).text(), tapped];
    };"""


def substitute(table, seat, name):
    table.tap("More", "Change seats")
    table.page.get_by_role("textbox", name=f"Seat {seat}").fill(name)
    table.tap("Save")
    expect(table.page.locator(".chair", has_text=name)).to_be_visible()


def finish(table):
    table.tap("More", "Finish")
    table.page.wait_for_url(re.compile("summary"))


def same_as_last_time(table):
    table.tap("All sessions in this group")
    table.tap("Same as last time", "Start")
    table.page.wait_for_url(re.compile("/s/"))


def reads(page, selector, rows):
    expect(page.locator(selector).first).to_be_visible()
    assert [" ".join(row.split()) for row in page.locator(selector).all_inner_texts()] == rows


def lists(page, payments):
    boxes = page.get_by_role("checkbox")
    expect(boxes).to_have_count(len(payments))
    for box, name in zip(boxes.all(), payments, strict=True):
        expect(box).to_have_accessible_name(name)


def tick(table, payment):
    table.tap(payment)
    expect(table.control(payment)).to_be_checked()


def one_hand(page, url, **fields):
    table = Table.start(page, url, **fields)
    table.win(fields.get("names", ["Ali"])[0], "3 tai self-drawn")
    finish(table)
    return table


def test_three_weeks_of_a_five_person_table(site, phone):
    page = phone()
    table = Table.start(page, site.url, **HALF_RINGGIT)
    table.win("Ali", "3 tai from Raj")
    substitute(table, 4, "Siti")
    table.win("Siti", "1 tai self-drawn")
    finish(table)
    first_week = page.url
    reads(page, ".places b", ["+RM7.00", "+RM3.00", "−RM2.00", "−RM3.00", "−RM5.00"])
    reads(page, ".places .name", ["Ali", "Siti", "陳大文", "Mei Ling", "Raj"])
    owed = ["Raj pays Ali RM5.00", "Mei Ling pays Siti RM3.00", "陳大文 pays Ali RM2.00"]
    tick(table, owed[0])
    lists(page, owed)

    same_as_last_time(table)
    table.win("Mei Ling", "4 tai from Ali")
    table.save("Draw")
    table.shows_totals({"Ali": -16, "Mei Ling": 32, "Raj": -8, "Siti": -8})
    finish(table)

    same_as_last_time(table)
    table.win("Raj", "2 tai from Siti")
    substitute(table, 1, "陳大文")
    table.win("Mei Ling", "2 tai self-drawn")
    finish(table)

    table.tap("All sessions in this group", "Settle up")
    owed = [
        "Ali pays Mei Ling RM7.00",
        "Siti pays Mei Ling RM5.00",
        "陳大文 pays Mei Ling RM4.00",
        "Raj pays Mei Ling RM2.00",
    ]
    for payment in owed:
        tick(table, payment)
        lists(page, [*owed, "Raj pays Ali RM5.00"])
    expect(page.get_by_text("Everything is settled.")).to_be_visible()

    table.tap("Back", "Statistics")
    leaderboard = [
        "Mei Ling +RM18.00 3 sessions",
        "Ali −RM2.00 3 sessions",
        "陳大文 −RM4.00 2 sessions",
        "Siti −RM5.00 3 sessions",
        "Raj −RM7.00 3 sessions",
    ]
    reads(page, ".places li", leaderboard)
    rates = [
        "Mei Ling 6 33% 50% 0%",
        "Ali 5 20% 0% 20%",
        "Siti 5 20% 100% 20%",
        "Raj 6 17% 0% 17%",
        "陳大文 2 0% – 0%",
    ]
    reads(page, "[aria-labelledby=grid-1] tbody tr", rates)
    reads(page, ".pairs li:first-child", ["Ali to Mei Ling RM8.00"])

    page.goto(first_week)
    expect(page.get_by_text("Everything is settled.")).to_be_visible()


def test_the_image_goes_to_the_share_sheet_where_there_is_one(site, phone):
    page = phone()
    page.add_init_script(SHARE_SHEET)
    one_hand(page, site.url).tap("Share image")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert re.fullmatch(r"mejapop-[\d-]{10}\.png", shared[0])
    assert shared[1:] == ["PNG", True]


@pytest.mark.smoke
def test_on_plain_http_the_image_is_saved_and_the_payments_are_copied(site, phone):
    page = phone()
    table = one_hand(page, site.plain_url, **HALF_RINGGIT)
    with page.expect_download() as saved:
        table.tap("Share image")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    table.tap("Copy as text")
    page.evaluate("() => document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("Control+V")
    expect(page.locator("textarea")).to_have_value(re.compile(r"\nRaj pays Ali: RM4\.00\n"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_fit_a_narrow_phone_with_long_names_and_pass_axe(site, phone, scheme):
    page = phone(color_scheme=scheme, size=(320, 568))
    names = ["W" * 40, "陳" * 40, "Siti 👨‍👩‍👧", "Raj"]
    table = one_hand(page, site.url, names=names, table_name="T" * 40, **HALF_RINGGIT)
    tick(table, f"Raj pays {names[0]} RM4.00")
    summary = page.url
    table.tap("All sessions in this group")
    page.wait_for_url(re.compile("/t/"))
    home = page.url
    table.tap("Players", "Raj 1 session")
    page.wait_for_url(re.compile(r"/players/\d+"))
    parts = ["", "settle/", "statistics/?since=2020-01-01", "players/", "manage/", "erase/"]
    for link in [page.url, summary, summary + "../statistics/", *(home + part for part in parts)]:
        assert page.goto(link).ok
        assert page.evaluate("() => document.documentElement.scrollWidth") == 320, link
        assert serious_violations(page) == [], link
