"""Heavy requests, which leave the page threads for a process of their own."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from mejapop.server import background
from mejapop.web.workload import MOST_AT_ONCE, SHARE, Allowance
from tests.support import large_files
from tests.support.scorer import Scorer
from tests.support.sites import children_of, wait_until


def background_processes(site):
    children = children_of(site.process.pid)
    return [pid for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.fixture
def host(start_site):
    """Of a session too long for the page threads, on a server that has just started."""
    site = start_site()
    (site.folder / "a.json").write_bytes(large_files.longest_session(rounds=50))
    link = site.run("load", "a.json").stdout.split()[-1]
    with Scorer(site.url, timeout=300) as phone:
        phone.path = phone.http.post("/join", data={"code": link}).headers["Location"]
        phone.site = site
        yield phone


def test_page_threads_give_large_requests_only_their_share():
    allowance, half = Allowance(), MOST_AT_ONCE / 2
    assert not allowance.take(MOST_AT_ONCE * 1.1, now=100)
    assert [allowance.take(half, now=100) for _ in range(3)] == [True, True, False]
    assert not allowance.take(half, now=100 + 0.9 * half / SHARE)
    assert allowance.take(half, now=100 + 1.1 * half / SHARE)


@pytest.mark.slow
def test_a_heavy_request_is_answered_like_any_other_and_outlives_a_killed_process(host):
    assert not background_processes(host.site)
    assert host.totals() == [-4950, 4950, 0, 0]
    [process] = background_processes(host.site)
    host.win(0, 2, 3)
    assert "Traceback" not in host.site.log
    os.kill(process, signal.SIGKILL)

    def export():
        """The first may still be given to the process, while it dies."""
        with suppress(httpx.TransportError):
            reply = host.http.get(host.path + "export.json")
            return reply.is_success and reply

    reply = wait_until(export, "a new process to answer")
    assert reply.headers["Transfer-Encoding"] == "chunked"
    assert reply.json()["totals"] == [-4934, 4946, -8, -4]
    assert host.site.stop() == 0


@pytest.mark.slow
def test_with_too_many_waiting_the_answer_says_when_to_try_again_and_others_play_on(host):
    host.totals()
    [process] = background_processes(host.site)
    os.kill(process, signal.SIGSTOP)
    with ThreadPoolExecutor(count := background.PAGES.most_jobs + 1) as phones:
        try:
            asked = [phones.submit(host.http.get, host.path) for _ in range(count)]
            [refused] = wait_until(lambda: [a.result() for a in asked if a.done()], "a refusal")
            with Scorer(host.site.url).start() as other:
                other.win(0, 2, 3)
                assert other.http.get("/health").text == "ok\n"
        finally:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGCONT)
    assert f"Try again in {int(refused.headers['Retry-After'])} seconds" in refused.text
    assert sorted(a.result().status_code for a in asked) == [200] * (count - 1) + [503]
