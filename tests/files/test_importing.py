import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from mejapop.ledger.entries import Delete, Edit, Log
from mejapop.ledger.tables import delete_session
from mejapop.models import Payment, Session, Table
from mejapop.setup.presets import MOST_A_TABLE
from mejapop.web import rates
from scoring import replay
from scoring.events import read_event
from scoring.rulesets import RULESETS
from tests.support import large_files
from tests.support.scorer import Scorer
from tests.support.session_files import PARTICULARS, exported, fixture, said, send
from tests.support.sessions import act, document, host_of, new_session, scorer_of, stored, win

pytestmark = pytest.mark.django_db

BY_HAND = document(rounds=[[win(0, 2, 3)]])


def pages_of(session):
    names = ("board", "history", "summary", "session_stats", "session_csv", "session_json")
    return {name: PARTICULARS.sub("", exported(Client(), name, session).decode()) for name in names}


def played_again(session):
    """A copy whose entries came one by one, as at a table, with some put right afterwards."""
    was = stored(session)
    sheet = was.sheet
    copy = new_session(session.ruleset, [], session.rules, sheet.players, stake=was.stake)
    tip = {"type": "transfer", "payer": 1, "payee": 0, "points": 3}
    for event in [tip, tip, *(event.written() for event in sheet.rounds[0].events)]:
        act(copy, Log(read_event(event)))
    first = stored(copy).sheet.rounds[0]
    act(copy, Delete(first.entries[0].ref))
    act(copy, Edit(first.ref, first.entries[1].ref, read_event(tip | {"note": "茶"})))
    return copy


@pytest.mark.parametrize("ruleset", [code for code, game in RULESETS.items() if game.has_wins])
def test_export_then_import_gives_identical_pages(ruleset):
    file = next(s for s in fixture("table")["sessions"] if s["ruleset"] == ruleset)
    # Payments for the whole table are not in a session's file.
    send(Client(), file | {"settled": [part for part in file["settled"] if not part["pooled"]]})
    filed = Session.objects.get()
    for original in (filed, played_again(filed)):
        send(Client(), exported(Client(), "session_json", original))
        copy = Session.objects.latest("pk")
        assert copy.token != original.token
        assert copy.table != original.table
        assert pages_of(copy) == pages_of(original)


def test_the_phone_hosts_the_new_table_and_can_play_on(client):
    response = send(client, BY_HAND)
    session = Session.objects.get()
    assert response.url == f"/t/{session.table.token}/"
    assert session.table.host_key in client.get(reverse("share", args=[session.token])).text
    act(session, Log(read_event(win(1, None, 1))))
    assert stored(session).sheet.totals == (14, 2, -10, -6)


