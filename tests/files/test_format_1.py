"""Files that people already hold. Every later version must open them, so never rewrite them."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from mejapop.models import Payment, Session, Table
from scoring import replay
from tests.support.session_files import FORMAT_1, exported, fixture, holds, said, send
from tests.support.sessions import stored

# Worked out from the rules, entry by entry.
TOTALS = {
    "malaysia_4p": [54, 129, -6, -204, 27],
    "malaysia_3p": [510, -340, -170],
    "pao_ma": [90, 0, -60, -30],
    "zung_jung": [-55, -100, 90, 65],
    "hong_kong": [-40, 40, -7, 7],
}


@pytest.mark.django_db
def test_a_table_file_opens_whole(client):
    response = send(client, (FORMAT_1 / "table.json").read_bytes())
    assert said(response) == "Imported 5 sessions. Imported 2 payments."
    table = Table.objects.get()
    assert {s.ruleset: list(stored(s).sheet.totals) for s in table.sessions.all()} == TOTALS
    assert table.name == "Friday kakis 麻將"
    assert table.players.count() == 6
    assert table.presets.get().rules["discard"] == "shooter"
    assert sorted(Payment.objects.values_list("cents", flat=True)) == [6450, 17000]
    again = client.get(f"/t/{table.token}/export.json").json()
    assert holds(again, fixture("table"))


@pytest.mark.django_db
def test_a_session_file_opens_whole(client):
    send(client, (FORMAT_1 / "session.json").read_bytes())
    session = Session.objects.get()
    assert (session.totals, session.rounds_played) == (TOTALS["malaysia_4p"], 6)
    assert (session.base, session.currency) == (Decimal("0.50"), "RM")
    assert session.started == datetime(2026, 3, 5, 12, 15, tzinfo=UTC)
    assert b"Knocked the wall over" in exported(client, "session_csv", session)


def test_the_sessions_of_a_table_file_replay():
    assert {s["ruleset"]: list(replay(s).totals) for s in fixture("table")["sessions"]} == TOTALS


@pytest.mark.django_db
def test_a_stored_name_with_a_pile_of_accents_opens_whole_and_is_drawn_with_two(client):
    def image(name):
        players = [name, "Raj", "Mei", "Tan"]
        document = {"format": 1, "ruleset": "hong_kong", "players": players, "rounds": []}
        send(client, document | {"started": "2025-03-07T20:00:00+08:00"})
        session = Session.objects.latest("pk")
        assert stored(session).sheet.players[0] == name
        return client.get(f"/s/{session.token}/image.png").content

    assert image("Alq" + "\u0301" * 400) == image("Alq" + "\u0301" * 2)
