"""Any payment, and all that are due at once."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from mejapop.models import Payment
from tests.payments.club import LIST, Group, debt_of
from tests.support.pages import buttons, compact, paid, tap, words
from tests.support.scorer import Scorer

pytestmark = pytest.mark.django_db


def test_a_transfer_can_be_recorded_after_its_line_has_gone(club):
    club.play({"Mei": 20, "Devi": -10, "陳大文": -10, "Ali": 0})
    assert LIST[2] not in club.due()
    assert club.record("Mei", "Devi", "3.10").status_code == 302
    assert club.paid() == [LIST[2]]


@pytest.mark.parametrize(
    ("payee", "amount", "left"),
    [
        ("Mei", "4", ["Ali pays Mei RM6.00"]),
        ("Mei", "15", ["Mei pays Ali RM5.00"]),
        ("Raj", "10", ["Raj pays Mei RM10.00"]),
    ],
)
def test_a_part_a_round_sum_or_one_to_somebody_else_changes_what_is_due(pair, payee, amount, left):
    pair.record("Ali", payee, amount)
    assert pair.due() == left


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("RM12.50", 1250),
        ("12,50", 1250),
        ("１２", 1200),
        (" rm 12.5 ", 1250),
        ("50 sen", 50),
        ("1,234.50", 123450),
        ("2500000", 250000000),
    ],
)
def test_an_amount_is_read_as_people_type_it(pair, typed, cents):
    pair.record("Ali", "Mei", typed)
    assert (Payment.objects.get().cents, Payment.objects.get().currency) == (cents, "RM")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "more than zero"),
        ("-5", "more than zero"),
        ("−RM5", "more than zero"),
        ("", "Enter an amount"),
        ("ten", "Enter an amount"),
        ("1,250", "could mean thousands or decimals"),
        ("10/20", "two amounts. Enter one"),
        ("0.125", "at most two decimals"),
        ("$5", "says $, but this is counted in: RM"),
        ("9" * 30, "too large"),
    ],
)
def test_an_unclear_amount_gets_its_cause_and_keeps_the_form(pair, typed, cause):
    answer = pair.record("Ali", "Mei", typed)
    assert (answer.status_code, Payment.objects.count()) == (422, 0)
    assert cause in words(answer.text)
    assert f'name="amount" value="{typed}"' in compact(answer.text)
    chosen = re.findall(r'value="(\d+)"\s+checked', answer.text)
    assert chosen == [str(pair.id_of(name)) for name in ("Ali", "Mei")]


def test_a_payment_needs_two_players_of_this_table(pair):
    assert "two different players" in pair.record("Ali", "Ali", "5").text
    stranger = Group([("1", debt_of("Ali", "Mei", 1))]).id_of("Mei")
    sent = pair.blank_form() | {"payer": pair.id_of("Ali"), "payee": stranger, "amount": "5"}
    assert "Choose who was paid" in pair.post("record_payment", **sent).text
    assert not Payment.objects.exists()


def test_among_several_currencies_one_is_chosen_or_typed_and_never_guessed(pair):
    pair.play(debt_of("Ali", "Mei", 7), sign="S$")
    pair.play(debt_of("Ali", "Mei", 7), sign="")
    assert "Choose the currency" in pair.record("Ali", "Mei", "5").text
    assert "counted in: S$" in pair.record("Ali", "Mei", "RM5", currency="moneyS$").text
    assert "whole numbers" in pair.record("Ali", "Mei", "1.5", currency="points").text
    pair.record("Ali", "Mei", "$5")
    pair.record("Ali", "Mei", "3", currency="points")
    assert pair.due() == ["Ali pays Mei RM10.00", "Ali pays Mei S$2.00", "Ali pays Mei 4 points"]


def test_a_form_sent_twice_records_once_but_can_be_filled_in_afresh(pair):
    form = pair.blank_form()
    for amount in ("4", "RM4.00", "3"):
        assert pair.record("Ali", "Mei", amount, form).status_code == 302
    pair.record("Ali", "Mei", "3")
    assert pair.paid() == [f"Ali pays Mei RM{amount}.00" for amount in (4, 3, 3)]


def test_the_second_of_two_phones_that_record_the_same_payment_is_asked(pair):
    mine, theirs = pair.blank_form(), pair.blank_form()
    pair.record("Ali", "Mei", "4", theirs)
    question = pair.record("Ali", "Mei", "4", mine)
    assert (question.status_code, len(pair.paid())) == (409, 1)
    again = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', compact(question.text)))
    pair.record("Ali", "Mei", "4", again)
    assert len(pair.paid()) == 2


def test_all_paid_records_what_is_still_due_once_and_is_undone_together(club):
    [all_paid] = buttons(club.page(), "All paid")
    club.tap(LIST[1])
    for _ in range(2):
        assert paid(tap(club.phone, all_paid).text) == LIST
    club.press("Undo “All paid”")
    assert club.paid() == [LIST[1]]
    club.press("Undo")
    assert club.paid() == LIST


def test_all_paid_can_still_be_removed_together_after_the_next_session(club):
    club.press("All paid")
    club.play(debt_of("Ali", "Mei", 1))
    club.press("Remove together")
    assert not club.paid()


def test_all_paid_records_nothing_that_was_not_on_the_screen(club):
    [all_paid] = buttons(club.page(), "All paid")
    club.play(debt_of("Ali", "Mei", 1))
    assert tap(club.phone, all_paid).status_code == 409
    assert not club.paid()


def test_all_paid_on_a_summary_is_for_that_session_alone(pair):
    pair.press("All paid", on=pair.sessions[1])
    assert pair.paid(pair.sessions[1]) == pair.paid() == ["Mei pays Ali RM90.00"]
    pair.press("Undo “All paid”", on=pair.sessions[1])
    assert not pair.paid()


def test_of_phones_that_tap_all_paid_at_the_same_moment_one_is_recorded(site):
    with Scorer(site.url) as phone, ThreadPoolExecutor(4) as pool:
        phone.start().win(0, 2, 3)
        summary = phone.path + "summary/"
        taps = [buttons(phone.http.get(summary).text, "All paid")[0] for _ in range(4)]
        answers = pool.map(lambda row: phone.send(row.fields, to="tick").status_code, taps)
        assert sorted(answers) == [200, 409, 409, 409]
        assert len(paid(phone.http.get(summary).text)) == 3


def test_the_page_says_how_the_amount_was_read(pair):
    pair.record("Ali", "Mei", "50 sen")
    assert "Recorded: Ali pays Mei RM0.50" in words(pair.page())


@pytest.mark.parametrize(
    ("amount", "left"), [("4", "Ali pays Mei RM14.00"), ("20", "Mei pays Ali RM2.00")]
)
def test_a_payment_recorded_from_a_summary_leaves_the_rest_on_that_summary(amount, left):
    group = Group([("1", debt_of("Ali", "Mei", 18))])
    [session] = group.sessions
    answer = group.record("Ali", "Mei", amount, form=group.blank_form(session=session.token))
    assert answer.url == f"/s/{session.token}/summary/"
    assert (group.paid(session), group.due(session)) == ([f"Ali pays Mei RM{amount}.00"], [left])
    assert group.due() == [left]


@pytest.mark.parametrize(
    ("payer", "payee", "amount"),
    [("Ali", "Mei", "RM10"), ("Raj", "Devi", "RM1"), ("Raj", "Siti", "$1")],
    ids=["other balances", "someone who was not there", "another currency"],
)
def test_one_that_may_be_for_something_else_goes_on_the_tables_page(payer, payee, amount):
    group = Group()
    group.play({"Ali": -5, "Mei": 5, "Raj": 0, "Devi": 0}, sign="$")
    session = group.play(debt_of("Mei", "Ali", 90))
    form = group.blank_form(session=session.token)
    assert group.record(payer, payee, amount, form=form).url.endswith("/settle/")
    assert Payment.objects.get().session is None


def test_the_form_takes_no_session_of_another_table(pair):
    other = Group([("1", debt_of("Ali", "Mei", 18))]).sessions[0]
    answer = pair.record("Ali", "Mei", "4", form=pair.blank_form(session=other.token))
    assert (answer.url.endswith("/settle/"), Payment.objects.get().session) == (True, None)


def test_undo_is_not_offered_for_a_tick_that_the_true_amount_has_replaced(pair):
    pair.tap("Ali pays Mei RM10.00", "Ali pays Mei RM10.00")
    pair.record("Raj", "Siti", "1")
    assert buttons(pair.page(), "Undo")
    pair.record("Ali", "Mei", "8")
    assert not buttons(pair.page(), "Undo")
    assert buttons(pair.page(), "Restore")


def test_a_payment_between_two_circles_leaves_a_list_that_no_tick_changes():
    group = Group()
    group.play({"Ali": -5, "Mei": 4, "Raj": 1, "Siti": 0})
    group.play({"Devi": 5, "Wong": -4, "Tan": -1, "Lim": 0})
    group.record("Siti", "Lim", "20")
    lines = group.due()
    assert len(lines) == 4
    group.tap(lines[0])
    assert (lines[0], group.due()) == ("Lim pays Siti RM20.00", lines[1:])

    group.play(dict.fromkeys(["Ali", "Mei", "Raj", "Siti"], 0))
    assert sorted(group.due()) == [
        *("Ali pays Mei RM4.00", "Ali pays Raj RM1.00"),
        *("Tan pays Devi RM1.00", "Wong pays Devi RM4.00"),
    ]
