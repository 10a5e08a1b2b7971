import signal
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests.support.sites import wait_until
from tests.support.streams import new_token, next_news, update, watch, watch_at

QUICK_PINGS = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "mejapop.settings"
django.setup()
from mejapop.server import cli
from mejapop.web.live import watching
watching.PING_SECONDS = 0.2
cli.main()
"""


def execute(site, sql):
    site.shell(f"from django.db import connection; connection.cursor().execute({sql!r})")


def test_a_stream_gives_the_version_at_once_and_then_each_change_to_its_own_session(site):
    mine, other = new_token(site), new_token(site)
    with watch(site.url, mine) as first, watch(site.url, mine) as second:
        assert next(first) == next(second) == ("message", "0")
        update(site, other, "version=5")
        update(site, mine, "version=1")
        assert next_news(first) == next_news(second) == ("message", "1")


def test_a_stream_is_not_compressed_cached_or_buffered(site):
    with httpx.stream("GET", f"{site.url}/s/{new_token(site)}/live") as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        assert response.headers["X-Accel-Buffering"] == "no"
        assert "no-store" in response.headers["Cache-Control"]
        assert "Content-Encoding" not in response.headers


@pytest.mark.parametrize("change", ["token='replaced'", "deleted='2025-01-01T00:00Z'"])
def test_a_replaced_link_or_a_deleted_session_shuts_the_stream(site, change):
    token = new_token(site)
    with watch(site.url, token) as events:
        next(events)
        update(site, token, change)
        assert next_news(events) == ("gone", "gone")
        assert list(events) == []
    assert httpx.get(f"{site.url}/s/{token}/live").status_code == 404


@pytest.mark.parametrize("token", ["A" * 22, "a%00b", "%E9%99%88", "a" * 500])
def test_an_unknown_token_is_not_found(site, token):
    assert httpx.get(f"{site.url}/s/{token}/live").status_code == 404


def test_a_stream_takes_only_get(site):
    assert httpx.post(f"{site.url}/s/{'A' * 22}/live").status_code == 405


def test_a_quiet_stream_is_pinged(start_site):
    site = start_site(command=(sys.executable, "-c", QUICK_PINGS))
    with watch(site.url, new_token(site)) as events:
        assert [next(events)[0] for _ in range(3)] == ["message", "ping", "ping"]


@pytest.mark.slow
def test_streams_outlast_a_database_failure(start_site):
    site = start_site()
    token = new_token(site)
    with watch(site.url, token) as events:
        next(events)
        execute(site, "ALTER TABLE mejapop_session RENAME TO away")
        wait_until(lambda: "waiting for the database" in site.log, "the poller to fail")
        assert httpx.get(f"{site.url}/health").status_code == 503
        assert httpx.get(f"{site.url}/s/{token}/live").status_code == 503

        execute(site, "ALTER TABLE away RENAME TO mejapop_session")
        update(site, token, "version=1")
        assert next_news(events) == ("message", "1")
    assert httpx.get(f"{site.url}/health").status_code == 200
    assert token not in site.log


@pytest.mark.slow
@pytest.mark.parametrize(
    ("workers", "how"), [(1, signal.SIGTERM), (1, signal.SIGINT), (2, signal.SIGTERM)]
)
def test_the_server_stops_cleanly_with_streams_open(start_site, workers, how):
    site = start_site(workers=workers)
    token = new_token(site)
    with httpx.Client() as client, ExitStack() as stack:
        streams = [stack.enter_context(watch(site.url, token, client)) for _ in range(6)]
        assert site.stop(how) == 0
        assert [next_news(events) for events in streams] == [("message", "0")] * 6
        assert all(name == "ping" for events in streams for name, _ in events)
    assert site.log.endswith("Press Ctrl+C to stop.\n")


def test_a_tables_stream_reports_each_change_by_either_of_its_addresses(site, host):
    table = host.table
    with watch_at(f"{site.url}{table}live") as own, watch(site.url, f"{host.token}/table") as other:
        seen = [next(own)]
        assert next(other) == seen[0]
        for change in (lambda: host.win(0, 2, 3), lambda: host.post(f"{table}manage/", name="A")):
            change()
            seen.append(next_news(own))
            assert next_news(other) == seen[-1]
        assert len(set(seen)) == 3
        host.post(f"{table}erase/", confirm="yes")
        assert next_news(own) == next_news(other) == ("gone", "gone")


def test_a_sessions_token_opens_no_tables_stream_of_its_own(site, host):
    for path in (f"/t/{host.token}/live", f"{host.table}table/live"):
        assert httpx.get(site.url + path).status_code == 404
