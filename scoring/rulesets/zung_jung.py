"""中庸麻雀: Alan Kwan's Zung Jung, version 3.3.

It was designed for tournaments. Patterns are worth points that simply add up, and the winner
collects three times the sum, however the hand was won.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import StrictBool

from scoring.deal import AfterDraw, AfterWin, Deal
from scoring.declarations import COUNTING, About
from scoring.errors import RuleError
from scoring.events import Win
from scoring.hands import zung_jung, zung_jung_picks
from scoring.hands.counter import HandRules
from scoring.payouts import Names, Payout, in_points, pay
from scoring.prompts import DISCARD, Option
from scoring.ruleset import Ruleset, ShippedPreset
from scoring.words import Phrase, _

# Above this, the other losers pay no more and the responsible player pays the rest.
SPLIT = 25
VALUES = (1, *range(5, 321, 5), 400, 480)
MOST_WITH_BONUS_TILES = 520


class ZungJung(Ruleset):
    code = "zung_jung"
    title = _("Zung Jung")
    tagline = _("44 patterns")
    emblem = "7z"
    counter = zung_jung.COUNTER
    picks = zung_jung_picks.PICKS
    pickers = ("patterns", "tiles")
    presets = (ShippedPreset(_("Zung Jung standard")),)

    minimum: Annotated[
        Literal[1, 5],
        About(
            _("Minimum"),
            _("Whether a hand with no pattern may win."),
            choices={1: _("A chicken hand wins"), 5: _("5 points")},
        ),
    ] = 1
    payoff: Annotated[
        Literal["standard", "uniform"],
        About(
            _("Who pays on a discard"),
            _("The winner always gets three times the hand's value."),
            choices={
                "standard": _("Above 25, the discarder pays the rest"),
                "uniform": _("Everyone pays the same"),
            },
        ),
    ] = "standard"
    bonus_tiles: Annotated[
        StrictBool,
        About(
            _("Flowers and seasons"),
            _("4 for your own, 2 for any other and 10 more for a full set, on top of the limit."),
            COUNTING,
        ),
    ] = False
    deal: AfterWin = "always_passes"
    deal_after_draw: AfterDraw = "passes"

    def summary(self) -> Phrase:
        if self.payoff == "uniform":
            return _("From {minimum}; every loser pays the same.", minimum=in_points(self.minimum))
        return _(
            "From {minimum}; above 25, the discarder pays the rest.",
            minimum=in_points(self.minimum),
        )

    def values(self) -> Sequence[int]:
        return [value for value in VALUES if value >= self.minimum]

    def worth(self, value: int) -> Phrase:
        return in_points(value)

    def hand_rules(self) -> HandRules:
        return HandRules(bonus_tiles=self.bonus_tiles)

    def win_options(self) -> list[Option]:
        responsible = Option(
            "responsible",
            "player",
            _("Same-turn immunity"),
            _(
                "Since the winner's last discard, who threw this tile first? They pay in the "
                "discarder's place. If it was the winner, nobody does."
            ),
            rows=(DISCARD,),
            above=SPLIT,
            asked=self.payoff == "standard",
            others={"nobody": _("Nobody")},
        )
        return [responsible]

    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout:
        value, losers = self._checked(self.value_of(win)), deal.others(win.winner)
        responsible = win.discarder if win.responsible is None else win.responsible
        if not isinstance(responsible, int) or value <= SPLIT or self.payoff == "uniform":
            why = _("Each loser pays the hand's value, {points}.", points=in_points(value))
            return pay(dict.fromkeys(losers, value), win.winner, "win", why)
        owed = dict.fromkeys(losers, SPLIT) | {responsible: 3 * value - 2 * SPLIT}
        why = _(
            "The win brings 3 × {value}. The others pay 25 each, and {name} pays the rest.",
            value=value,
            name=names[responsible],
        )
        return pay(owed, win.winner, "win", why)

    def _checked(self, value: int) -> int:
        if value < self.minimum:
            raise RuleError(
                _("A win needs at least {minimum}.", minimum=in_points(self.minimum)), "value"
            )
        if self.bonus_tiles and value > MOST_WITH_BONUS_TILES:
            raise RuleError(_("This must be at most {le}.", le=MOST_WITH_BONUS_TILES), "value")
        if not self.bonus_tiles and value not in VALUES:
            raise RuleError(_("A hand is worth 1, a multiple of 5 up to 320, 400 or 480."), "value")
        return value
