"""Only our own server's replies are believed."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.board import Table

NO_SIGNAL = "That needs a signal, and there is none just now."


@pytest.mark.parametrize("path", ["/", "/nowhere", "/admin/", f"/s/{'A' * 22}/live"])
def test_every_reply_says_that_it_is_ours(site, path):
    assert httpx.get(site.url + path, trust_env=False).headers["X-MejaPop"] == "1"


@pytest.mark.parametrize("status", [200, 404, 502])
def test_a_login_page_or_a_proxys_error_is_taken_for_no_signal(site, phone, status):
    table = Table.start(phone(service_workers="block"), site.url)
    page = table.page
    page.route("**/share/", lambda route: route.fulfill(status=status, body="<h1>Log in</h1>"))
    table.tap("Share")
    expect(page.locator("#toast")).to_have_text(NO_SIGNAL)
    expect(page.get_by_text("Log in")).to_have_count(0)


def test_changing_language_with_no_signal_says_so_above_the_sheet(site, phone):
    table = Table.start(phone(), site.plain_url)
    page = table.page
    page.context.set_offline(True)
    table.tap("Language", "Bahasa Melayu")
    toast = page.locator("#languages #toast")
    expect(toast).to_have_text(NO_SIGNAL)
    expect(toast).to_be_in_viewport(ratio=1)
    page.context.set_offline(False)
    table.tap("Bahasa Melayu")
    expect(page.locator("html")).to_have_attribute("lang", "ms")
