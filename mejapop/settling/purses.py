"""What amounts are counted in. Amounts in different purses are never added up."""

from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from mejapop.money import Stake
from scoring.payments import in_points

_CENT = Decimal("0.01")


class Purse(NamedTuple):
    """A currency sign, "" for money with no sign, or None for plain points. All count in cents."""

    currency: str | None

    @property
    def label(self) -> str:
        if self.currency is None:
            return _("Points")
        return self.currency or _("Money with no sign")

    @property
    def code(self) -> str:
        """Names it in a form."""
        return "points" if self.currency is None else f"money{self.currency}"

    def amount(self, cents: int) -> str:
        if self._whole_points(cents):
            return str(in_points(cents // 100))
        return Stake(_CENT, self.currency or "").amount(cents)

    def signed(self, cents: int) -> str:
        if self._whole_points(cents):
            return Stake().signed(cents // 100)
        return Stake(_CENT, self.currency or "").signed(cents)

    def _whole_points(self, cents: int) -> bool:
        return self.currency is None and not cents % 100


def purse_of(stake: Stake) -> Purse:
    return Purse(None if stake.is_points else stake.currency)
