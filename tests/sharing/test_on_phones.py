import json

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_violations
from tests.support.board import Table
from tests.support.session_files import FORMAT_1
from tests.support.sessions import document, win


def choose(page, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Session file").set_input_files(file)
    page.get_by_role("button", name="Import").tap()


def hosting(page, url):
    """The board of an imported session, on the phone that imported it."""
    page.goto(f"{url}/import")
    choose(page, document(rounds=[[win(0, 2, 3)]]))
    expect(page.get_by_text("Imported 1 session.")).to_be_visible()
    page.goto(url + page.locator("a[href^='/s/']").first.get_attribute("href")[:26])
    return Table(page)


def open_share(table, part=None):
    table.tap("Share")
    expect(table.page.locator("#panel #watch-link")).to_be_visible()
    if part:
        table.page.locator("#panel summary", has_text=part).tap()
    return table.page.locator("#panel details[name=link][open]")


@pytest.mark.smoke
def test_on_plain_http_a_copied_code_lets_another_phone_score(site, phone):
    host = hosting(phone(), site.plain_url)
    page, board = host.page, host.page.url
    open_share(host)
    expect(page.locator("#scoring-link .qr")).to_be_hidden()
    host.tap("Close")
    open_share(host, "Let another phone score")
    expect(page.locator("#watch-link .qr")).to_be_hidden()
    code = page.locator("#scoring-link code").text_content()
    host.tap("Copy code")
    expect(page.locator("#toast")).to_have_text("Code copied")

    other = phone()
    other.goto(f"{site.plain_url}/join")
    other.get_by_label("Scoring code or link").press("ControlOrMeta+v")
    expect(other.get_by_label("Scoring code or link")).to_have_value(code)
    other.get_by_role("button", name="Score on this phone").tap()
    expect(other).to_have_url(board)
    expect(Table(other).control("Draw")).to_be_visible()


def test_the_key_leaves_the_address_bar_and_survives_a_change_of_language(site, phone):
    host = hosting(phone(), site.url)
    link = open_share(host, "Let another phone score").locator(".address").text_content()
    other = phone()
    other.goto(link)
    expect(other).to_have_url(f"{site.url}/join")
    assert "mejapop_keys" not in [cookie["name"] for cookie in other.context.cookies()]
    with other.expect_navigation():
        Table(other).tap("Language", "Bahasa Melayu")
    other.locator("#join .main").tap()
    expect(other).to_have_url(host.page.url)


def test_replacing_the_host_link_asks_first_and_shuts_out_an_open_board(site, phone):
    host = hosting(phone(), site.url)
    other = host.second_phone(phone())
    expect(other.control("Draw")).to_be_visible()
    part = open_share(host, "Keep your host link")
    old = part.locator(".address").text_content()
    expect(part.get_by_text("Yes, replace it")).to_be_hidden()
    part.get_by_text("Replace this link").tap()
    host.tap("Yes, replace it")
    expect(host.page.get_by_text("Here is the new link.")).to_be_visible()
    expect(host.page.locator("#host-link[open] .address")).not_to_have_text(old)
    expect(other.control("Draw")).to_be_hidden()


@pytest.mark.smoke
def test_a_file_that_differs_is_asked_about_without_choosing_it_again(site, phone):
    page, session = phone(), json.loads((FORMAT_1 / "session.json").read_bytes())
    page.goto(f"{site.url}/import")
    choose(page, b"{")
    expect(page.get_by_text("This file stops short")).to_be_visible()
    choose(page, session)
    expect(page.get_by_text("Imported 1 session.")).to_be_visible()
    page.goto(f"{site.url}/import")
    choose(page, session | {"base": "2"})
    page.get_by_label("Both.").check()
    assert serious_violations(page) == []
    page.get_by_role("button", name="Import").tap()
    expect(page.get_by_text("Imported 1 session.")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sheet_is_accessible_and_fits_a_small_phone(site, phone, scheme):
    host = hosting(phone(color_scheme=scheme, size=(320, 568), reduced_motion="reduce"), site.url)
    open_share(host, "Keep your host link").get_by_text("Replace this link").tap()
    assert serious_violations(host.page) == []
    assert host.page.locator("#panel").evaluate("sheet => sheet.scrollWidth") <= 320
