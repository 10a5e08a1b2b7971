"""The pages around set-up, in a browser: joining, the rules page and the admin's presets."""

import pytest
from playwright.sync_api import expect

from tests.setup.form import Form
from tests.support.admin import log_in
from tests.support.board import Table
from tests.support.scorer import Scorer


def test_the_join_page_names_the_table_only_to_a_phone_with_its_key(site, phone):
    with Scorer(site.url) as host:
        host.start(table_name="Friday kakis")
        key, watch_token = host.http.cookies["mejapop_keys"].split(".")[1], host.path.split("/")[2]
    page = phone()
    page.goto(f"{site.url}/join#{watch_token}")
    expect(page.get_by_role("alert").filter(has_text="That link is for watching")).to_be_visible()
    assert "Friday" not in page.content()

    page.goto(f"{site.url}/join#{key}")
    expect(page.get_by_role("heading", name="Friday kakis")).to_be_visible()
    expect(page.get_by_text("Ali · Mei Ling · Raj · 陳大文")).to_be_visible()
    assert "mejapop_keys" not in [cookie["name"] for cookie in page.context.cookies()]


def test_a_short_heading_stands_over_both_of_its_columns(site, phone):
    page = Table.start(phone(locale="zh-HK"), site.url).page
    page.goto(page.url + "rules/")
    heading = page.get_by_role("columnheader", name="食出銃").locator("span")
    words = heading.evaluate(
        """(span) => {
          const range = new Range();
          range.selectNodeContents(span);
          return range.getBoundingClientRect().toJSON();
        }"""
    )
    rule = heading.bounding_box()
    discarder, others = (page.locator("thead tr + tr th").nth(n).bounding_box() for n in (1, 2))
    assert rule["x"] < discarder["x"] + discarder["width"] / 2
    assert rule["x"] + rule["width"] > others["x"] + others["width"] / 2
    assert abs(words["left"] + words["right"] - 2 * rule["x"] - rule["width"]) < 2


@pytest.mark.smoke
def test_an_admin_adds_edits_and_hides_a_preset(start_site, phone):
    site = start_site()
    page, link = phone(size=(1100, 800), is_mobile=False), f"{site.url}/admin/mejapop/preset/add/"
    log_in(site, page, link)
    admin = Form(page, link)

    admin.type("Name:", "Hong Kong 五一")
    admin.choose("Hong Kong", "0.20", "Everyone pays (半銃)")
    admin.press("Save")
    expect(admin.page.get_by_text("Another preset has that name.")).to_be_visible()
    admin.type("Name:", "Club")
    admin.press("Save")

    admin.control("link", "Club", admin.page.get_by_role("table")).tap()
    admin.type("Limit", "10")
    admin.press("Save and continue editing")
    expect(admin.page.get_by_text("was changed successfully")).to_be_visible()
    admin.page.get_by_role("link", name="History").tap()
    expect(admin.page.get_by_role("cell", name="Changed Limit.")).to_be_visible()

    player = Form(phone(), f"{site.url}/new")
    player.choose("Hong Kong")
    player.preset("Club")
    expect(player.page.locator("#rules-summary")).to_contain_text("3 to 10 faan, everyone pays.")
    expect(player.control("radio", "0.20")).to_be_checked()

    admin.page.goto(f"{site.url}/admin/mejapop/preset/")
    admin.page.get_by_role("row", name="Club").get_by_label("Hidden").check()
    admin.press("Save")
    expect(admin.page.get_by_text("was changed successfully")).to_be_visible()
    player.page.reload()
    expect(player.page.get_by_text("That preset is no longer offered.")).to_be_visible()
    expect(player.page.get_by_role("button", name="Club")).to_have_count(0)
