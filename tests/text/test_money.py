from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from mejapop.text.money import Stake, read_amount, read_base, read_currency, signed


@pytest.mark.parametrize(
    ("base", "currency", "points", "amount", "with_sign"),
    [
        ("0.50", "RM", 54, "RM27.00", "+RM27.00"),
        ("0.50", "RM", -14, "−RM7.00", "−RM7.00"),
        ("0.50", "RM", 0, "RM0.00", "RM0.00"),
        ("1.00", "", 1250, "1,250", "+1,250"),
        ("5", "", -3, "−15", "−15"),
        ("0.5", "", 27, "13.50", "+13.50"),
        ("0.07", "$", 3, "$0.21", "+$0.21"),
        ("1", "元", 27, "27.00元", "+27.00元"),
        ("2", "SGD", 4, "SGD\xa08.00", "+SGD\xa08.00"),
    ],
)
def test_an_amount_is_points_times_the_base(base, currency, points, amount, with_sign):
    stake = Stake(Decimal(base), currency)
    assert (stake.amount(points), stake.signed(points)) == (amount, with_sign)


def test_no_cent_is_lost_beyond_the_precision_of_a_float():
    assert Stake(Decimal("99999.99")).amount(10**12 + 1) == "99,999,990,000,099,999.99"


def test_points_show_gain_and_loss_by_their_sign():
    assert [signed(points) for points in (1250, 0, -8)] == ["+1,250", "0", "−8"]


def test_only_a_base_of_one_with_no_sign_is_plain_points():
    stakes = [read_base(text) for text in ("1.00", "$1", "2", "RM.5")]
    assert [stake.is_points for stake in stakes] == [True, False, False, False]
    assert [s.label for s in stakes] == ["Points", "$1.00 a point", "2 a point", "RM0.50 a point"]


@pytest.mark.parametrize(
    ("base", "currency", "spellings"),
    [
        ("0.50", "", ["0.5", ".50", "0,50", " 0. 5 ", "０．５", "0。5", "0.500", "50c", "5毛"]),
        ("0.50", "RM", ["RM0.50", "rm 0.5", "ＲＭ０．５０", "0.5 ringgit", "\u200eRM\xa0.50"]),
        ("0.20", "RM", ["20 sen", "20SEN"]),
        ("1", "$", ["$1", "1$", "＄１", "1 dollar"]),
        ("2", "HK$", ["HK$2", "hk$ 2.00"]),
        ("1", "元", ["1元"]),
        ("1", "", ["1", "1.", "1 point"]),
        ("1000.50", "SGD", ["sgd 1,000.50", "1000,5 SGD"]),
        ("1659.84", "", ["1 659,84", "1\u202f659.84", "1.659,84", "1,659.84"]),
        ("1000", "RMB", ["1 000 rmb"]),
        ("100000", "", ["100000"]),
    ],
)
def test_a_base_is_understood_as_people_type_it(base, currency, spellings):
    assert {read_base(text) for text in spellings} == {Stake(Decimal(base), currency)}


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        ("thousands or decimals", ["1,000", "1.000", "RM2,500"]),
        ("two amounts", ["10/20", "50c/$1", "10-20", "10 20", "50 100", "1 2 000"]),
        ("more than zero", ["0", "0.00", "-1", "−RM1", "RM-1"]),
        ("two decimals", ["0.125", "0.5c"]),
        ("at most 100,000", ["100000.01", "1,000,000", "9" * 40]),
        ("Enter an amount", ["", "RM", "NaN", "1e3", "1k", "1.2.3", "½", "$20 sen", "5%"]),
        ("Enter an amount", ["1 mil", "1 per"]),
        ("counts hands and is not money", ["1 tai", "2 FAN", "1 faan", "1台", "tai 1"]),
        ("currency sign", ["<b>1", "=1", "abcdefghi1"]),
        ("at most 40 characters", ["1" * 5000]),
    ],
)
def test_a_base_that_cannot_be_used_is_refused_with_the_reason(reason, spellings):
    for text in spellings:
        with pytest.raises(ValidationError, match=reason):
            read_base(text)


def test_money_is_turned_into_points_at_the_stake():
    stake = Stake(Decimal("0.20"), "RM")
    assert [stake.points_in(text) for text in ("RM5", "20 sen", "1,40 ringgit")] == [25, 1, 7]


@pytest.mark.parametrize(
    ("stake", "text", "reason"),
    [
        (Stake(), "RM5", "played for points"),
        (Stake(Decimal("0.20"), "RM"), "$5", "played for RM0.20 a point"),
        (Stake(Decimal("0.20"), "RM"), "50 sen", "not a whole number of points"),
    ],
)
def test_money_that_is_no_number_of_points_is_refused_with_the_reason(stake, text, reason):
    with pytest.raises(ValidationError, match=reason):
        stake.points_in(text)


def test_an_amount_may_be_larger_than_any_base():
    assert read_amount("Rp2,500,000") == (Decimal(2_500_000), "Rp")


def test_a_currency_that_was_stored_as_tai_can_still_be_read():
    assert read_currency("TAI") == "TAI"


def test_one_currency_has_one_spelling():
    typed = [" rm ", "MYR", "s$", "Rp", "€", " "]
    assert [read_currency(text) for text in typed] == ["RM", "RM", "S$", "Rp", "€", ""]


@settings(derandomize=True, max_examples=300)
@given(st.text("0123456789.,-/ $RMc元５\0", max_size=8))
def test_any_base_that_is_accepted_fits_the_database(text):
    try:
        stake = read_base(text)
    except ValidationError:
        return
    assert Decimal("0.01") <= stake.base <= 100_000
    assert stake.base.as_tuple().exponent == -2
    assert len(stake.currency) <= 8
