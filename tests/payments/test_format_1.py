"""A database and files that format 1's MejaPop wrote, with each ticked payment split into parts.

The club played the three evenings of `club.py`, and ticked two lines on its own page. At a fourth,
Raj paid RM10 to "Mey", who gave RM5 back when the base was halved, and was then merged into Mei. A
fifth, where Farh was seated by mistake, is deleted. At three other tables Ali lost RM100 to Mei,
won back RM90 and paid RM10; then the second session was deleted, and at two of them imported again.
"""

import json
from itertools import permutations

import pytest

from mejapop.models import Table
from tests.payments.club import LIST, Group
from tests.support.pages import due, paid
from tests.support.scorer import Scorer
from tests.support.session_files import FORMAT_1, send, start_on_old_database

TICKS = FORMAT_1 / "ticks"
POOLED = [LIST[3], LIST[0]]
ON_A_SUMMARY = ["Raj pays Mei RM10.00", "Mei pays Raj RM5.00"]
STILL_DUE = [LIST[1], LIST[2], LIST[4]]


def evening(number):
    return (TICKS / f"evening-{number}.json").read_bytes()


@pytest.fixture
def upgraded(make_site):
    return start_on_old_database(make_site(), TICKS)


def test_the_database_opens_with_each_tick_as_the_payment_that_was_made(upgraded):
    tables = upgraded.shell("for t in Table.objects.all(): print(t.token, t.host_key, t.name)")
    rows = [line.split(" ", 2) for line in tables.splitlines()]
    with Scorer(upgraded.url) as host:
        host.http.cookies.set("mejapop_keys", ".".join(["0", *(row[1] for row in rows)]))
        links = {name: f"/t/{token}/" for token, _key, name in rows}
        pages = {name: host.http.get(link + "settle/").text for name, link in links.items()}
        assert {name: (sorted(paid(html)), due(html)) for name, html in pages.items()} == {
            "The club": (sorted(POOLED + ON_A_SUMMARY), STILL_DUE),
            "Deleted": (["Ali pays Mei RM10.00"], ["Ali pays Mei RM90.00"]),
            "Imported again": (["Ali pays Mei RM10.00"], []),
            "Both kept": (["Ali pays Mei RM10.00"], []),
        }
        assert "Farh" not in host.http.get(links["The club"] + "players/").text
        file = host.http.get(links["The club"] + "export.json").json()
        assert [len(part["payments"]) for part in [file, *file["sessions"]]] == [2, 0, 0, 0, 2]
        assert file["payments"][0]["at"].startswith("2025-03-15T15:")


@pytest.mark.django_db
def test_a_tables_file_opens_with_each_tick_as_the_payment_that_was_made(client):
    for _ in range(2):
        send(client, (TICKS / "club.json").read_bytes())
    club = Group(table=Table.objects.get())
    assert (sorted(club.paid()), club.due()) == (sorted(POOLED + ON_A_SUMMARY), STILL_DUE)
    assert club.paid(club.table.sessions.latest("started")) == ON_A_SUMMARY


@pytest.mark.django_db
@pytest.mark.parametrize("order", [*permutations([1, 2, 3])], ids=str)
def test_parts_that_arrive_in_separate_files_become_one_payment(client, order):
    for number in (*order, *order):
        send(client, evening(number))
    club = Group(table=Table.objects.get())
    assert sorted(club.paid()) == POOLED
    assert sorted(line.split()[0] for line in club.due()) == ["Mei"] * 3


@pytest.mark.django_db
def test_parts_still_join_after_moving_to_another_server_in_between(client):
    send(client, evening(1))
    moved = Group()
    moved.take(Group(table=Table.objects.earliest("pk")).export())
    for number in (1, 2, 3):
        moved.take(evening(number))
    assert sorted(moved.paid()) == POOLED


@pytest.mark.django_db
def test_an_old_file_of_a_deleted_session_does_not_add_its_parts_again(client):
    send(client, (TICKS / "club.json").read_bytes())
    club = Group(table=Table.objects.get())
    club.delete(club.table.sessions.earliest("started"))
    club.take(evening(1))
    assert (sorted(club.paid()), club.due()) == (sorted(POOLED + ON_A_SUMMARY), STILL_DUE)


@pytest.mark.django_db
def test_parts_that_cancel_out_on_the_way_are_not_counted_again():
    group, files = Group(), [json.loads(evening(number)) for number in (1, 2, 3)]
    for file, (payer, payee, cents) in zip(
        files, [(0, 1, 500), (1, 0, 500), (0, 3, 70)], strict=True
    ):
        file["settled"] = [file["settled"][0] | {"payer": payer, "payee": payee, "cents": cents}]
    for file in (*files[:2], *files):
        group.take(file)
    assert group.paid() == ["Ali pays Devi RM0.70"]
