"""Malaysia and Singapore, four players.

A hand is counted in tai, and a table turns tai into shares. Kongs and matching bonus tiles are paid
at once, in the middle of a round.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import StrictBool

from scoring.deal import AfterDraw, AfterWin, Deal
from scoring.declarations import BONUSES, SPECIAL, About, Points
from scoring.events import Bonus, Event, Kong, WinningHand
from scoring.hands import singapore
from scoring.payouts import Names, Payout, each_pays, one_pays, pay_kong
from scoring.prompts import FEEDER, Instant, Option, Query
from scoring.ruleset import ShippedPreset
from scoring.rulesets import shares
from scoring.rulesets.bonus_tiles import bonus_queries
from scoring.rulesets.scales import CUSTOM, SCALE_HELP, SCALE_LABEL, ScaleRuleset, big_is_double
from scoring.rulesets.shares import Shares
from scoring.words import Phrase, _

_THREE_SIX = zip(
    (1, 2, 3, 5, 10, 20, 39, 77, 154, 308), (2, 3, 5, 10, 20, 39, 77, 154, 308, 615), strict=True
)
_SHOOTER = {"discard": "shooter", "shooter_pays_kong": True, "open_kong": 2, "concealed_kong": 4}
_PAIRS = ("animal_pair", "flower_pair")

OPEN_KONG, CONCEALED_KONG = _("Open kong"), _("Concealed kong")
ANIMAL_PAIR, FLOWER_PAIR = _("Animal pair"), _("Own flowers")
FOUR_ANIMALS, FOUR_FLOWERS = _("Four animals"), _("Four flowers")
FROM_THE_DEAL = _("The same pair, held from the deal.")


def _bonus(label: Phrase, help_text: Phrase) -> About:
    return About(label, help_text, BONUSES, only_with=("instant_bonuses", True))


class Malaysia4p(ScaleRuleset):
    code = "malaysia_4p"
    title = _("Malaysia / Singapore")
    tagline = _("4 players · tai, animals, flowers")
    emblem = "cat"
    counter = singapore.COUNTER
    picks = singapore.PICKS
    our_defaults = frozenset(["limit_hand", "dealer_double", "deal_after_draw"])
    scales = {
        "doubling": big_is_double([2**step for step in range(shares.HIGHEST_LIMIT)], 1),
        "three_six": {tai: Shares(*row) for tai, row in enumerate(_THREE_SIX, 1)},
    }
    presets = (
        ShippedPreset(_("Malaysia standard")),
        ShippedPreset(_("Singapore 10/20 cents"), {}, "0.10", "$"),
        ShippedPreset(_("Singapore 20/40 cents"), {}, "0.20", "$"),
        ShippedPreset(_("Singapore 50c/$1"), {}, "0.50", "$"),
        ShippedPreset(_("Singapore $1/$2"), {}, "1", "$"),
        ShippedPreset(_("Singapore shooter"), _SHOOTER, "1", "$"),
        ShippedPreset(_("Singapore 3/6"), {"scale": "three_six"}, "1", "$"),
        ShippedPreset(_("Singapore 3/6 half"), {"scale": "three_six"}, "0.50", "$"),
    )

    minimum: shares.Minimum = 1
    limit: shares.Limit = 5
    discard: shares.Discard = "shared"
    scale: Annotated[
        Literal["doubling", "three_six", "custom"],
        About(
            SCALE_LABEL,
            SCALE_HELP,
            choices={"doubling": _("Doubling"), "three_six": _("3/6")} | CUSTOM,
        ),
    ] = "doubling"
    unit_name: shares.UnitName = "tai"
    limit_hand: Annotated[
        Literal["normal", "double", "as_self_draw"],
        About(
            shares.LIMIT_HAND_LABEL,
            shares.LIMIT_HAND_HELP,
            SPECIAL,
            shares.LIMIT_HAND_CHOICES | {"as_self_draw": _("Pay as a self-draw")},
        ),
    ] = "normal"
    instant_bonuses: Annotated[
        StrictBool,
        About(
            _("Pay instant bonuses"),
            _("Each other player pays at once, and it stands if the round is drawn."),
            BONUSES,
        ),
    ] = True
    open_kong: Annotated[Points, _bonus(OPEN_KONG, _("From a discard, or added to a pung."))] = 1
    concealed_kong: Annotated[Points, _bonus(CONCEALED_KONG, _("All four tiles drawn."))] = 2
    shooter_pays_kong: Annotated[
        StrictBool,
        _bonus(_("Shooter pays for a kong"), _("Whoever fed a kong pays all three shares of it.")),
    ] = False
    animal_pair: Annotated[
        Points, _bonus(ANIMAL_PAIR, _("Cat and rat, or rooster and centipede."))
    ] = 2
    animal_pair_dealt: Annotated[Points, _bonus(_("Animal pair, dealt"), FROM_THE_DEAL)] = 4
    flower_pair: Annotated[
        Points, _bonus(FLOWER_PAIR, _("The flower and the season of one's own seat."))
    ] = 2
    flower_pair_dealt: Annotated[Points, _bonus(_("Own flowers, dealt"), FROM_THE_DEAL)] = 4
    four_animals: Annotated[Points, _bonus(FOUR_ANIMALS, _("On top of the two pairs."))] = 4
    four_flowers: Annotated[
        Points, _bonus(FOUR_FLOWERS, _("All four flowers, or all four seasons."))
    ] = 4
    deal: AfterWin = "stays_on_win"
    deal_after_draw: AfterDraw = "passes_after_kong"

    def worth(self, value: int) -> Phrase:
        return shares.in_unit(self.unit_name, value)

    def hand_shares(self, hand: WinningHand) -> Shares:
        usual = super().hand_shares(hand)
        if not hand.limit_hand or self.limit_hand == "normal":
            return usual
        if self.limit_hand == "double":
            return usual.doubled(_("A limit hand pays double."))
        return Shares(usual.big, usual.big, (_("A limit hand pays as a self-draw."),))

    def win_options(self) -> list[Option]:
        return [*super().win_options(), shares.LIMIT_HAND]

    def instants(self) -> list[Instant]:
        if not self.instant_bonuses:
            return []
        open_kongs = [Instant("kong", "discard", OPEN_KONG, self.open_kong, covers=("added",))]
        if self.shooter_pays_kong:
            open_kongs = [
                Instant("kong", "discard", _("Kong from a discard"), self.open_kong),
                Instant("kong", "added", _("Added kong"), self.open_kong),
            ]
        return [
            *open_kongs,
            Instant("kong", "concealed", CONCEALED_KONG, self.concealed_kong),
            Instant("bonus", "animal_pair", ANIMAL_PAIR, self.animal_pair),
            Instant("bonus", "flower_pair", FLOWER_PAIR, self.flower_pair),
            Instant("bonus", "four_animals", FOUR_ANIMALS, self.four_animals),
            Instant("bonus", "four_flowers", FOUR_FLOWERS, self.four_flowers),
        ]

    def instant_options(self) -> list[Option]:
        alone = _("Only this player pays, and pays once.")
        return [
            replace(FEEDER, asked=self.shooter_pays_kong),
            Option("dealt", "flag", _("Held from the deal"), rows=_PAIRS),
            Option("only_from", "player", _("From one player"), alone, rows=_PAIRS),
        ]

    def pay_instant(self, event: Kong | Bonus, deal: Deal, names: Names) -> Payout:
        if isinstance(event, Kong):
            share = self.concealed_kong if event.kind == "concealed" else self.open_kong
            return pay_kong(event, share, deal, names, feeder_pays=self.shooter_pays_kong)
        points: int = getattr(self, f"{event.kind}_dealt" if event.dealt else event.kind)
        points += event.pairs * self.animal_pair
        if event.only_from is not None:
            return one_pays(event.only_from, event.player, points, "bonus", names)
        return each_pays(deal, event.player, points, "bonus", names)

    def queries(self, event: Event, earlier: Sequence[Event], names: Names) -> list[Query]:
        if not isinstance(event, Bonus):
            return super().queries(event, earlier, names)
        return bonus_queries(event, earlier, names, pairs_pay=self.animal_pair > 0)
