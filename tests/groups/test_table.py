import re

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from mejapop.ledger.session_actions import Finish
from mejapop.models import Player, Preset, Session, Table
from tests.support.pages import compact, due, listed, on, page, pay_all, payments, pays, tap, words
from tests.support.sessions import act, host_of, new_session, phone_with, scorer_of, win

pytestmark = pytest.mark.django_db

TABLE_PAGES = ["table", "players", "settle", "stats", "manage", "erase"]


@pytest.fixture
def session():
    return new_session(rounds=[[pays(2, 0, 8), {"type": "draw"}]], started=on(1))


@pytest.fixture
def table(session):
    return session.table


@pytest.fixture
def host(table):
    return host_of(table)


@pytest.fixture
def later(table):
    """Raj was entered as Rajesh."""
    players = ["Rajesh", "Ali", "Mei Ling", "Siti"]
    return new_session(rounds=[[pays(0, 2, 3)]], players=players, table=table, started=on(8))


def player_page(table, name):
    return reverse("player", args=[table.token, table.players.get(name=name).pk])


def merge(phone, table, gone, kept):
    return phone.post(
        player_page(table, gone), {"merge": "", "into": table.players.get(name=kept).pk}
    )


def everything():
    """But for the markers, which erasing leaves."""
    models = apps.get_app_config("mejapop").get_models()
    return [list(model.objects.values()) for model in models if model.__name__ != "Marker"]


def test_sessions_are_listed_latest_first_a_page_at_a_time(table, host):
    added = [new_session(table=table, started=on(day)) for day in range(2, 18)]
    first, second = (page(host, "table", table, page=number) for number in (1, 2))
    assert re.findall(r"(\d+) Mar", first + second) == [str(day) for day in range(17, 0, -1)]
    assert "1 round · In play Ali +8" in words(second)
    assert f"?again={added[-1].token}" in second


def test_the_tables_link_shows_no_controls_and_no_key(table):
    html = page(phone_with(), "table", table) + page(phone_with(), "players", table)
    for hidden in [
        "Same as last time",
        "/manage/",
        "/players/1",
        table.scoring_key,
        table.host_key,
    ]:
        assert hidden not in html


@pytest.mark.parametrize("name", TABLE_PAGES)
def test_every_page_of_an_empty_table_opens(name):
    table = Table.objects.create()
    assert "Our group" in page(host_of(table), name, table)


@pytest.mark.parametrize("name", TABLE_PAGES)
def test_the_query_count_stays_flat_as_sessions_are_added(table, host, name):
    counts = []
    for more in (1, 20):
        for number in range(more):
            players = ["Ali", "Mei Ling", "Raj", f"Guest {number % 5}"]
            added = new_session(rounds=[[win(0, 1, 2)]], players=players, table=table)
        pay_all(host, "summary", added)
        new_session(table=table)
        with CaptureQueriesContext(connection) as queries:
            page(host, name, table)
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 15


@pytest.mark.parametrize("name", ["Siti 👨‍👩‍👧", "<b>100%s {0}", "RAJ"])
def test_a_new_name_shows_at_once_on_every_page(session, table, host, name):
    pages = [("summary", session), ("session_stats", session), ("board", session)]
    pages += [(each, table) for each in ("players", "settle", "stats")]
    for each in pages:
        page(host, *each)
    assert host.post(player_page(table, "Raj"), {"name": f" {name} "}).status_code == 302
    for each in pages:
        assert name in words(page(host, *each))


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 41])
def test_a_bad_name_is_refused_and_kept_in_the_field(table, host, name):
    before = everything()
    response = host.post(player_page(table, "Raj"), {"name": name})
    assert response.status_code == 422
    assert f'value="{name}"' in response.text
    assert everything() == before


def test_renaming_onto_a_known_name_offers_the_merge(table, host, later):
    response = host.post(player_page(table, "Rajesh"), {"name": "raj "})
    assert "already has a player called Raj." in response.text
    assert f'value="{table.players.get(name="Raj").pk}" required checked' in compact(response.text)


def test_merging_brings_scores_and_payments_along(table, host, later):
    tap(host, payments(page(host, "summary", later))[0])
    page(host, "stats", table)
    assert merge(host, table, "Rajesh", "Raj").status_code == 302
    assert listed(page(host, "stats", table), "places")[-1] == "Raj −11 2 sessions"
    assert payments(page(host, "summary", later))[0][:2] == ("Raj pays Mei Ling 3 points", True)
    assert due(page(host, "settle", table)) == ["Raj pays Ali 8 points"]
    assert not Player.objects.filter(name="Rajesh").exists()


@pytest.mark.parametrize("deleted", [None, on(9)])
def test_two_who_played_together_cannot_be_merged(table, host, deleted):
    Session.objects.update(deleted=deleted)
    before = everything()
    assert "both scored in the session of 1 Mar 2025." in merge(host, table, "Raj", "Ali").text
    assert everything() == before


def test_nobody_is_merged_into_themselves_or_into_another_table(table, host):
    stranger = new_session().table.players.first()
    before = everything()
    for into in (table.players.get(name="Raj").pk, stranger.pk, "x"):
        assert host.post(player_page(table, "Raj"), {"merge": "", "into": into}).status_code == 422
    theirs = reverse("player", args=[table.token, stranger.pk])
    assert host.post(theirs, {"name": "Mine"}).status_code == 404
    assert everything() == before


def test_a_renamed_table_shows_on_its_sessions(session, table, host):
    page(host, "summary", session)
    host.post(reverse("manage", args=[table.token]), {"name": "Sunday aunties"})
    assert "Sunday aunties" in page(host, "summary", session)


def test_a_deleted_session_is_gone_until_it_is_restored(session, table, host):
    summary = reverse("summary", args=[session.token])
    for action, status in [("delete_session", 404), ("restore_session", 200)]:
        host.post(reverse(action, args=[table.token, session.token]))
        assert host.get(summary).status_code == status
        for name in ("table", "settle", "stats"):
            assert ("Ali" in words(page(host, name, table))) == (status == 200)


def test_erasing_takes_everything_of_one_table_and_nothing_of_another():
    new_session(rounds=[[win(0, 1, 2)]])
    before = everything()
    session = new_session(rounds=[[win(0, 1, 2)]])
    table, host = session.table, host_of(session.table)
    Preset.objects.create(table=table, name="Ours", ruleset="malaysia_4p", rules={})
    act(session, Finish())
    pay_all(host, "summary", session)
    erase = reverse("erase", args=[table.token])
    assert host.post(erase).status_code == 422
    assert host.get(erase, {"confirm": "yes"}).status_code == 200
    assert host.post(erase, {"confirm": "yes"}).status_code == 302
    assert everything() == before


def test_every_write_is_refused_to_a_phone_without_the_right(session, table, later):
    other = new_session()
    outsiders, before = [phone_with(), host_of(other.table)], everything()
    for phone in outsiders:
        assert phone.post(player_page(table, "Raj"), {"name": "Kumar"}).status_code == 403
        assert merge(phone, table, "Rajesh", "Raj").status_code == 403
    for phone in [*outsiders, scorer_of(table)]:
        for name in ("manage", "erase"):
            sent = {"name": "Mine", "confirm": "yes"}
            assert phone.post(reverse(name, args=[table.token]), sent).status_code == 403
        for name in ("delete_session", "restore_session"):
            assert phone.post(reverse(name, args=[table.token, session.token])).status_code == 403
    theirs = reverse("delete_session", args=[table.token, other.token])
    assert host_of(table).post(theirs).status_code == 404
    assert everything() == before
