"""Which page asks for money: a session's summary, or the table's."""

import re

import pytest

from tests.payments.club import LIST, Group, debt_of
from tests.support.pages import buttons, due, page, tap, words
from tests.support.sessions import phone_with

pytestmark = pytest.mark.django_db

IN_THE_ACCOUNT = "The rest is in the group's account"
OTHER_BALANCES = "Earlier sessions change what is due"


def test_after_a_payment_on_the_tables_page_summaries_ask_for_nothing_and_lead_there(club):
    club.tap(LIST[0], LIST[3])
    for session in club.sessions:
        html = club.page(session)
        assert (club.due(session), club.paid(session), buttons(html, "All paid")) == ([], [], [])
        assert IN_THE_ACCOUNT in html
        assert f'href="/t/{club.table.token}/settle/"' in html
        assert "Everything is settled" not in html


def test_where_debts_cancel_only_the_latest_lists_any_and_says_why():
    group = Group([("1", debt_of("Ali", "Mei", 10)), ("1", debt_of("Mei", "Ali", 10))])
    first, latest = group.sessions
    assert "Nobody owes anything" in group.page()
    assert (group.due(first), group.due(latest)) == ([], ["Mei pays Ali RM10.00"])
    assert OTHER_BALANCES in words(group.page(latest))
    assert OTHER_BALANCES in re.search('data-copy="([^"]*)"', group.page(latest))[1]


def test_a_group_that_pays_each_night_is_told_of_no_other_balance():
    group = Group()
    for points in (10, 4):
        session = group.play(debt_of("Ali", "Mei", points))
        assert OTHER_BALANCES not in group.page(session)
        group.press("All paid", on=session)
        assert "Everything is settled" in group.page(session)
    assert group.paid(group.sessions[0]) == ["Ali pays Mei RM10.00"]


def test_a_paid_session_does_not_call_everything_settled_while_its_players_owe(pair):
    pair.tap("Mei pays Ali RM90.00", on=pair.sessions[1])
    html = pair.page(pair.sessions[1])
    assert "This session is paid" in html
    assert "Everything is settled" not in html
    assert pair.due() == ["Ali pays Mei RM100.00"]


def test_other_peoples_sessions_and_payments_leave_a_summary_asking():
    group = Group([("1", debt_of("Ali", "Mei", 10))])
    group.play({"Wong": -3, "Devi": 3, "Farid": 0, "Grace": 0})
    group.tap("Wong pays Devi RM3.00")
    assert group.due(group.sessions[0]) == ["Ali pays Mei RM10.00"]
    assert OTHER_BALANCES not in group.page(group.sessions[0])


def test_a_summary_asks_again_when_what_closed_it_is_taken_back(pair):
    first, latest = pair.sessions
    pair.tap("Ali pays Mei RM10.00", "Ali pays Mei RM10.00")
    assert pair.due(latest) == ["Mei pays Ali RM90.00"]
    pair.delete(latest)
    assert pair.due(first) == ["Ali pays Mei RM100.00"]


def test_a_summary_left_open_cannot_record_what_the_tables_page_has_recorded():
    group = Group([("1", debt_of("Ali", "Mei", 10))])
    stale = group.line("Ali pays Mei RM10.00", group.sessions[0])
    group.tap("Ali pays Mei RM10.00")
    assert tap(group.phone, stale).status_code == 409
    assert group.paid() == ["Ali pays Mei RM10.00"]


def test_a_watcher_of_a_summary_is_told_but_not_given_the_tables_link(pair):
    html = page(phone_with(), "summary", pair.sessions[0])
    assert IN_THE_ACCOUNT in html
    assert pair.table.token not in html
    assert not due(html)
