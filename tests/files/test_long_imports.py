"""Files too large for one request, on the real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mejapop.files.import_views import LARGEST_IN_ONE_REQUEST
from mejapop.server import background
from tests.support import large_files
from tests.support.scorer import Scorer
from tests.support.sessions import document, win
from tests.support.sites import children_of, wait_until

pytestmark = pytest.mark.slow

SESSIONS = 200
# By now it has been checked, and is being written.
WRITING = 50
GROW_OLD = """
from datetime import timedelta
from django.db.models import F
LongImport.objects.update(seen=F("seen") - timedelta(minutes=5))
Table.with_hidden.exclude(hidden=None).update(hidden=F("hidden") - timedelta(minutes=5))
print(Session.objects.exclude(table__hidden=None).count())
"""
COUNTS = "print(Table.with_hidden.count(), Session.objects.count(), Event.objects.count())"


@pytest.fixture(scope="module")
def file():
    return large_files.regular_group(SESSIONS)


def padded(document):
    """Long to send, but quick to import."""
    return json.dumps(document).encode() + b" " * LARGEST_IN_ONE_REQUEST


def begin(phone, file, **fields):
    reply = phone.http.post("/import", data=fields, files={"file": file})
    assert reply.headers["Location"].startswith("/import/"), reply.text
    return reply.headers["Location"]


def percent(phone, progress):
    return int(re.search(r'<progress max="100" value="(\d+)"', phone.http.get(progress).text)[1])


def ending(phone, progress):
    def ended():
        reply = phone.http.get(progress)
        return reply if reply.status_code != 200 else None

    return wait_until(ended, "the import to end", 300)


def sessions_in(phone, group):
    return len(phone.http.get(f"{group}export.json").json()["sessions"])


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def test_a_double_tap_starts_one_import_which_only_its_phone_can_follow(start_site):
    site = start_site(workers=2)
    file = padded(document(rounds=[[win(0, 2, 3)]]))
    with Scorer(site.url) as phone, Scorer(site.url) as twin, Scorer(site.url) as stranger:
        with ThreadPoolExecutor(2) as taps:
            first, second = taps.map(begin, [phone, twin], [file] * 2)
        assert first == second
        assert stranger.http.get(first).headers["Location"] == "/import"
        group = ending(phone, first).headers["Location"]
        assert "Imported 1 session." in phone.http.get(group).text
        assert phone.http.get(f"{group}manage/").status_code == 200
        assert ending(phone, begin(phone, file)).headers["Location"] == group
        assert "1 session was already here" in phone.http.get(group).text
    assert site.shell(COUNTS) == "1 1 1"


def test_a_fault_or_a_question_is_told_once_in_the_senders_language(site):
    file = document(rounds=[[win(0, 2, 3)]]) | {"uid": "0" * 32}
    with Scorer(site.url) as phone:
        ending(phone, begin(phone, padded(file)))
        asked = ending(phone, begin(phone, padded(file | {"base": 2})))
        assert (asked.status_code, "differs from its copy" in asked.text) == (409, True)
        both = ending(phone, begin(phone, padded(file | {"base": 2}), differing="both"))
        assert sessions_in(phone, both.headers["Location"]) == 2
        phone.http.headers["Accept-Language"] = "ms"
        progress = begin(phone, padded(file | {"colour": 1}))
        assert progress in phone.http.get("/import").text
        refused = ending(phone, progress)
        assert (refused.status_code, "colour: Kunci ini tidak wujud." in refused.text) == (
            422,
            True,
        )
        assert progress not in phone.http.get("/import").text


def test_a_file_that_is_wrong_from_its_start_is_refused_in_its_request(site):
    with Scorer(site.url) as phone:
        reply = phone.http.post("/import", files={"file": large_files.many_keys(200_000)})
    assert (reply.status_code, "at most 10000 items" in reply.text) == (422, True)


def test_a_server_killed_in_the_middle_has_imported_nothing_and_tidies_up(start_site, file):
    site = start_site()
    with Scorer(site.url).start() as phone:
        group = phone.http.get(phone.path + "table/").headers["Location"]
        progress = begin(phone, file, table=group.split("/")[2])
        wait_until(lambda: percent(phone, progress) >= WRITING, "it to be written", 300)
        phone.win(0, 2, 3)
        # Only the server is killed. Its background process must not go on alone.
        children = children_of(site.process.pid)
        site.process.kill()
        site.process.wait()
        wait_until(lambda: not any(map(is_running, children)), "its processes to end")
        assert children
        assert int(site.shell(GROW_OLD)) > 0

        site.start()
        assert sessions_in(phone, group) == 1
        assert "stopped part-way" in ending(phone, progress).text
        wait_until(lambda: site.shell(COUNTS) == "1 1 1", "the leftovers to go", 300)
        ending(phone, begin(phone, file, table=group.split("/")[2]))
        assert sessions_in(phone, group) == SESSIONS + 1
        assert phone.totals() == [16, -4, -8, -4]
    assert "Traceback" not in site.log


def test_with_too_many_waiting_the_answer_says_when_to_try_again(start_site, file):
    with Scorer(start_site().url) as phone:
        begin(phone, file)
        for number in range(1, background.IMPORTS.most_jobs):
            begin(phone, padded(document() | {"table": str(number)}))
        reply = phone.http.post("/import", files={"file": padded(document())})
    assert reply.status_code == 503
    assert f"Try again in {int(reply.headers['Retry-After'])} seconds" in reply.text


def test_its_progress_survives_back_and_reload_and_ends_on_the_group(start_site, phone, file):
    site, page = start_site(), phone()
    page.goto(site.url)
    page.goto(f"{site.url}/import")
    page.set_input_files("[name=file]", {"name": "a.json", "mimeType": "", "buffer": file})
    page.get_by_role("button", name="Import").dblclick()
    progress = page.get_by_role("progressbar")
    expect(progress).to_be_visible()
    page.go_back()
    page.go_forward()
    expect(progress).to_be_visible()
    page.reload()
    expect(page.get_by_text(re.compile(r"Importing… [1-9]"))).to_be_visible(timeout=120_000)
    expect(page.get_by_text(f"Imported {SESSIONS} sessions.")).to_be_visible(timeout=300_000)
    assert site.shell(COUNTS).split()[:2] == ["1", str(SESSIONS)]
