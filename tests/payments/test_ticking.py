from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from django.urls import reverse

from mejapop.ledger.session_actions import SetBase
from mejapop.models import Payment, Table
from mejapop.text.money import Stake
from tests.support.pages import HALF_RINGGIT, due, on, page, pay_all, payments, pays, tap
from tests.support.scorer import Scorer
from tests.support.sessions import act, host_of, new_session, phone_with, scorer_of

pytestmark = pytest.mark.django_db

# Ali +12, Mei Ling +68, Raj −26, 陳大文 −54.
EVENING = [[pays(3, 1, 54), pays(2, 1, 14), pays(2, 0, 12)]]
OWED = ["陳大文 pays Mei Ling RM27.00", "Raj pays Mei Ling RM7.00", "Raj pays Ali RM6.00"]


@pytest.fixture
def session():
    return new_session(rounds=EVENING, stake=HALF_RINGGIT, started=on(1))


@pytest.fixture
def scorer(session):
    return scorer_of(session.table)


def next_week(session, *transfers, stake=HALF_RINGGIT, **options):
    return new_session(
        rounds=[[*transfers]], table=session.table, stake=stake, started=on(8), **options
    )


@pytest.mark.parametrize("place", range(3))
def test_a_tick_leaves_every_line_as_it_was_and_can_be_taken_back(session, scorer, place):
    after = payments(tap(scorer, payments(page(scorer, "summary", session))[place]).text)
    assert [row.words for row in after] == OWED
    assert [row.paid for row in after] == [index == place for index in range(3)]
    assert "the difference still owed" not in page(scorer, "summary", session)
    assert due(tap(scorer, after[place]).text) == OWED


def test_a_resent_tick_and_a_second_phone_record_once(session, scorer):
    mine, theirs = (payments(page(scorer, "summary", session))[0] for _ in range(2))
    assert [tap(scorer, row).status_code for row in (mine, mine, theirs)] == [200, 200, 409]
    assert Payment.objects.get().cents == 2700


def test_of_phones_that_tick_at_the_same_moment_one_is_recorded(site):
    with Scorer(site.url) as phone, ThreadPoolExecutor(6) as pool:
        phone.start().win(0, 2, 3)
        summary = phone.path + "summary/"
        rows = [payments(phone.http.get(summary).text)[0] for _ in range(6)]
        answers = pool.map(lambda row: phone.send(row.fields, to="tick").status_code, rows)
        assert sorted(answers) == [200, 409, 409, 409, 409, 409]
        assert [row.paid for row in payments(phone.http.get(summary).text)] == [True, False, False]


def test_a_score_corrected_after_paying_shows_the_difference(site):
    with Scorer(site.url) as phone:
        phone.start().win(0, 2, 3)
        summary = phone.path + "summary/"
        phone.send(payments(phone.http.get(summary).text)[0].fields, to="tick")
        phone.send({"action": "undo"}).raise_for_status()
        phone.win(0, 2, 4)
        html = phone.http.get(summary).text
    assert due(html) == [f"{name} pays Ali 8 points" for name in ("Mei Ling", "Raj", "陳大文")]
    assert "the difference still owed" in html


def test_a_tick_of_an_amount_no_longer_due_records_nothing(session, scorer):
    row = payments(page(scorer, "summary", session))[0]
    act(session, SetBase(Stake(Decimal(1), "RM")))
    answer = tap(scorer, row)
    assert answer.status_code == 409
    assert due(answer.text)[0] == "陳大文 pays Mei Ling RM54.00"
    assert not Payment.objects.exists()


@pytest.mark.parametrize(
    ("base", "difference"),
    [
        (
            "0.60",
            ["陳大文 pays Mei Ling RM5.40", "Raj pays Mei Ling RM1.40", "Raj pays Ali RM1.20"],
        ),
        (
            "0.25",
            ["Mei Ling pays 陳大文 RM13.50", "Mei Ling pays Raj RM3.50", "Ali pays Raj RM3.00"],
        ),
    ],
)
def test_a_base_corrected_after_paying_shows_the_difference(session, scorer, base, difference):
    pay_all(scorer, "summary", session)
    act(session, SetBase(Stake(Decimal(base), "RM")))
    summary = page(scorer, "summary", session)
    assert due(summary) == due(page(scorer, "settle", session.table)) == difference
    assert "the difference still owed" in summary


def test_a_payment_stays_in_the_currency_it_was_made_in(session, scorer):
    tap(scorer, payments(page(scorer, "summary", session))[2])
    act(session, SetBase(Stake(Decimal("0.50"), "$")))
    assert due(page(scorer, "summary", session))[2:] == [
        "Raj pays Ali $6.00",
        "Ali pays Raj RM6.00",
    ]


@pytest.mark.parametrize("base", ["0.01", "0.07", "0.33", "99999.99"])
def test_not_a_cent_remains_at_any_base(session, scorer, base):
    other = next_week(session, pays(1, 2, 31), pays(0, 3, 7), stake=Stake(Decimal(base), "RM"))
    pay_all(scorer, "settle", session.table)
    for name, owner in [("settle", session.table), ("summary", session), ("summary", other)]:
        assert "Everything is settled." in page(scorer, name, owner)


def test_currencies_points_and_money_with_no_sign_are_never_added(session, scorer):
    for base, sign in [("1", "$"), ("1", ""), ("0.20", ""), ("2", "")]:
        next_week(session, pays(0, 1, 10), stake=Stake(Decimal(base), sign))
    assert due(page(scorer, "settle", session.table)) == [
        "Ali pays Mei Ling 22.00",
        "Ali pays Mei Ling $10.00",
        *OWED,
        "Ali pays Mei Ling 10 points",
    ]


def test_a_session_paid_on_its_own_page_is_not_asked_for_again(session, scorer):
    pay_all(scorer, "summary", session)
    next_week(session, pays(0, 1, 10))
    assert due(page(scorer, "settle", session.table)) == ["Ali pays Mei Ling RM5.00"]


def test_the_text_to_copy_holds_what_is_still_due(session, scorer):
    html = tap(scorer, payments(page(scorer, "summary", session))[0]).text
    assert '2025\nRaj pays Mei Ling: RM7.00\nRaj pays Ali: RM6.00"' in html


@pytest.mark.parametrize("name", ["summary", "settle"])
def test_only_the_tables_scorers_can_tick(session, scorer, name):
    owner = session if name == "summary" else session.table
    row = payments(page(scorer, name, owner))[0]
    for phone in (phone_with(), host_of(Table.objects.create())):
        assert {row.action for row in payments(page(phone, name, owner))} == {""}
        assert tap(phone, row).status_code == 403
    assert scorer.get(row.action, row.fields).status_code == 405
    assert not Payment.objects.exists()


@pytest.mark.parametrize(
    ("change", "status"),
    [({"key": "x"}, 400), ({"due": ""}, 400), ({"due": "1:2:-1:moneyRM"}, 409)],
)
def test_a_hand_made_tick_records_nothing(session, scorer, change, status):
    assert (
        tap(scorer, payments(page(scorer, "summary", session))[0], **change).status_code == status
    )
    assert not Payment.objects.exists()


def test_another_tables_payment_cannot_be_unticked(session, scorer):
    made = payments(tap(scorer, payments(page(scorer, "settle", session.table))[0]).text)[0]
    other = new_session().table
    tap(host_of(other), made._replace(action=reverse("table_tick", args=[other.token])))
    assert Payment.objects.standing().count() == 1
