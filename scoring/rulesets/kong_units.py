"""Kongs paid from one unit, G, as in 跑馬仔."""

from scoring.deal import Deal
from scoring.events import Bonus, Kong
from scoring.payouts import Names, Payout, pay_kong
from scoring.prompts import Instant
from scoring.words import _

KONG = _("Kong")


def kong_rows(unit: int) -> list[Instant]:
    return [
        Instant("kong", "discard", _("Kong from a discard"), unit),
        Instant("kong", "added", _("Added kong"), unit),
        Instant("kong", "concealed", _("Concealed kong"), 2 * unit),
    ]


def pay_by_unit(event: Kong | Bonus, unit: int, deal: Deal, names: Names) -> Payout:
    assert isinstance(event, Kong)
    share = 2 * unit if event.kind == "concealed" else unit
    return pay_kong(event, share, deal, names, feeder_pays=True)
