"""Any game in which losers pay winners. The players work out each round, and the pad adds up."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import StrictBool

from scoring.deal import AfterDraw, AfterWin, Deal, passed
from scoring.declarations import DEAL, About
from scoring.events import Event, Scores, Win
from scoring.payouts import Names, Payout, in_points
from scoring.ruleset import Ruleset, ShippedPreset
from scoring.words import Phrase, _


class ScorePad(Ruleset):
    code = "score_pad"
    title = _("Any other game")
    tagline = _("A score pad that adds up")
    chairs = (4, 2, 3, 5, 6, 7, 8)
    has_wins = False
    has_winds = False
    presets = (ShippedPreset(_("Score pad")),)

    show_dealer: Annotated[
        StrictBool,
        About(
            _("Show the dealer"),
            _("The deal moves on to the next seat, unless the dealer gained in the round."),
            DEAL,
        ),
    ] = False
    # House rules in other games. Here they are fixed, and `next_deal` applies them to figures.
    deal: ClassVar[AfterWin] = "stays_on_win"  # type: ignore[misc]
    deal_after_draw: ClassVar[AfterDraw] = "passes"  # type: ignore[misc]

    @property
    def has_dealer(self) -> bool:
        return self.show_dealer

    def summary(self) -> Phrase:
        if self.show_dealer:
            return _("Enter each player's gain or loss. The deal moves on unless the dealer gains.")
        return _("Enter each player's gain or loss. No dealer is shown.")

    def next_deal(self, deal: Deal, events: Sequence[Event]) -> Deal:
        result = events[-1]
        gained = isinstance(result, Scores) and result.points.get(deal.dealer, 0) > 0
        return passed(deal, wind_moves=False) if self.show_dealer and not gained else deal

    def values(self) -> Sequence[int]:
        return ()

    def worth(self, value: int) -> Phrase:
        return in_points(value)

    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout:
        raise NotImplementedError
