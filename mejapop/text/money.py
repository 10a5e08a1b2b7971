"""What a point is worth: reading it as people type it, and showing amounts exactly."""

import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from mejapop.text.names import clean_text

MAX_BASE = 100_000
CURRENCY_LIMIT = 8
MINUS = "\N{MINUS SIGN}"

_TYPED_LIMIT = 40
_TYPED_MARKS = str.maketrans({"。": ".", "·": ".", MINUS: "-", "\N{EN DASH}": "-"})
_TYPED = regex.compile(
    r"(?P<before>[^0-9.,]*)(?P<number>[0-9.,]*[0-9][0-9.,]*)(?P<after>[^0-9.,]*)"
)
_TWO_AMOUNTS = regex.compile(r"[0-9][^0-9]*[-/:][^0-9]*[0-9]|[0-9] [0-9]")
# With no decimals, "50 100" is more likely a pair of stakes than fifty thousand and one hundred.
_SPACED_THOUSANDS = regex.compile(
    r"(?<![0-9.,] ?)([1-9][0-9]{0,2}) ([0-9]{3}(?=[.,][0-9])|0[0-9]{2})"
)
_THOUSANDS_OR_DECIMALS = regex.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = regex.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
_GROUPED_BY_DOTS = regex.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+,[0-9]+")
_SIGN = regex.compile(r"[\p{L}\p{M}\p{Sc}]*")
_CODE = regex.compile(r"[a-z]{0,3}\p{Sc}|[a-z]{3}")
_AFTER_THE_NUMBER = ("元", "蚊", "块", "塊", "圓", "令吉")
_UNOFFICIAL_CODES = ("rmb", "ntd", "yen")
_HAND_UNITS = ("tai", "fan", "faan", "台", "臺", "番")

# Words for a unit, with the sign that each stands for.
_SIGNS = {
    **{sign: sign for sign in _AFTER_THE_NUMBER},
    **dict.fromkeys(["rm", "myr", "ringgit"], "RM"),
    **dict.fromkeys(["dollar", "dollars"], "$"),
    **dict.fromkeys(["", "pt", "pts", "point", "points", "mata"], ""),
}
# Words for small change, with how many make a whole and the sign that they imply.
_SMALL_CHANGE = {
    **dict.fromkeys(["c", "¢", "ct", "cts", "cent", "cents", "仙"], (100, "")),
    **dict.fromkeys(["角", "毛", "毫"], (10, "")),
    "sen": (100, "RM"),
}


def signed(points: int) -> str:
    """Points as a gain or a loss, with a real minus sign."""
    return f"{points:+,}".replace("-", MINUS) if points else "0"


@dataclass(frozen=True)
class Stake:
    """What one point is worth. The base has at most two decimals."""

    base: Decimal = Decimal(1)
    currency: str = ""

    @property
    def is_points(self) -> bool:
        return self.base == 1 and not self.currency

    @property
    def label(self) -> str:
        return (
            _("Points") if self.is_points else _("{amount} a point").format(amount=self.amount(1))
        )

    def amount(self, points: int) -> str:
        """What the points are worth, with a sign only for a loss."""
        before, after = self._around
        return f"{MINUS if points < 0 else ''}{before}{self._digits(points)}{after}"

    def signed(self, points: int) -> str:
        return "+" + self.amount(points) if points > 0 else self.amount(points)

    def bare(self, points: int) -> str:
        """Like `signed`, without the currency, for where the stake is written nearby."""
        return ("+" if points > 0 else MINUS if points < 0 else "") + self._digits(points)

    def with_sign(self, sign: str) -> "Stake":
        """With a currency sign that was given apart from the amount."""
        if sign and self.currency and sign != self.currency:
            message = _("The amount says %(typed)s, but the currency sign says %(sign)s.")
            raise ValidationError(message, params={"typed": self.currency, "sign": sign})
        return Stake(self.base, self.currency or sign)

    def points_in(self, text: str) -> int:
        """How many points an amount of money is, such as "RM5" or "20 sen", or why it is none."""
        amount, sign = _read_money(text)
        if self.is_points:
            raise ValidationError(_("This session is played for points. Enter the points."))
        if sign and self.currency and sign != self.currency:
            message = _("This session is played for %(stake)s. Enter that currency, or the points.")
            raise ValidationError(message, params={"stake": self.label})
        points, rest = divmod(Fraction(amount), Fraction(self.base))
        if rest:
            message = _("At %(stake)s, that is not a whole number of points.")
            raise ValidationError(message, params={"stake": self.label})
        return points

    def written(self) -> dict[str, str]:
        return {"base": f"{self.base:.2f}", "currency": self.currency}

    @cached_property
    def cents(self) -> int:
        """What a point is worth, in hundredths."""
        return int(self.base * 100)

    def _digits(self, points: int) -> str:
        whole, cents = divmod(abs(points) * self.cents, 100)
        return f"{whole:,}.{cents:02}" if self.currency or self.cents % 100 else f"{whole:,}"

    @cached_property
    def _around(self) -> tuple[str, str]:
        if self.currency in _AFTER_THE_NUMBER:
            return "", self.currency
        is_word = len(self.currency) > len("RM") and self.currency.isalpha()
        return self.currency + ("\N{NO-BREAK SPACE}" if is_word else ""), ""


