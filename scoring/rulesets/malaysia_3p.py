"""Malaysia, three players, with fei.

It is played with one suit, the honours, and jokers called fei. A hand is counted in fan, and one
that passes the limit may burst, which doubles it. Players also pay each other for the fei that they
hold when a round ends.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from scoring.deal import AfterDraw, AfterWin, Deal
from scoring.declarations import BONUSES, SPECIAL, About, Points
from scoring.errors import RuleError
from scoring.events import Bonus, Draw, Kong, Win, WinningHand
from scoring.hands import malaysia_3p
from scoring.hands.counter import HandRules
from scoring.hands.tiles import MOST_FEI
from scoring.payouts import Names, Payout, compare, in_points
from scoring.prompts import FEEDER, Instant, Option
from scoring.ruleset import ShippedPreset
from scoring.rulesets import shares
from scoring.rulesets.kong_units import KONG, kong_rows, pay_by_unit
from scoring.rulesets.shares import Shares
from scoring.words import Phrase, _

# Fan come easily with three players, and no stake table sets an end.
HIGHEST_LIMIT = 40


class Malaysia3p(shares.SharesRuleset):
    code = "malaysia_3p"
    title = _("Malaysia, 3 players")
    tagline = _("Fan and fei")
    emblem = "j"
    chairs = (3,)
    counter = malaysia_3p.COUNTER
    picks = malaysia_3p.PICKS
    instants_title = KONG
    our_defaults = frozenset(["limit_hand", "dealer_double"])
    presets = (ShippedPreset(_("Malaysia 3-player")),)

    minimum: Annotated[shares.Minimum, Field(le=HIGHEST_LIMIT)] = 5
    limit: Annotated[shares.Limit, Field(le=HIGHEST_LIMIT)] = 10
    discard: shares.Discard = "shared"
    per_fan: Annotated[
        Points, About(_("Points per fan"), _("The small share grows by this with each fan."))
    ] = 20
    flat: Annotated[
        Points, About(_("Flat amount"), _("Added to the small share. The big share is twice that."))
    ] = 0
    unit_name: shares.UnitName = "fan"
    limit_hand: Annotated[
        Literal["normal", "double"],
        About(shares.LIMIT_HAND_LABEL, shares.LIMIT_HAND_HELP, SPECIAL, shares.LIMIT_HAND_CHOICES),
    ] = "normal"
    burst: Annotated[
        Literal["off", "at_limit", "above_limit"],
        About(
            _("Burst (爆)"),
            _("A hand this big pays double. No hand doubles twice."),
            SPECIAL,
            {"off": _("Off"), "at_limit": _("At the limit"), "above_limit": _("Above the limit")},
        ),
    ] = "off"
    fei: Annotated[
        Points,
        About(
            _("Fei"),
            _("Whoever ends a round with fewer pays this for each fei of difference. 0 is off."),
            BONUSES,
        ),
    ] = 50
    fei_tiles: Annotated[
        StrictInt,
        Field(ge=0, le=MOST_FEI),
        About(
            _("Fei in the set"),
            _("The most fei that one hand can hold, or one round can log."),
            BONUSES,
        ),
    ] = 4
    kong: Annotated[
        Points,
        About(
            KONG,
            _("One share from each; double if concealed; the discarder pays all. 0 is off."),
            BONUSES,
        ),
    ] = 0
    losers_compare: Annotated[
        Points,
        About(
            _("Losers compare"),
            _("The loser with less pays the other this for each fan of difference. 0 is off."),
            SPECIAL,
        ),
    ] = 0
    deal: AfterWin = "winner_deals"
    deal_after_draw: AfterDraw = "stays"

    def worth(self, value: int) -> Phrase:
        return shares.in_unit(self.unit_name, value)

    def values(self) -> Sequence[int]:
        return range(self.minimum, self.limit + (2 if self.burst == "above_limit" else 1))

    def shares(self, value: int) -> Shares:
        small = self.flat + self.per_fan * value
        return Shares(small, 2 * small)

    def hand_shares(self, hand: WinningHand) -> Shares:
        usual = super().hand_shares(hand)
        if hand.limit_hand and self.limit_hand == "double":
            return usual.doubled(_("A limit hand pays double."))
        if self._bursts(hand):
            return usual.doubled(_("The hand bursts the limit and pays double."))
        return usual

    def _bursts(self, hand: WinningHand) -> bool:
        if self.burst == "at_limit":
            return self.value_of(hand) == self.limit
        return self.burst == "above_limit" and (hand.value or 0) > self.limit

    def hand_rules(self) -> HandRules:
        return replace(super().hand_rules(), fei_tiles=self.fei_tiles)

    def win_options(self) -> list[Option]:
        losers = Option(
            "loser_fan",
            "counts",
            _("Losers' hands"),
            required=True,
            numbers=sorted({0, *range(self.minimum, self.limit + 1)}),
            none_label=_("Both under the minimum"),
        )
        compared = [losers] if self.losers_compare else []
        return [*self._fei_options(), *compared, *super().win_options(), shares.LIMIT_HAND]

    def draw_options(self) -> list[Option]:
        return [*self._fei_options(), *super().draw_options()]

    def _fei_options(self) -> list[Option]:
        fei = Option(
            "fei",
            "counts",
            _("Fei"),
            required=True,
            numbers=range(self.fei_tiles + 1),
            winner_too=True,
            none_label=_("No fei"),
        )
        return [fei] if self.fei else []

    def instants(self) -> list[Instant]:
        return kong_rows(self.kong) if self.kong else []

    def instant_options(self) -> list[Option]:
        return [FEEDER]

    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout:
        hand = super().pay_win(win, deal, names)
        return hand.plus(self._pay_fei(win, deal)).plus(self._compare_losers(win, deal))

    def pay_draw(self, draw: Draw, deal: Deal, names: Names) -> Payout:
        return super().pay_draw(draw, deal, names).plus(self._pay_fei(draw, deal))

    def pay_instant(self, event: Kong | Bonus, deal: Deal, names: Names) -> Payout:
        return pay_by_unit(event, self.kong, deal, names)

    def _pay_fei(self, event: Win | Draw, deal: Deal) -> Payout:
        if sum(event.fei.values()) > self.fei_tiles:
            raise RuleError(_("There are only {most} fei in the set.", most=self.fei_tiles), "fei")
        held = {player: event.fei.get(player, 0) for player in deal.seats}
        why = _("Each fei of difference is {points}.", points=in_points(self.fei))
        return compare(held, self.fei, "fei", why)

    def _compare_losers(self, win: Win, deal: Deal) -> Payout:
        if win.winner in win.loser_fan:
            raise RuleError(_("Only the losers compare their hands."), "loser_fan")
        if self.value_of(win) == self.limit:
            return Payout()
        given = {loser: win.loser_fan.get(loser, 0) for loser in deal.others(win.winner)}
        fan = {loser: min(n, self.limit) if n >= self.minimum else 0 for loser, n in given.items()}
        why = _(
            "Between the losers, {worth} of difference is {points}.",
            worth=self.worth(1),
            points=in_points(self.losers_compare),
        )
        return compare(fan, self.losers_compare, "loser_fan", why)