@pytest.mark.parametrize(
    "file", [BY_HAND, fixture("session"), fixture("table"), fixture("table") | {"sessions": []}]
)
def test_importing_twice_makes_no_duplicate(client, file):
    send(client, file)
    table = Table.objects.get()
    before = exported(client, "table_json", table)
    assert send(client, file).url == f"/t/{table.token}/"
    assert exported(client, "table_json", Table.objects.get()) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_a_windows_editor_is_the_same_file(client, encoding):
    text = json.dumps(BY_HAND, indent=4, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    send(client, text.encode(encoding))
    assert stored(Session.objects.get()).sheet.players[3] == "陳大文"
    assert said(send(client, BY_HAND)) == "1 session was already here, at Our group."


def test_a_file_by_hand_is_known_again_whatever_its_spelling(client):
    send(client, BY_HAND)
    respelt = {"players": ["ali ", "Mei  Ling", "RAJ", "陳大文"], "rules": {"limit": 5}, "base": 1}
    assert "already here" in said(send(client, BY_HAND | respelt))
    assert said(send(client, BY_HAND | {"started": "2026-03-06"})) == "Imported 1 session."


def test_sessions_of_one_table_imported_one_by_one_come_together(client):
    whole = fixture("table")
    for session in whole["sessions"][:3]:
        send(client, session)
    assert said(send(client, whole)).startswith("Imported 2 sessions. 3 sessions were already")
    assert Table.objects.get().sessions.count() == 5


def test_files_by_hand_come_together_by_the_tables_name(client):
    send(client, BY_HAND | {"table": "Friday"})
    send(client, document() | {"table": "friday "})
    send(client, document() | {"table": "Sunday"})
    assert [table.sessions.count() for table in Table.objects.order_by("pk")] == [2, 1]


def test_a_file_never_reaches_a_table_that_the_phone_cannot_score(client):
    theirs = new_session(rounds=[[win(0, 2, 3)]])
    file = exported(client, "session_json", theirs)
    assert send(client, file, table=theirs.table.token).status_code == 403
    assert said(send(client, file)) == "Imported 1 session."
    assert [table.sessions.count() for table in Table.objects.all()] == [1, 1]


def test_a_scorer_imports_into_a_table_that_knows_its_players_and_stays_a_scorer():
    table = new_session().table
    phone, file = scorer_of(table), document(players=["ALI", "mei  ling ", "Raj", "Siti"])
    send(phone, file, table=table.token)
    assert stored(table.sessions.latest("pk")).sheet.players == ("Ali", "Mei Ling", "Raj", "Siti")
    assert "already here" in said(send(phone, file, table=table.token))
    assert table.host_key not in phone.cookies["mejapop_keys"].value


@pytest.mark.parametrize("change", [{"base": "2"}, {"ended": None}])
def test_a_file_that_differs_from_the_copy_here_stops_the_import_and_asks(client, change):
    whole = fixture("table")
    send(client, whole["sessions"][0] | change)
    response = send(client, whole)
    assert response.status_code == 409
    assert "differs from its copy here" in said(response)
    assert Session.objects.count() == 1


def test_the_copy_here_can_be_kept_alone_or_beside_the_files():
    session = new_session(rounds=[[win(0, 2, 3)]])
    phone = host_of(session.table)
    file = exported(phone, "session_json", session)
    act(session, Log(read_event(win(1, None, 1))))
    assert "Rounds: 2 here, 1 in the file." in said(send(phone, file))
    assert "left as it is here" in said(send(phone, file, differing="skip"))
    assert Session.objects.count() == 1
    for _ in range(2):
        send(phone, file, differing="both")
    totals = session.table.sessions.order_by("pk").values_list("totals", flat=True)
    assert list(totals) == [[14, 2, -10, -6], [16, -4, -8, -4]]


def test_a_second_copy_of_a_session_does_not_double_its_payments(client):
    send(client, fixture("session") | {"base": "2"})
    send(client, fixture("session"), differing="both")
    assert Payment.objects.count() == 1
    assert "already here" in said(send(client, fixture("session")))


def test_a_deleted_session_can_be_brought_back_from_its_file(client):
    send(client, fixture("session"))
    delete_session(Session.objects.get())
    assert said(send(client, fixture("session"))) == "Imported 1 session."
    assert Table.objects.get().sessions.filter(deleted=None).count() == 1


def test_saved_rules_that_differ_under_one_name_are_both_kept(client):
    whole = fixture("table") | {"sessions": []}
    send(client, whole)
    whole["presets"][0]["rules"]["limit"] = 10
    for _ in range(2):
        send(client, whole)
    limits = {preset.name: preset.rules["limit"] for preset in Table.objects.get().presets.all()}
    assert limits == {"Shooter, 20 sen": 5, "Shooter, 20 sen (2)": 10}


def test_saved_rules_that_cannot_be_added_are_left_out_with_a_word():
    table, whole = new_session().table, fixture("table") | {"sessions": []}
    assert "only the host" in said(send(scorer_of(table), whole, table=table.token))
    assert not table.presets.exists()
    whole["presets"] = [whole["presets"][0] | {"name": str(n)} for n in range(MOST_A_TABLE + 1)]
    assert "left out" in said(send(host_of(table), whole, table=table.token))
    assert table.presets.count() == MOST_A_TABLE


def test_stored_payments_and_dealers_stand_where_the_rules_now_differ(client):
    as_played = {"dealer": 3, "wind": "S"}
    rounds = [[win(0, 2, 3, paid=[[2, 0, 99, "win"]])], {"as_played": as_played}]
    assert "1 round keeps its stored payments" in said(send(client, document(rounds=rounds)))
    sheet = stored(Session.objects.get()).sheet
    assert (sheet.totals, sheet.dealer, sheet.wind) == ((99, 0, -99, 0), 3, "S")


def test_details_are_understood_as_people_write_them(client):
    note = {"type": "transfer", "payer": 0, "payee": 1, "points": 1, "note": " two\nlines\u202e"}
    details = {"base": "rm0,50", "started": "2026-03-06 20:00", "time_zone": "Asia/Singapore"}
    send(client, document(rounds=[[note]]) | details)
    evening = stored(Session.objects.get())
    assert evening.stake.amount(1) == "RM0.50"
    assert evening.started == datetime(2026, 3, 6, 12, tzinfo=UTC)
    assert evening.sheet.rounds[0].events[0].note == "two lines"


def test_imports_count_towards_the_rate_of_new_tables(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rates, "TABLES", rates.Rate(1, 3600))
    assert [send(Client(), BY_HAND).status_code for _ in range(2)] == [302, 429]
    assert Table.objects.count() == 1


def test_one_file_sent_by_several_phones_at_once_is_stored_once(site):
    def upload(phone, file):
        return phone.http.post("/import", files={"file": json.dumps(file).encode()})

    whole = fixture("table")
    with Scorer(site.url) as host, ThreadPoolExecutor(4) as phones:
        table = upload(host, whole | {"sessions": []}).headers["Location"]
        replies = phones.map(upload, [host] * 4, [whole] * 4)
        assert [reply.status_code for reply in replies] == [302] * 4
        assert len(host.http.get(f"{table}export.json").json()["sessions"]) == 5


@pytest.mark.parametrize(
    "wrapping",
    ["```json\n{}\n```\n", "Here is your file:\n\n```\n{}\n```\nEnjoy!", "```{}```", "```json\n{}"],
)
def test_json_copied_from_a_chat_with_its_code_fence_is_the_same_file(client, wrapping):
    send(client, wrapping.format(json.dumps(BY_HAND, ensure_ascii=False)).encode())
    assert stored(Session.objects.get()).sheet.totals == (16, -4, -8, -4)
    assert "already here" in said(send(client, BY_HAND))


def test_a_whole_number_may_be_written_with_a_point(client):
    send(client, document(rounds=[[win(0.0, 2.0, 3.0)]]) | {"format": 1.0})
    assert Session.objects.get().totals == [16, -4, -8, -4]


def test_a_file_by_hand_keeps_the_uid_that_format_1_gave_it(client):
    send(client, BY_HAND | {"table": "Friday", "started": "2026-03-06 20:00"})
    assert str(Session.objects.get().uid) == "24e7a381-d2e9-5bbf-86e8-e68ae3459ade"


def test_starting_and_importing_work_where_inserts_return_no_keys(client, monkeypatch):
    """As on SQLite before 3.35."""
    for feature in ("can_return_columns_from_insert", "can_return_rows_from_bulk_insert"):
        if connection.vendor == "sqlite":
            monkeypatch.setattr(type(connection.features), feature, False)
            monkeypatch.delitem(vars(connection.features), feature, raising=False)
    assert stored(new_session(rounds=[[win(0, 2, 3)]])).sheet.totals == (16, -4, -8, -4)
    assert said(send(client, fixture("table"))) == "Imported 5 sessions. Imported 2 payments."
    assert all(list(stored(s).sheet.totals) == s.totals for s in Session.objects.all())


def test_a_session_longer_than_a_batch_arrives_whole_and_its_history_has_pages(client):
    file = json.loads(large_files.longest_session(rounds=25))
    send(client, file)
    session = Session.objects.get()
    assert stored(session).sheet == replay(file)
    pages = [client.get(f"/s/{session.token}/rounds/", {"page": n}).text for n in (1, 2)]
    tips = [[int(n) for n in re.findall(r"tip (\d+)", html)] for html in pages]
    assert sorted(tips[1]) + sorted(tips[0]) == list(range(25 * 99))
