"""A sheet holds only what was tapped, and answers the tap at once."""

from playwright.sync_api import expect

from tests.support.board import Table


def test_a_sheet_opens_with_no_default_and_nothing_left_from_the_last_entry(site, phone):
    table = Table.start(phone(), site.url, game="zung_jung")
    page = table.page
    for typed in ("35", "20"):
        table.tap_chair("Ali")
        expect(page.locator("#win input:checked:visible")).to_have_count(0)
        expect(table.control("Save")).to_be_disabled()
        table.tap("1 point self-drawn", "Other")
        page.get_by_label("Exact value").press_sequentially(typed)
        table.save()
    table.shows_totals({"Ali": 3 * 35 + 3 * 20})
    table.save("More", "Another payment", "5", "Next")
    table.tap("More", "Another payment")
    expect(page.locator("#pad [data-row] b")).to_have_text(["−", "0", "0", "0"])


def test_a_slow_save_shows_before_the_server_answers_and_records_once(site, phone):
    table, held = Table.start(phone(service_workers="block"), site.url), []
    page = table.page
    page.route("**/save", lambda route: held.append(route), times=1)  # noqa: PLW0108
    table.tap_chair("Ali")
    with page.expect_request("**/save"):
        table.tap("3 tai from Raj", "Save")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator(".waiting").get_by_text("Ali wins · 3 tai from Raj")).to_be_visible()
    held[0].continue_()
    expect(page.locator(".waiting")).to_be_hidden()
    table.shows_totals({"Ali": 16})
