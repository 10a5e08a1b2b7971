"""Whatever happens to sessions and players, a payment stays as it was made."""

from datetime import UTC, datetime

import pytest

from mejapop.ledger.entries import Log
from mejapop.models import Attendance, Payment
from mejapop.payments.statements import EARLIER_A_PAGE
from scoring.events import read_event
from tests.payments.club import LIST, Group, debt_of
from tests.support.pages import buttons, page, paid, payments, pays, tap, words
from tests.support.session_files import said
from tests.support.sessions import act, new_session, stored

pytestmark = pytest.mark.django_db


def test_deleting_a_session_changes_what_is_due_and_not_what_was_paid(pair):
    pair.tap("Ali pays Mei RM10.00")
    pair.delete(pair.sessions[1])
    assert (pair.paid(), pair.due()) == (["Ali pays Mei RM10.00"], ["Ali pays Mei RM90.00"])
    pair.restore(pair.sessions[1])
    assert (pair.paid(), pair.due()) == (["Ali pays Mei RM10.00"], [])


def test_someone_paid_for_a_deleted_session_owes_it_back(club):
    assert club.due() == LIST
    club.tap(*LIST)
    club.delete(club.sessions[2])
    assert sorted(club.paid()) == sorted(LIST)
    assert club.due() == [
        "Devi pays 陳大文 RM6.50",
        "Devi pays Ali RM3.00",
        "Devi pays Siti RM1.00",
    ]
    assert "Devi" in club.players()


def test_deleting_says_that_its_payments_stand_and_offers_to_remove_them(pair):
    latest = pair.sessions[1]
    pair.tap("Mei pays Ali RM90.00", on=latest)
    pair.record("Raj", "Siti", "1")
    assert "The payments ticked on it stand" in said(pair.delete(latest))
    assert len(pair.paid()) == 2
    [offer] = buttons(page(pair.phone, "manage", pair.table), "Remove payments too")
    tap(pair.phone, offer)
    assert pair.paid() == ["Raj pays Siti RM1.00"]
    assert "removed payments can be restored" in said(pair.restore(latest))
    pair.press("Undo")
    assert pair.paid(latest) == ["Mei pays Ali RM90.00"]


def test_deleting_a_session_with_no_ticks_of_its_own_offers_nothing(pair):
    pair.tap("Ali pays Mei RM10.00")
    assert "payments" not in said(pair.delete(pair.sessions[1]))
    assert not buttons(page(pair.phone, "manage", pair.table), "Remove payments too")


def test_an_earlier_payment_has_its_date_and_its_removal_can_be_undone(club):
    club.tap(LIST[0])
    Payment.objects.update(at=datetime(2025, 3, 4, 17, tzinfo=UTC))
    club.play(debt_of("Raj", "Ali", 1), time_zone="Asia/Kuala_Lumpur")
    assert club.line(LIST[0]).day == "Paid · 5 Mar 2025"
    club.tap(LIST[0])
    assert not club.paid()
    assert f"Removed: {LIST[0]}" in words(club.page())
    club.press("Undo")
    assert (club.paid(), club.line(LIST[0]).day) == ([LIST[0]], "Paid · 5 Mar 2025")


def test_a_removed_payment_can_be_restored_long_afterwards(club):
    club.tap(LIST[0], LIST[0])
    Payment.objects.update(at="2025-03-04 12:00Z", removed="2025-03-05 12:00Z")
    assert not buttons(club.page(), "Undo")
    club.press("Restore")
    assert club.paid() == [LIST[0]]


def test_undo_does_not_double_a_payment_that_was_ticked_again(club):
    club.tap(LIST[0], LIST[0])
    [undo] = buttons(club.page(), "Undo")
    club.tap(LIST[0])
    assert not buttons(tap(club.phone, undo).text, "Restore")
    assert club.paid() == [LIST[0]]


def test_a_late_retry_does_not_bring_back_a_removed_payment(club):
    first = club.line(LIST[0])
    tap(club.phone, first)
    club.tap(LIST[0])
    assert not paid(tap(club.phone, first).text)


