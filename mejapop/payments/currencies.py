"""What amounts are counted in. Amounts in different currencies are never added up."""

from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from mejapop.models.payments import MOST_CENTS
from mejapop.text.money import Stake, read_amount
from mejapop.text.places import points_in_words

_CENT = Decimal("0.01")


class Currency(NamedTuple):
    """A sign, "" for money with no sign, or None for plain points. All count in cents."""

    sign: str | None

    @property
    def label(self) -> str:
        if self.sign is None:
            return _("Points")
        return self.sign or _("Money with no sign")

    @property
    def code(self) -> str:
        """Names it in a form."""
        return "points" if self.sign is None else f"money{self.sign}"

    def amount(self, cents: int) -> str:
        if self._whole_points(cents):
            return points_in_words(cents // 100, Stake().amount)
        return Stake(_CENT, self.sign or "").amount(cents)

    def signed(self, cents: int) -> str:
        if self._whole_points(cents):
            return Stake().signed(cents // 100)
        return Stake(_CENT, self.sign or "").signed(cents)

    def _whole_points(self, cents: int) -> bool:
        return self.sign is None and not cents % 100


def currency_of(stake: Stake) -> Currency:
    return Currency(None if stake.is_points else stake.currency)


def read_cents(text: str) -> tuple[int, str]:
    """The amount of a payment as people type it, and the currency sign if it has one."""
    try:
        amount, sign = read_amount(text)
    except ValidationError as refused:
        reworded = {
            "too_small": _("A payment must be more than zero. For a refund, swap the two names."),
            "two_amounts": _("That is two amounts. Enter one, such as 12.50."),
            "invalid": _("Enter an amount, such as 12.50."),
        }
        raise ValidationError(reworded.get(refused.code or "", refused)) from None
    if amount * 100 > MOST_CENTS:
        raise ValidationError(_("That amount is too large."))
    return int(amount * 100), sign
