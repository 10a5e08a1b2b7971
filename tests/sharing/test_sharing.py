import re

import pytest
from django.utils import timezone

from mejapop.models import Session, Table
from mejapop.web.access import COOKIE
from tests.support.sessions import host_of, new_session, phone_with, scorer_of

pytestmark = pytest.mark.django_db

KEY = "_b--Xy12_abcdefGHIJ-kQ"


@pytest.fixture
def session():
    return new_session(table=Table.objects.create(name="Friday", scoring_key=KEY))


@pytest.fixture(params=["session", "table"])
def sheet(request, session):
    of_session = request.param == "session"
    return f"/s/{session.token}/share/" if of_session else f"/t/{session.table.token}/share/"


def keys_on(page):
    return set(re.findall(r"/join#([\w-]{22})", page.text))


def test_each_phone_is_shown_only_the_keys_that_it_may_pass_on(client, session, sheet):
    table = session.table
    pages = [phone.get(sheet) for phone in (client, scorer_of(table), host_of(table))]
    assert [keys_on(page) for page in pages] == [set(), {KEY}, {KEY, table.host_key}]
    assert ["Replace this link" in page.text for page in pages] == [False, False, True]
    for page in pages:
        assert f'data-copy="http://testserver{sheet.removesuffix("share/")}"' in page.text
        assert "no-store" in page["Cache-Control"]


def test_a_sessions_watcher_is_not_given_the_tables_link(client, session):
    assert session.table.token not in client.get(f"/s/{session.token}/share/").text


def test_the_sheet_is_a_whole_page_unless_htmx_asks(client, sheet):
    assert "<html" in client.get(sheet).text
    assert "<html" not in client.get(sheet, headers={"HX-Request": "true"}).text


def test_the_sheet_says_how_far_its_links_reach(client, sheet, settings):
    assert "mejapop --lan" in client.get(sheet).text
    settings.WIFI_ADDRESSES = ["192.168.1.20"]
    page = client.get(sheet).text
    assert "only on this Wi-Fi" in page
    assert 'data-copy="http://192.168.1.20:80/' in page
    settings.PUBLIC_URL = "https://club.example"
    page = client.get(sheet).text
    assert "Wi-Fi" not in page
    assert 'data-copy="https://club.example/' in page


def test_a_replaced_watch_link_is_dead_and_the_host_is_shown_the_new_one(client, session, sheet):
    page = host_of(session.table).post(f"{sheet}replace/", {"link": "watch"}, follow=True)
    assert client.get(sheet.removesuffix("share/")).status_code == 404
    [new] = re.findall(r'data-copy="http://testserver(/[st]/[\w-]+/)"', page.text)
    assert client.get(new).status_code == 200


def test_a_replaced_scoring_link_shuts_scorers_out_and_open_boards_notice(session, sheet):
    scorer = scorer_of(session.table)
    page = host_of(session.table).post(f"{sheet}replace/", {"link": "scoring"}, follow=True)
    assert keys_on(page) == {Table.objects.get().scoring_key, session.table.host_key}
    assert keys_on(scorer.get(sheet)) == set()
    assert Session.objects.get().version > session.version
    assert "may have been replaced" in scorer.post("/join", {"code": KEY}).text


def test_a_replaced_host_link_leaves_only_this_phone_in(session, sheet):
    other_host = phone_with(session.table.host_key, KEY)
    page = host_of(session.table).post(f"{sheet}replace/", {"link": "host"}, follow=True)
    table = Table.objects.get()
    assert keys_on(page) == {table.scoring_key, table.host_key}
    assert keys_on(other_host.get(sheet)) == set()


@pytest.mark.parametrize("lost", [1, 2])
def test_a_lost_reply_cannot_lock_the_host_out(session, sheet, lost):
    host, to = host_of(session.table), f"{sheet}replace/"
    for _ in range(lost):
        cookie = host.cookies[COOKIE].value
        to = host.post(to, {"link": "host"}).url
    host.cookies[COOKIE] = cookie
    host_key = Table.objects.get().host_key
    assert (host_key != session.table.host_key) == (lost == 2)
    assert host_key in keys_on(host.get(sheet))


@pytest.mark.parametrize("link", ["watch", "scoring", "host"])
def test_only_the_hosts_post_replaces_a_link(client, session, sheet, link):
    to, table, before = f"{sheet}replace/", session.table, Table.objects.values().get()
    assert client.post(to, {"link": link}).status_code == 403
    assert scorer_of(table).post(to, {"link": link}).status_code == 403
    assert host_of(table).get(to, {"link": link}).status_code == 405
    assert host_of(table).post(to, {"link": "other"}).status_code == 400
    assert (Table.objects.values().get(), Session.objects.get().token) == (before, session.token)


@pytest.mark.parametrize(
    "pasted",
    [
        KEY,
        f" {KEY}\n",
        f"https://club.example/join#{KEY}",
        f"[2/1, 20:15] Ali: score here http://192.168.1.20:8000/join#{KEY}. See you",
        f"https://club.example/join%23{KEY}",
        f"{KEY[:10]}\u200b\n{KEY[10:]}",
        KEY.replace("--", "\N{EM DASH}"),
        KEY.replace("12", "１２"),
    ],
)
def test_a_code_is_understood_as_people_paste_it(client, session, pasted):
    assert client.post("/join", {"code": pasted}).url == f"/s/{session.token}/"
    assert keys_on(client.get(f"/s/{session.token}/share/")) == {KEY}


def test_joining_leads_to_the_latest_unfinished_session_or_else_the_table(client, session):
    table, now = session.table, timezone.now()
    latest = new_session(table=table)
    new_session(table=table, ended=now)
    new_session(table=table, deleted=now)
    assert client.post("/join", {"code": KEY}).url == f"/s/{latest.token}/"
    table.sessions.update(ended=now)
    assert client.post("/join", {"code": KEY}).url == f"/t/{table.token}/"


def test_the_host_link_is_the_way_back_in(client, session, sheet):
    client.post("/join", {"code": session.table.host_key})
    client.post("/join", {"code": KEY})
    assert session.table.host_key in keys_on(client.get(sheet))


def test_what_is_not_a_key_lets_nobody_in_and_says_why(client, session):
    reasons = {
        f"https://club.example/s/{session.token}/": "That link is for watching.",
        KEY[:-1]: "all 22 characters",
        KEY.lower(): "opens no group here",
        "\0%ff" * 9999: "all 22 characters",
    }
    for pasted, reason in reasons.items():
        assert reason in client.post("/join", {"code": pasted}).text
    client.get("/join", {"code": KEY})
    assert COOKIE not in client.cookies
