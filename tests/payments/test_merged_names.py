"""What is left of a name that had a chair in a session, but no entries, once it is merged."""

import json
import re

import pytest

from mejapop.ledger.entries import Log
from mejapop.models import Attendance, Table
from scoring.events import read_event
from tests.payments.club import Group
from tests.support.pages import items, page, pays
from tests.support.session_files import send
from tests.support.sessions import act, host_of, new_session

PLAYERS = ["Ali", "Farah", "Mei", "Raj"]


@pytest.fixture
def group(db):
    """Farah left the table, and came back to it as Farh. Nobody called Sitti ever sat."""
    group = Group()
    rounds = [
        {"seats": [0, 1, 2, 3], "events": [pays(3, 0, 7), {"type": "draw"}]},
        {"seats": [0, 1, 2, 4], "events": [{"type": "draw"}]},
    ]
    names = ["Ali", "Mei", "Raj", "Farah", "Farh", "Sitti"]
    group.sessions.append(new_session(rounds=rounds, players=names, table=group.table))
    assert "Farh" in standings(group)
    assert group.merge("Farh", "Farah").status_code == 302
    return group


def standings(group):
    places = "".join(items(group.page(group.sessions[0]), "places"))
    return sorted(re.findall(r'class="name">([^<]*)', places))


def test_it_is_not_on_the_summary(group):
    assert standings(group) == PLAYERS


def statistics(group):
    host = host_of(group.table)
    return page(host, "stats", group.table), page(host, "session_stats", group.sessions[0])


def test_it_is_not_in_the_statistics(group):
    assert [("Farah" in each, "Farh" in each) for each in statistics(group)] == [(True, False)] * 2


def test_it_stays_off_the_list_of_players_when_undo_seats_it_again(group):
    Attendance.objects.filter(player__name="Farh").update(seated=True)
    assert group.players() == PLAYERS


def test_it_shows_again_if_its_chair_goes_on_to_win_or_lose(group):
    act(group.sessions[0], Log(read_event(pays(4, 1, 2))))
    assert standings(group) == group.players() == sorted([*PLAYERS, "Farh"])
    assert all("Farh" in each for each in statistics(group))
    assert group.record("Farh", "Mei", "2").status_code == 302
    assert group.due() == ["Farah pays Ali 7 points"]


def test_the_tables_file_lists_only_those_who_played(group):
    assert sorted(json.loads(group.export())["players"]) == PLAYERS


@pytest.mark.parametrize("whole_table", [True, False])
def test_it_stays_merged_on_another_server(group, client, whole_table):
    send(client, group.export(None if whole_table else group.sessions[0]))
    moved = Group(table=Table.objects.exclude(pk=group.table.pk).get())
    moved.sessions.append(moved.table.sessions.get())
    assert standings(moved) == moved.players() == PLAYERS


def test_a_file_that_merges_a_player_whom_it_lacks_is_refused(group, client):
    file = json.loads(group.export(group.sessions[0])) | {"merged": [6]}
    assert "merged: This must be one of the players" in send(client, json.dumps(file).encode()).text