def read_currency(text: str) -> str:
    """A currency sign in its usual spelling, so that "rm" and "RM" are one currency."""
    sign = _plain(text).replace(" ", "")
    if len(sign) > CURRENCY_LIMIT or not _SIGN.fullmatch(sign):
        message = _("Use a currency sign such as RM or S$: up to %(limit)d characters, no digits.")
        raise ValidationError(message, code="currency", params={"limit": CURRENCY_LIMIT})
    return _SIGNS.get(sign.lower(), sign.upper() if _CODE.fullmatch(sign.lower()) else sign)


def read_base(text: str) -> Stake:
    """Understand an amount such as "0,50", "RM0.50" or "20 sen", or say why not."""
    amount, sign = _read_money(text)
    return Stake(_checked(amount), sign)


def read_amount(text: str) -> tuple[Decimal, str]:
    """Any amount of money above zero, and its currency sign if it has one."""
    amount, sign = _read_money(text)
    return _in_cents(amount), sign


def _read_money(text: str) -> tuple[Decimal, str]:
    before, number, after = _split(_SPACED_THOUSANDS.sub(r"\1\2", _plain(text)))
    parts, sign_after = _unit(after)
    sign = read_currency(before)
    _refuse_hand_unit(sign)
    if sign and sign_after and sign != sign_after:
        raise _unreadable()
    return _number(number) / parts, sign or sign_after


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", clean_text(text, _TYPED_LIMIT)).translate(_TYPED_MARKS)


def _split(text: str) -> tuple[str, str, str]:
    if _TWO_AMOUNTS.search(text):
        message = _("That is two amounts. Enter what one point is worth: for 10/20 sen, 0.10.")
        raise ValidationError(message, code="two_amounts")
    match = _TYPED.fullmatch(text.replace(" ", ""))
    if not match:
        raise _unreadable()
    if "-" in match["before"]:
        raise _too_small()
    return match["before"], match["number"], match["after"].lower()


def _unit(word: str) -> tuple[int, str]:
    if word in _SMALL_CHANGE:
        return _SMALL_CHANGE[word]
    _refuse_hand_unit(word)
    # An unknown word may be a multiple, as in "1k" or "1 mil", so it is not taken for a sign.
    if word not in _SIGNS and not _is_currency(word):
        raise _unreadable()
    return 1, read_currency(word)


def _is_currency(word: str) -> bool:
    from babel.numbers import is_currency

    if word.isalpha():
        return word in _UNOFFICIAL_CODES or is_currency(word.upper())
    return bool(_CODE.fullmatch(word))


def _refuse_hand_unit(word: str) -> None:
    if word.lower() in _HAND_UNITS:
        message = _("“%(word)s” counts hands and is not money. Enter what one point is worth.")
        raise ValidationError(message, code="hand_unit", params={"word": word})


def _number(text: str) -> Decimal:
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        message = _(
            "%(number)s could mean thousands or decimals. "
            "Enter %(digits)s, or use at most two decimals."
        )
        params = {"number": text, "digits": regex.sub("[.,]", "", text)}
        raise ValidationError(message, code="ambiguous", params=params)
    if _GROUPED_BY_DOTS.fullmatch(text):
        text = text.replace(".", "")
    text = text.replace(",", "" if _GROUPED.fullmatch(text) else ".")
    if text.count(".") > 1:
        raise _unreadable()
    return Decimal(text)


def _checked(base: Decimal) -> Decimal:
    if base > MAX_BASE:
        message = _("A point can be worth at most %(limit)s.")
        raise ValidationError(message, code="too_large", params={"limit": f"{MAX_BASE:,}"})
    return _in_cents(base)


def _in_cents(amount: Decimal) -> Decimal:
    if not amount:
        raise _too_small()
    # Unlike `round`, a format has room for any number of digits.
    if amount != (rounded := Decimal(f"{amount:.2f}")):
        raise ValidationError(_("Use at most two decimals, as in 0.25."), code="decimals")
    return rounded


def _too_small() -> ValidationError:
    return ValidationError(_("A point must be worth more than zero."), code="too_small")


def _unreadable() -> ValidationError:
    return ValidationError(_("Enter an amount, such as 0.50 or RM0.50."), code="invalid")
