"""Open boards recover from whatever can be undone, and forget what cannot."""

import shutil

import pytest
from playwright.sync_api import Error, expect

from tests.support.sites import SQLITE, back_up, wait_until
from tests.web.live.hosts import GONE, STALE, Host


def wait_until_kept(page):
    kept = "async () => Boolean(navigator.serviceWorker.controller && await caches.match(location))"
    wait_until(lambda: page.evaluate(kept), "the board to be kept")


def test_a_board_recovers_when_its_deleted_session_is_restored(host, phone):
    table, group = host.show(phone(), host.path), host.table
    host.post(f"{group}delete/{host.token}")
    expect(table.page.get_by_text(GONE)).to_be_visible()
    host.post(f"{group}restore/{host.token}")
    expect(table.page.get_by_text(GONE)).to_be_hidden(timeout=20_000)
    table.win("Ali", "3 tai from Raj")
    table.shows_totals({"Ali": 16})


def test_a_proxys_404_is_no_signal_and_not_a_dead_link(host, phone):
    table = host.show(phone(), host.path, scoring=False)
    table.page.route("**/scores", lambda route: route.fulfill(status=404, body="Not Found"))
    host.win(0, 2, 3)
    expect(table.page.get_by_text(STALE)).to_be_visible()
    expect(table.page.get_by_text(GONE)).to_be_hidden()
    table.page.unroute_all(behavior="wait")
    table.shows_totals({"Ali": 16})


def test_a_phone_catches_up_with_a_restored_backup_at_the_same_version(start_site, phone):
    site = start_site(env=SQLITE)
    with Host(site.url) as host:
        host.start()
        backup = back_up(site)
        table = host.show(phone(), host.path)
        table.win("Ali", "3 tai from Raj")
        table.page.context.set_offline(True)
        site.kill()
        for file in site.data_dir.glob("mejapop.sqlite3*"):
            file.unlink()
        shutil.copy(backup, site.data_dir / "mejapop.sqlite3")
        site.start()
        host.win(2, 0, 1)
        assert str(host.version) == table.version()
    table.page.context.set_offline(False)
    table.shows_totals({"Ali": -2, "Raj": 4})


def test_an_erased_tables_board_no_longer_opens_with_no_signal(start_site, phone):
    site = start_site()
    with Host(site.url) as host:
        table = host.start().show(phone(), host.path)
        page = table.page
        wait_until_kept(page)
        page.goto(f"{site.url}{host.table}erase/")
    page.get_by_label("Yes, erase").check()
    table.tap("Erase")
    expect(page.get_by_text("The group is erased.")).to_be_visible()
    site.kill()
    with pytest.raises(Error, match="ERR_"):
        page.goto(site.url + host.path)


def test_the_worker_leaves_pictures_to_the_browser(host, phone):
    page = host.show(phone(), host.path).page
    wait_until_kept(page)
    served = {}
    for kind, tag in (("picture", "link[rel=apple-touch-icon]"), ("style", "link[rel=stylesheet]")):
        url = page.locator(tag).first.evaluate("(link) => link.href")
        with page.expect_response(url) as answer:
            page.evaluate("(url) => fetch(url)", url)
        served[kind] = answer.value.from_service_worker
    assert served == {"picture": False, "style": True}
