import codecs
import csv
import io
import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from mejapop.files import csv_export, views
from mejapop.files.csv_export import as_text
from mejapop.files.exporting import ChangedMeanwhile
from mejapop.ledger.tables import erase_table, rename_player
from mejapop.models import Table
from mejapop.text.money import Stake
from scoring import replay
from tests.support.session_files import exported
from tests.support.sessions import host_of, new_session, win

pytestmark = pytest.mark.django_db

LATE = {"started": datetime(2026, 3, 6, 16, 30, tzinfo=UTC), "time_zone": "Asia/Kuala_Lumpur"}


def rows_of(content):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_spreadsheet_has_each_entry_then_the_totals_in_points_and_money(client):
    kong = {"type": "kong", "player": 2, "kind": "concealed"}
    stake = Stake(Decimal("0.50"), "RM")
    session = new_session(rounds=[[kong, win(0, 2, 3)]], stake=stake, **LATE)
    heading, *rows = rows_of(exported(client, "session_csv", session))
    assert heading[6:] == ["Entry", "Ali", "Mei Ling", "Raj", "陳大文"]
    assert rows[0][:2] + rows[0][3:6] == ["2026-03-07", "00:30", "1", "East", "Ali"]
    assert [row[6:] for row in rows[1:]] == [
        ["Ali · 3 tai from Raj", "16", "-4", "-8", "-4"],
        ["Total", "14", "-6", "-2", "-6"],
        ["Money, at RM0.50 a point", "7.00", "-3.00", "-1.00", "-3.00"],
    ]


def test_a_tables_spreadsheet_has_one_column_a_person_and_no_deleted_session(client):
    table = new_session(rounds=[[win(0, None, 1)]]).table
    new_session("malaysia_3p", [[win(0, None, 5)]], players=["Siti", "raj", "Ali"], table=table)
    new_session(table=table, players=["W", "X", "Y", "Z"], deleted=LATE["started"])
    heading, *rows = rows_of(exported(client, "table_csv", table))
    assert heading[7:] == ["Ali", "Mei Ling", "Raj", "陳大文", "Siti"]
    assert [row[7:] for row in rows if row[6] == "Total"] == [
        ["6", "-2", "-2", "-2", ""],
        ["-200", "", "-200", "", "400"],
    ]
    assert len(json.loads(exported(client, "table_json", table))["sessions"]) == 2


@pytest.mark.parametrize(
    "name", ["=1+1", "+Ali", "-8", "@SUM(A1)", "＝1+1", '"=1', "007", "1/2", "1e5", "TRUE"]
)
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(client, name):
    session = new_session(rounds=[[win(0, 1, 3)]], players=[name, "B", "C", "D"])
    heading, row, _total = rows_of(exported(client, "session_csv", session))
    assert heading[7] == row[5] == f"'{name}"
    assert row[6][0] not in "=+-@＝"
    assert row[8] == "-8"


def test_only_text_at_risk_is_marked():
    plain = ["Mei-Ling", "3rd Uncle", "陳大文", "🀄", "a=b"]
    assert [as_text(name) for name in plain] == plain
    assert as_text("Ali;=1+1") == "Ali;'=1+1"


def test_an_export_holds_no_link_or_key_even_for_the_host():
    session = new_session(rounds=[[win(0, 2, 3)]])
    table = session.table
    owners = {"session_csv": session, "session_json": session}
    for name, owner in (owners | {"table_csv": table, "table_json": table}).items():
        text = exported(host_of(table), name, owner).decode()
        assert "Mei Ling" in text
        for secret in (session.token, table.token, table.scoring_key, table.host_key):
            assert secret not in text


def test_a_sessions_watcher_gets_nothing_of_the_tables_other_sessions(client):
    session = new_session(rounds=[[win(0, 2, 3)]])
    new_session(table=session.table, players=["Siti", "X", "Y", "Z"])
    content = exported(client, "session_json", session)
    assert b"Siti" not in content
    assert replay(json.loads(content)).totals == (16, -4, -8, -4)


@pytest.mark.parametrize(
    ("name", "disposition"),
    [
        ("Friday kakis", 'filename="mejapop-friday-kakis-2026-03-07.csv"'),
        ('../"x";\\.exe', 'filename="mejapop-xexe-2026-03-07.csv"'),
        ("麻將", "filename*=utf-8''mejapop-%E9%BA%BB%E5%B0%87-2026-03-07.csv"),
        ("🀄", 'filename="mejapop-2026-03-07.csv"'),
    ],
)
def test_any_table_name_makes_a_safe_file_name(client, name, disposition):
    session = new_session(table=Table.objects.create(name=name), **LATE)
    response = client.get(reverse("session_csv", args=[session.token]))
    assert response["Content-Disposition"] == f"attachment; {disposition}"


@pytest.mark.parametrize("name", ["table_csv", "table_json"])
def test_more_sessions_take_no_more_queries(client, name, django_assert_num_queries):
    table = new_session().table
    with CaptureQueriesContext(connection) as first:
        exported(client, name, table)
    queries = len(first)
    for _ in range(3):
        new_session(rounds=[[win(0, 2, 3)]], table=table)
    with django_assert_num_queries(queries):
        exported(client, name, table)


@pytest.fixture
def long_download(client, monkeypatch):
    """A group's JSON, of which only the beginning has been written."""
    monkeypatch.setattr(views, "CHUNK_CHARACTERS", 100)
    table = new_session(rounds=[[win(0, 2, 3)]]).table
    new_session(rounds=[[win(1, 2, 3)]], table=table)
    return table, client.get(reverse("table_json", args=[table.token]))


def test_a_long_file_is_sent_as_it_is_written(long_download):
    _table, response = long_download
    assert response.streaming
    assert [s["totals"][0] for s in json.loads(response.getvalue())["sessions"]] == [16, -4]


@pytest.mark.parametrize(
    "change", [lambda table: rename_player(table.players.first(), "Alia"), erase_table]
)
def test_a_download_that_would_contradict_itself_is_broken_off(long_download, change):
    table, response = long_download
    change(table)
    with pytest.raises(ChangedMeanwhile):
        response.getvalue()


def test_a_spreadsheet_of_too_many_cells_is_refused_with_the_limit(client, monkeypatch):
    table = new_session(rounds=[[win(0, 2, 3)]]).table
    # One entry and two rows of totals, for four players.
    monkeypatch.setattr(csv_export, "MOST_CELLS", 12)
    assert exported(client, "table_csv", table)
    monkeypatch.setattr(csv_export, "MOST_CELLS", 11)
    response = client.get(reverse("table_csv", args=[table.token]))
    assert response.status_code == 422
    assert "more than 11 cells" in response.text