def test_every_payment_is_on_some_page(pair):
    for amount in range(1, EARLIER_A_PAGE + 3):
        pair.record("Ali", "Mei", str(amount))
    pair.play(debt_of("Ali", "Mei", 1))
    listed = paid(pair.page()) + paid(pair.page(page=2))
    assert listed == [f"Ali pays Mei RM{amount}.00" for amount in range(EARLIER_A_PAGE + 2, 0, -1)]
    oldest = payments(pair.page(page=2))[-1]
    assert paid(tap(pair.phone, oldest).text) == ["Ali pays Mei RM2.00"]


def test_a_payment_between_two_names_that_are_merged_moves_nothing(pair):
    pair.play({"Aly": 0, "Mei": 0, "Raj": 0, "Siti": 0})
    pair.record("Aly", "Ali", "3")
    pair.record("Aly", "Mei", "4")
    pair.merge("Aly", "Ali")
    assert (pair.paid(), pair.due()) == (["Ali pays Mei RM4.00"], ["Ali pays Mei RM6.00"])


@pytest.mark.parametrize(("gone", "kept"), [("Farh", "Farah"), ("Farah", "Farh")])
@pytest.mark.parametrize("seats", [[0, 1, 2, 3], [0, 1, 2, 4]], ids=["sat", "never sat"])
def test_two_names_in_one_session_merge_if_one_has_no_entries(gone, kept, seats):
    group = Group()
    rounds = [
        {"seats": seats, "events": [{"type": "draw"}]},
        {"seats": [0, 1, 2, 4], "events": [pays(4, 0, 7)]},
    ]
    names = ["Ali", "Mei", "Raj", "Farh", "Farah"]
    session = new_session(rounds=rounds, players=names, table=group.table)
    group.tap("Farah pays Ali 7 points", on=session)
    assert group.merge(gone, kept).status_code == 302
    assert group.players() == sorted(["Ali", "Mei", "Raj", kept])
    assert (group.paid(session), group.due()) == ([f"{kept} pays Ali 7 points"], [])
    act(session, Log(read_event(pays(4, 1, 2))))
    assert group.due() == [f"{kept} pays Mei 2 points"]
    assert stored(session).sheet.totals == (7, 2, 0, 0, -9)


def test_someone_who_never_sat_is_on_no_list_and_their_name_is_free():
    group = Group()
    new_session(players=["Ali", "Mei", "Raj", "Siti", "Farh"], table=group.table)
    assert Attendance.objects.filter(seated=False).count() == 1
    assert group.players() == ["Ali", "Mei", "Raj", "Siti"]
    assert "Farh" not in page(group.phone, "record_payment", group.table)
    assert (
        "Farh" not in group.phone.get(f"/t/{group.table.token}/players/{group.id_of('Ali')}/").text
    )
    assert group.post("player", group.id_of("Siti"), name="Farh").status_code == 302
    assert group.players() == ["Ali", "Farh", "Mei", "Raj"]


def test_each_change_that_a_page_shows_raises_the_tables_version(pair):
    file = pair.export()
    changes = [
        lambda: pair.tap("Ali pays Mei RM10.00"),
        lambda: pair.tap("Ali pays Mei RM10.00"),
        lambda: pair.press("Undo"),
        lambda: pair.record("Raj", "Siti", "1"),
        lambda: pair.press("All paid"),
        lambda: pair.delete(pair.sessions[0]),
        lambda: pair.restore(pair.sessions[0]),
        lambda: pair.delete(pair.sessions[0]),
        lambda: pair.take(file),
        lambda: pair.merge("Raj", "Siti"),
        lambda: pair.post("player", pair.id_of("Ali"), name="Alia"),
        lambda: pair.post("manage", name="Sundays"),
    ]
    for number, change in enumerate(changes):
        pair.table.refresh_from_db()
        before = pair.table.version
        change()
        pair.table.refresh_from_db()
        assert pair.table.version > before, number
