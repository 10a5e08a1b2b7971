"""What every game provides. An instance is one game under one set of house rules."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from scoring.deal import AfterDraw, AfterWin, Deal, deal_after
from scoring.declarations import declarations
from scoring.errors import RuleError
from scoring.events import Bonus, Draw, Event, FalseWin, Kong, Win, WinningHand
from scoring.hands.counter import Counted, Counter, HandRules
from scoring.hands.picks import Picks
from scoring.payouts import Names, Payout
from scoring.prompts import AFTER_KONG, Instant, Option, Query, doubt
from scoring.validation import Record
from scoring.words import Phrase, _

SETS_IN_A_HAND = 4


class ShippedPreset(NamedTuple):
    """Stakes that people really play, shipped as a preset. A new English name ships a new one."""

    name: Phrase
    rules: Mapping[str, object] = {}
    base: str = "1"
    currency: str = ""


class Ruleset(Record):
    """Fields are the house rules. Only `values`, `worth`, `summary` and `pay_win` are required."""

    code: ClassVar[str]
    title: ClassVar[Phrase]
    # What Home shows with the title: a few words, and a tile by its code, such as "5p" or "cat".
    tagline: ClassVar[Phrase | None] = None
    emblem: ClassVar[str] = ""
    # How many can play, the usual number first.
    chairs: ClassVar[tuple[int, ...]] = (4,)
    presets: ClassVar[tuple[ShippedPreset, ...]]
    # Ways to fill in a win's value other than the grid.
    pickers: ClassVar[tuple[Literal["tiles", "patterns", "horses"], ...]] = ()
    # Needed with any picker.
    counter: ClassVar[Counter]
    # Needed with the picker "patterns".
    picks: ClassVar[Picks | None] = None
    value_key: ClassVar[Literal["value", "horses"]] = "value"
    # Without wins, a round is a figure for each player, and nobody is known to have won it.
    has_wins: ClassVar[bool] = True
    # Whether each seat and each round has a wind: east, south, west or north.
    has_winds: ClassVar[bool] = True
    has_false_win: ClassVar[bool] = False
    instants_title: ClassVar[Phrase] = _("Instant bonus")
    # Defaults that are this app's choice, where published rules are silent or split.
    our_defaults: ClassVar[frozenset[str]] = frozenset()

    deal: AfterWin
    deal_after_draw: AfterDraw

    @abstractmethod
    def summary(self) -> Phrase:
        """The rules that matter most, in a line."""

    @abstractmethod
    def values(self) -> Sequence[int]:
        """The columns of the win grid."""

    @abstractmethod
    def worth(self, value: int) -> Phrase:
        """A value with its unit: "3 tai"."""

    @abstractmethod
    def pay_win(self, win: Win, deal: Deal, names: Names) -> Payout: ...

    @classmethod
    def seating(cls, wanted: object) -> int:
        """That many chairs if the game allows it, or else its usual number."""
        return next((count for count in cls.chairs if str(count) == str(wanted)), cls.chairs[0])

    @property
    def has_dealer(self) -> bool:
        return True

    @property
    def has_counter(self) -> bool:
        """Whether the site can work out a hand's value."""
        return bool(self.pickers)

    @property
    def pad_type(self) -> Literal["scores", "other_payment"]:
        """The event that a figure for each player makes: a whole round, or a payment in one."""
        return "other_payment" if self.has_wins else "scores"

    def next_deal(self, deal: Deal, events: Sequence[Event]) -> Deal:
        """The deal after a round that these events have closed."""
        return deal_after(deal, events, self.deal, self.deal_after_draw)

    def label(self) -> Phrase:
        """The game's name, with any stakes that must always go with it."""
        return self.title

    def discard_values(self) -> Sequence[int]:
        return self.values()

    def last_means_more(self) -> bool:
        """Whether every value above the last column pays what that column does."""
        return False

    def value_of(self, hand: WinningHand) -> int:
        """What a hand counts as, for comparing it with others."""
        return getattr(hand, self.value_key) or 0

    def hand_words(self, hand: WinningHand, *, self_drawn: bool) -> Phrase | None:
        """What a hand was worth, or None where that says nothing."""
        return _("limit hand") if hand.limit_hand else self.worth(getattr(hand, self.value_key))

    def dealer_aside(self) -> "Ruleset":
        """The same game with nothing extra for the dealer, which is what a payout table shows."""
        return self.model_copy(update=dict.fromkeys(self.dealer_extras(), False))

    def dealer_extras(self) -> list[str]:
        """The keys of the house rules in force that treat the dealer differently."""
        rules = declarations(type(self))
        return [rule.key for rule in rules if rule.about.for_dealer and getattr(self, rule.key)]

    def stake_table(self) -> Mapping[int, Sequence[int]]:
        """The small and big share of each value, for a house to start its own table from."""
        return {}

    def win_options(self) -> list[Option]:
        return []

    def draw_options(self) -> list[Option]:
        return [replace(AFTER_KONG, asked=self.deal_after_draw == "passes_after_kong")]

    def instants(self) -> list[Instant]:
        return []

    def instant_options(self) -> list[Option]:
        return []

    def pay_draw(self, draw: Draw, deal: Deal, names: Names) -> Payout:
        return Payout((), (_("Nobody wins."),))

    def pay_instant(self, event: Kong | Bonus, deal: Deal, names: Names) -> Payout:
        raise NotImplementedError

    def pay_false_win(self, event: FalseWin, deal: Deal, names: Names) -> Payout:
        raise NotImplementedError

    def voids(self, event: Event, closing: Event) -> bool:
        """Whether the way a round closed cancels an earlier event's payment."""
        return False

    def queries(self, event: Event, earlier: Sequence[Event], names: Names) -> list[Query]:
        """What to ask before this event joins the `earlier` ones of its round."""
        if isinstance(event, Kong):
            kongs = sum(isinstance(e, Kong) and e.player == event.player for e in earlier)
            if kongs >= SETS_IN_A_HAND:
                return [doubt(_("{name} already has four kongs.", name=names[event.player]))]
        return []

    def hand_rules(self) -> HandRules:
        return HandRules()

    def count(self, hand: object) -> Counted:
        if not self.has_counter:
            raise RuleError(_("This game is not counted in that way."), "ruleset")
        return self.counter.count(hand, self._hand_rules)

    def written(self) -> dict[str, Any]:
        """Every house rule, as JSON."""
        return self.model_dump(mode="json")

    def instant(self, event: Kong | Bonus) -> Instant | None:
        return self.instant_rows.get((event.type, event.kind))

    @cached_property
    def options(self) -> dict[str, list[Option]]:
        """The optional keys of each type of event."""
        instant = self.instant_options()
        win, draw = self.win_options(), self.draw_options()
        return {"win": win, "draw": draw, "kong": instant, "bonus": instant}

    @cached_property
    def _hand_rules(self) -> HandRules:
        return self.hand_rules()

    @cached_property
    def instant_rows(self) -> dict[tuple[str, str], Instant]:
        """The grid's row for each type and kind of event that pays at once."""
        return {
            (row.type, kind): row for row in self.instants() for kind in (row.kind, *row.covers)
        }
