"""港麻: Hong Kong old style.

A hand is counted in faan, and a table turns faan into shares. Nothing is paid until a round ends.
"""

from typing import Annotated, Literal

from scoring.deal import AfterDraw, AfterWin
from scoring.declarations import SPECIAL, About
from scoring.hands import hong_kong
from scoring.ruleset import ShippedPreset
from scoring.rulesets import shares
from scoring.rulesets.scales import CUSTOM, SCALE_HELP, SCALE_LABEL, ScaleRuleset, big_is_double
from scoring.words import Phrase, _


class HongKong(ScaleRuleset):
    code = "hong_kong"
    title = _("Hong Kong")
    tagline = _("Faan, 全銃 or 半銃")
    emblem = "6z"
    counter = hong_kong.COUNTER
    picks = hong_kong.PICKS
    our_defaults = frozenset(["dealer_double", "false_win", "deal_after_draw"])
    scales = {
        "half_spicy": big_is_double([1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384], 0),
        "full_spicy": big_is_double([2**faan for faan in range(shares.HIGHEST_LIMIT + 1)], 0),
        "banded": big_is_double([1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64], 0),
    }
    presets = (
        ShippedPreset(_("Hong Kong 二五雞"), {}, "0.25", "$"),
        ShippedPreset(_("Hong Kong 五一"), {}, "0.50", "$"),
        ShippedPreset(_("Hong Kong 一二蚊"), {}, "1", "$"),
    )

    minimum: shares.Minimum = 3
    limit: shares.Limit = 8
    discard: shares.Discard = "shooter"
    scale: Annotated[
        Literal["half_spicy", "full_spicy", "banded", "custom"],
        About(
            SCALE_LABEL,
            SCALE_HELP,
            choices={
                "half_spicy": _("Half spicy (半辣上)"),
                "full_spicy": _("Full spicy (辣辣上)"),
                "banded": _("In bands"),
            }
            | CUSTOM,
        ),
    ] = "half_spicy"
    false_win: Annotated[
        Literal["share", "whole"],
        About(
            _("False win (詐糊)"),
            _("What the offender pays each other player."),
            SPECIAL,
            {"share": _("One share at the limit"), "whole": _("A whole self-draw at the limit")},
        ),
    ] = "share"
    deal: AfterWin = "stays_on_win"
    deal_after_draw: AfterDraw = "stays"

    def worth(self, value: int) -> Phrase:
        return _("{value} faan", value=value)

    def false_win_share(self) -> int:
        return super().false_win_share() * (3 if self.false_win == "whole" else 1)
