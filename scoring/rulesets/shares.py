"""What the games share in which a hand's value gives a small and a big share.

Every loser pays the big share for a self-draw. For a win on a discard, the discarder pays the big
share and the others the small one, unless the table makes the discarder pay for all.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, StrictBool, StrictInt, field_validator, model_validator

from scoring.deal import Deal
from scoring.declarations import COUNTING, SPECIAL, About
from scoring.errors import RuleError
from scoring.events import Win, WinningHand
from scoring.hands.counter import HandRules
from scoring.payouts import Names, Payout, in_points, pay
from scoring.prompts import Option
from scoring.ruleset import Ruleset
from scoring.words import Phrase, _

HIGHEST_LIMIT = 13

Minimum = Annotated[
    StrictInt,
    Field(ge=0, le=HIGHEST_LIMIT),
    About(_("Minimum"), _("The least that a hand must be worth to win.")),
]
Limit = Annotated[
    StrictInt,
    Field(ge=0, le=HIGHEST_LIMIT),
    About(_("Limit"), _("A hand worth more than this pays the same as this.")),
]
Discard = Annotated[
    Literal["shared", "shooter"],
    About(
        _("Who pays on a discard"),
        _("The winner gets the same either way."),
        choices={"shared": _("Everyone pays (半銃)"), "shooter": _("Shooter pays all (全銃)")},
    ),
]
DealerDouble = Annotated[
    StrictBool,
    About(
        _("Dealer double"),
        _("In a win, the dealer pays and receives double."),
        SPECIAL,
        for_dealer=True,
    ),
]
UnitName = Annotated[
    Literal["tai", "fan"],
    About(
        _("Hands are counted in"),
        _("This changes only the wording."),
        choices={"tai": _("Tai"), "fan": _("Fan")},
    ),
]
Patterns = Annotated[
    dict[str, Annotated[StrictInt, Field(ge=0, le=99)]],
    Field(validate_default=True),
    About(
        _("Pattern values"),
        _("What each pattern is worth when a hand is counted from its tiles. 0 turns it off."),
        COUNTING,
        kind="patterns",
    ),
]
LIMIT_HAND_LABEL = _("Limit hands")
LIMIT_HAND_HELP = _("Special hands such as thirteen wonders. Adding up to the limit is not one.")
LIMIT_HAND_CHOICES = {"normal": _("Pay the limit"), "double": _("Pay double the limit")}
LIMIT_HAND = Option("limit_hand", "flag", _("Limit hand"), LIMIT_HAND_HELP)


def in_unit(unit: UnitName, value: int) -> Phrase:
    return _("{value} tai", value=value) if unit == "tai" else _("{value} fan", value=value)


class Shares(NamedTuple):
    small: int
    big: int
    why: tuple[Phrase, ...] = ()

    def doubled(self, why: Phrase) -> "Shares":
        return Shares(self.small * 2, self.big * 2, (why,))


class SharesRuleset(Ruleset):
    pickers = ("tiles", "patterns")

    minimum: Minimum
    limit: Limit
    discard: Discard
    dealer_double: DealerDouble = False
    patterns: Patterns = {}

    @field_validator("patterns")
    @classmethod
    def _every_pattern(cls, given: dict[str, int]) -> dict[str, int]:
        """Written out in full, so that a later change of default cannot reach a session."""
        for code in given:
            if code not in cls.counter.patterns:
                raise RuleError(_("This game has no pattern “{code}”.", code=code[:40]))
        return {code: pattern.value for code, pattern in cls.counter.patterns.items()} | given

    @model_validator(mode="after")
    def _minimum_within_limit(self) -> Self:
        if self.minimum > self.limit:
            raise RuleError(_("The minimum cannot be above the limit."), "minimum")
        return self

    @abstractmethod
    def shares(self, value: int) -> Shares:
        """The shares of a value between the minimum and the limit."""

    def hand_shares(self, hand: WinningHand) -> Shares:
        return self.shares(self.value_of(hand))

    def self_draw_extra(self) -> int:
        return 0

    def summary(self) -> Phrase:
        limit = self.worth(self.limit)
        if self.discard == "shooter":
            return _("{minimum} to {limit}, shooter pays all.", minimum=self.minimum, limit=limit)
        return _("{minimum} to {limit}, everyone pays.", minimum=self.minimum, limit=limit)

    def values(self) -> Sequence[int]:
        return range(self.minimum, self.limit + 1)

    def last_means_more(self) -> bool:
        return True

    def value_of(self, hand: WinningHand) -> int:
        return self.limit if hand.limit_hand else min(hand.value or 0, self.limit)

    def stake_table(self) -> Mapping[int, Sequence[int]]:
        return {value: self.shares(value)[:2] for value in range(self.minimum, self.limit + 1)}

    def hand_rules(self) -> HandRules:
        return HandRules(limit=self.limit, patterns=self.patterns)

    def win_options(self) -> list[Option]:
        help_text = _("The liable player pays all the shares, and nobody else pays.")
        return [Option("liable", "player", _("Bao"), help_text)]

    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout:
        if win.also and win.liable is not None:
            raise RuleError(_("Nobody can be liable when there are several winners."), "liable")
        payment = Payout()
        for hand in win.hands:
            payment = payment.plus(self._pay_hand(hand, win, deal, names))
        return payment

    def _pay_hand(self, hand: WinningHand, win: Win, deal: Deal, names: Names) -> Payout:
        if self.value_of(hand) < self.minimum:
            cause = _("A win needs at least {minimum}.", minimum=self.worth(self.minimum))
            raise RuleError(cause, "value" if hand is win else "also")
        small, big, special = self.hand_shares(hand)
        owed = {
            loser: big if win.discarder in (None, loser) else small
            for loser in deal.others(hand.winner)
        }
        payer = self._pays_for_all(win)
        why = list(special)
        if payer is None:
            why.append(self._explain(hand, win, Shares(small, big), names))
        if self.dealer_double:
            owed = {
                loser: share * 2 if deal.dealer in (loser, hand.winner) else share
                for loser, share in owed.items()
            }
            why.append(_("As dealer, {name} counts double.", name=names[deal.dealer]))
        if win.discarder is None and (extra := self.self_draw_extra()):
            owed = {loser: share + extra for loser, share in owed.items()}
            why.append(_("A self-draw adds {points} from each.", points=in_points(extra)))
        if payer is not None:
            for_all = _(
                "For {worth}, {payer} pays {winner} everyone's share: {shares} = {points}.",
                worth=self.worth(self.value_of(hand)),
                payer=names[payer],
                winner=names[hand.winner],
                shares=" + ".join(map(str, sorted(owed.values(), reverse=True))),
                points=in_points(sum(owed.values())),
            )
            owed, why = {payer: sum(owed.values())}, [for_all, *why]
        return pay(owed, hand.winner, "win", *why)

    def _pays_for_all(self, win: Win) -> int | None:
        if win.liable is not None:
            return win.liable
        return win.discarder if win.also or self.discard == "shooter" else None

    def _explain(self, hand: WinningHand, win: Win, shares: Shares, names: Names) -> Phrase:
        worth, big = self.worth(self.value_of(hand)), in_points(shares.big)
        if win.discarder is None:
            return _("{worth} self-drawn is {big} from each.", worth=worth, big=big)
        return _(
            "{worth} is {big} from {name}, who discarded, and {small} from each other loser.",
            worth=worth,
            big=big,
            name=names[win.discarder],
            small=shares.small,
        )
