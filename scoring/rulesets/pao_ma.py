"""跑馬仔: no patterns count, only kongs, the win and the horses hit.

Every winning hand is worth the same. The winner then turns over a few unused tiles, the horses, and
is paid more for each that belongs to their seat.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from scoring import limits
from scoring.deal import AfterDraw, AfterWin, Deal
from scoring.declarations import BONUSES, COUNTING, SPECIAL, About, MultipleWinners, Points
from scoring.errors import RuleError
from scoring.events import Bonus, Draw, Event, Kong, Win, WinningHand
from scoring.hands import horses
from scoring.hands.counter import HandRules
from scoring.payouts import Names, Payout, in_points, one_pays, pay
from scoring.prompts import (
    DISCARD,
    FEEDER,
    Answer,
    Instant,
    Option,
    Query,
    several_winners,
)
from scoring.ruleset import Ruleset, ShippedPreset
from scoring.rulesets.kong_units import KONG, kong_rows, pay_by_unit
from scoring.words import Phrase, _, ngettext

LIABLE_HORSES = {
    "liable": _("The liable player pays the horses too."),
    "each": _("Each loser pays their own horses."),
    "none": _("Horses do not count."),
}
ROBBED_SHARES = {"all": _("Everyone's share"), "one": _("One share")}


class PaoMa(Ruleset):
    code = "pao_ma"
    title = _("跑馬仔")
    tagline = _("Kongs and horses")
    emblem = "5p"
    chairs = (4, 3)
    counter = horses.COUNTER
    pickers = ("horses",)
    value_key = "horses"
    instants_title = KONG
    our_defaults = frozenset(
        ["horses_drawn", "liable_horses", "robbed_kong_shares", "robbed_kong_horses"]
    )
    presets = (
        ShippedPreset(_("跑馬仔 5/10")),
        ShippedPreset(_("跑馬仔 10/20"), {"kong": 10, "win": 20, "horse": 20}),
        ShippedPreset(
            _("《開心三決一》"), {"horses_on_discard": True, "kongs_on_draw": "cancelled"}
        ),
    )

    kong: Annotated[
        Points,
        About(
            _("Kong (G)"), _("One share from each; double if concealed; the discarder pays all.")
        ),
    ] = 5
    win: Annotated[
        Points, About(_("Win (W)"), _("From each loser on a self-draw, or from the discarder."))
    ] = 10
    horse: Annotated[Points, About(_("Horse (H)"), _("Added to a share for each horse hit."))] = 10
    horses_drawn: Annotated[
        StrictInt,
        Field(ge=0, le=limits.HORSES),
        About(_("Horses drawn"), _("How many the winner draws. More hits can still be entered.")),
    ] = 4
    horses_on_discard: Annotated[
        StrictBool, About(_("Horses on a discard"), _("The discarder pays for horses too."))
    ] = False
    kongs_on_draw: Annotated[
        Literal["kept", "cancelled"],
        About(
            _("Kongs in a drawn round"),
            _("Whether a draw gives back that round's kong payments."),
            BONUSES,
            {"kept": _("Kept"), "cancelled": _("Cancelled")},
        ),
    ] = "kept"
    liable_horses: Annotated[
        Literal["liable", "each", "none"],
        About(
            _("Horses under 包自摸"),
            _("Who pays for the horses when one player is liable for a self-draw."),
            SPECIAL,
            {"liable": _("The liable player"), "each": _("Each loser"), "none": _("Nobody")},
        ),
    ] = "liable"
    robbed_kong_shares: Annotated[
        Literal["all", "one"],
        About(
            _("Robbed kong (搶槓)"),
            _("What the player who tried the kong pays."),
            SPECIAL,
            ROBBED_SHARES,
        ),
    ] = "all"
    robbed_kong_horses: Annotated[
        StrictBool,
        About(_("Horses on a robbed kong"), _("Each share includes the horses hit."), SPECIAL),
    ] = False
    multiple_winners: MultipleWinners = False
    horse_table: Annotated[
        Literal["shared_dragons", "split_dragons"],
        About(
            _("Dragons as horses"),
            _("Which seats a dragon hits for."),
            COUNTING,
            {
                "shared_dragons": _("Any seat but East"),
                "split_dragons": _("中 South, 發 West, 白 North"),
            },
        ),
    ] = "shared_dragons"
    deal: AfterWin = "winner_deals"
    deal_after_draw: AfterDraw = "stays"

    def summary(self) -> Phrase:
        return _(
            "Kong {kong}, win {win}, horse {horse}.", kong=self.kong, win=self.win, horse=self.horse
        )

    def label(self) -> Phrase:
        stakes = _("G {kong} · W {win} · H {horse}", kong=self.kong, win=self.win, horse=self.horse)
        return _("{game} · {stakes}", game=self.title, stakes=stakes)

    def values(self) -> Sequence[int]:
        return range(self.horses_drawn + 1)

    def discard_values(self) -> Sequence[int]:
        return self.values() if self.horses_on_discard or self.robbed_kong_horses else [0]

    def worth(self, value: int) -> Phrase:
        return ngettext("{count} horse", "{count} horses", value)

    def hand_words(self, hand: WinningHand, *, self_drawn: bool) -> Phrase | None:
        counted = self_drawn or len(self.discard_values()) > 1 or hand.horses
        return self.worth(hand.horses) if counted else None

    def hand_rules(self) -> HandRules:
        return HandRules(horse_table=self.horse_table)

    def win_options(self) -> list[Option]:
        horses = _("Horses count.") if self.robbed_kong_horses else LIABLE_HORSES["none"]
        robbed = (
            _(
                "Whoever tried the kong is the discarder, and pays every share. {horses}",
                horses=horses,
            )
            if self.robbed_kong_shares == "all"
            else _(
                "Whoever tried the kong is the discarder, and pays one share. {horses}",
                horses=horses,
            )
        )
        # It may be shown beside a robbed kong, which has its own shares and its own horses.
        also = _("The discarder pays each winner as if that player had won alone.")
        liable = _(
            "For a self-draw, the liable player pays everyone's share of the win. {horses} "
            "For a discard, they pay in the discarder's place.",
            horses=LIABLE_HORSES[self.liable_horses],
        )
        return [
            Option("liable", "player", _("Liable (包自摸, 槓上食糊)"), liable),
            Option("robbed_kong", "flag", _("Robbed kong (搶槓)"), robbed, rows=(DISCARD,)),
            *([several_winners(also)] if self.multiple_winners else []),
        ]

    def instants(self) -> list[Instant]:
        return kong_rows(self.kong)

    def instant_options(self) -> list[Option]:
        return [FEEDER]

    def pay_instant(self, event: Kong | Bonus, deal: Deal, names: Names) -> Payout:
        return pay_by_unit(event, self.kong, deal, names)

    def voids(self, event: Event, closing: Event) -> bool:
        drawn = isinstance(closing, Draw)
        return drawn and isinstance(event, Kong) and self.kongs_on_draw == "cancelled"

    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout:
        if win.discarder is None:
            return self._pay_self_draw(win, deal, names)
        payer = win.discarder if win.liable is None else win.liable
        all_shares = win.robbed_kong and self.robbed_kong_shares == "all"
        count = len(deal.seats) - 1 if all_shares else 1
        payment = Payout()
        for hand in win.hands:
            share, why = self._share(self._horses_off_a_discard(hand, win))
            paid = one_pays(payer, hand.winner, count * share, "win", names)
            payment = payment.plus(Payout((), (why,))).plus(paid)
        return payment

    def _horses_off_a_discard(self, hand: WinningHand, win: Win) -> int:
        counted = self.robbed_kong_horses if win.robbed_kong else self.horses_on_discard
        if hand.horses and not counted:
            raise RuleError(_("At this table, horses do not count for this kind of win."), "horses")
        return hand.horses

    def _share(self, hits: int) -> tuple[int, Phrase]:
        share = self.win + self.horse * hits
        if not hits:
            return share, _("A share is the win, {points}.", points=in_points(share))
        why = _(
            "A share is {win} + {hits} × {horse} = {share}.",
            win=self.win,
            hits=hits,
            horse=self.horse,
            share=share,
        )
        return share, why

    def _pay_self_draw(self, win: Win, deal: Deal, names: Names) -> Payout:
        losers = deal.others(win.winner)
        share, why = self._share(win.horses)
        if win.liable is None:
            return pay(
                dict.fromkeys(losers, share), win.winner, "win", why, _("Each loser pays one.")
            )
        own = self.horse * win.horses if self.liable_horses == "each" else 0
        covered = share if self.liable_horses == "liable" else self.win
        owed = dict.fromkeys(losers, own) | {win.liable: own + covered * len(losers)}
        liable = _("{name} pays for everyone.", name=names[win.liable])
        return pay(owed, win.winner, "win", why, liable, LIABLE_HORSES[self.liable_horses])

    def queries(self, event: Event, earlier: Sequence[Event], names: Names) -> list[Query]:
        if not (isinstance(event, Win) and event.robbed_kong):
            return super().queries(event, earlier, names)
        # Only a tile that is being added to a pung can be robbed.
        added = [
            (place, kong.player)
            for place, kong in enumerate(earlier)
            if isinstance(kong, Kong) and (kong.kind, kong.player) == ("added", event.discarder)
        ]
        if not added:
            return []
        place, player = added[-1]
        text = _("A robbed kong earns nothing, and {name}'s is logged.", name=names[player])
        remove = Answer("remove", _("Remove that kong"), remove=place)
        return [Query("robbed", text, (remove, Answer("keep", _("That was another kong"))))]
