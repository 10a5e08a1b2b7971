"""Payments in files of format 2."""

import json

import pytest

from mejapop.models import Payment, Table
from scoring import replay
from tests.payments.club import LIST, Group, debt_of
from tests.support.session_files import said, send
from tests.support.sessions import document

pytestmark = pytest.mark.django_db

BY_HAND = {"payer": 0, "payee": 1, "amount": "RM12,50", "currency": "rm", "at": "2025-03-06"}


def elsewhere(file, client):
    send(client, file)
    return Group(table=Table.objects.latest("pk"))


def test_a_tables_file_holds_every_payment_and_a_sessions_only_its_own(club, client):
    latest = club.sessions[2]
    club.tap("Ali pays Devi RM3.00", on=latest)
    club.record("Mei", "Raj", "2")
    assert [len(json.loads(club.export(s))["payments"]) for s in club.sessions] == [0, 0, 1]
    copy = elsewhere(club.export(), client)
    assert copy.paid() == ["Ali pays Devi RM3.00", "Mei pays Raj RM2.00"]
    assert copy.paid(copy.table.sessions.latest("started")) == ["Ali pays Devi RM3.00"]
    assert copy.export() == club.export()
    file = json.loads(club.export(latest))
    assert (file["format"], replay(file).totals) == (2, (-6, -2, -13, 21))


def test_payments_of_deleted_sessions_travel_with_their_players(club, client):
    club.press("All paid", on=club.sessions[2])
    for session in club.sessions:
        club.delete(session)
    copy = elsewhere(club.export(), client)
    assert (len(copy.paid()), sorted(copy.paid())) == (3, sorted(club.paid()))
    assert copy.due() == club.due()


def test_a_newer_file_adds_its_new_payments_once(club, client):
    copy = elsewhere(club.export(), client)
    copy.post("player", copy.id_of("Raj"), name="Rajesh")
    club.tap(LIST[0])
    assert "Imported 1 payment." in said(copy.take(club.export(), differing="skip"))
    assert "payment" not in said(copy.take(club.export(), differing="skip"))
    assert copy.paid() == ["Rajesh pays Devi RM7.40"]


def test_an_older_file_does_not_bring_back_a_removed_payment(club):
    club.tap(LIST[0])
    file = club.export()
    club.tap(LIST[0])
    club.take(file)
    assert not club.paid()


def test_a_line_ticked_both_here_and_elsewhere_is_one_payment(pair, client):
    copy = elsewhere(pair.export(), client)
    for group in (pair, copy):
        group.press("All paid", on=group.table.sessions.latest("started"))
    pair.take(copy.export())
    assert pair.paid() == ["Mei pays Ali RM90.00"]


@pytest.mark.parametrize("answer", [{}, {"copies": "replace"}])
def test_a_session_deleted_imported_and_restored_counts_once(pair, answer):
    latest = pair.sessions[1]
    pair.press("All paid", on=latest)
    file = pair.export()
    pair.post("player", pair.id_of("Mei"), name="Mei Ling")
    pair.delete(latest)
    pair.take(file, differing="skip")
    restored = pair.restore(latest, **answer)
    assert restored.status_code == (302 if answer else 409)
    counting = pair.table.sessions.get(uid=latest.uid, deleted=None)
    assert (counting == latest) == bool(answer)
    assert pair.paid(counting) == pair.paid() == ["Mei Ling pays Ali RM90.00"]
    assert pair.due() == ["Ali pays Mei Ling RM100.00"]


def test_two_copies_count_only_if_the_host_says_so(pair):
    file = pair.export()
    pair.delete(pair.sessions[1])
    pair.take(file)
    pair.restore(pair.sessions[1], copies="keep")
    assert pair.due() == ["Mei pays Ali RM80.00"]


def test_an_older_file_adds_no_player_who_has_been_renamed(pair):
    pair.tap("Ali pays Mei RM10.00")
    file = pair.export()
    pair.post("player", pair.id_of("Mei"), name="Mei Ling")
    assert pair.take(file).status_code == 409
    pair.take(file, differing="skip")
    assert sorted(map(str, pair.table.players.all())) == ["Ali", "Mei Ling", "Raj", "Siti"]
    assert pair.paid() == ["Ali pays Mei Ling RM10.00"]


def test_another_tables_file_that_is_all_here_already_adds_no_player_or_payment(club):
    club.record("Ali", "Mei", "1")
    other = Group([("1", debt_of("Ali", "Mei", 1))])
    other.phone.cookies["mejapop_keys"] = f"0.{club.table.host_key}.{other.table.host_key}"
    assert "3 sessions were already here" in said(other.take(club.export()))
    assert (other.table.players.count(), other.paid()) == (4, [])


def test_a_payment_of_strangers_is_left_out_with_a_word(pair):
    file = {"format": 2, "players": ["Ali", "Wong"], "sessions": [], "payments": [BY_HAND]}
    assert "1 payment was left out" in said(pair.take(file))
    assert (pair.table.players.count(), pair.paid()) == (4, [])


def test_payments_written_by_hand_are_known_again(client):
    file = document() | {"format": 2, "payments": [BY_HAND, BY_HAND]}
    for _ in range(2):
        send(client, file)
    assert Group(table=Table.objects.get()).paid() == ["Ali pays Mei Ling RM12.50"] * 2


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"payer": 4}, "payment 2: A payment must be between two of the players listed."),
        ({"payer": 1}, "payment 2: A payment must be between"),
        ({"amount": 0}, "payment 2, amount: A payment must be more than zero"),
        ({"amount": None}, "payment 2, amount: Enter an amount"),
        ({"amount": "$5"}, "payment 2, amount: The amount says $"),
        ({"currency": "1"}, "payment 2, currency:"),
        ({"at": "never"}, "payment 2, at: This must be a date"),
        ({"amount": "5"}, "Two different payments have the uid"),
    ],
)
def test_a_faulty_payment_refuses_the_file_with_its_place(client, fault, message):
    sound = BY_HAND | {"uid": "c41d7e08-93aa-4f25-b6d0-000000000001"}
    assert message in said(send(client, document() | {"payments": [sound, sound | fault]}))
    assert not Table.objects.exists()
    assert not Payment.objects.exists()
