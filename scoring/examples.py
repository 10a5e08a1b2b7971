"""What a game pays, found by scoring made-up events. Nothing here knows a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from scoring.deal import WIND_NAMES, Deal
from scoring.describe import describe
from scoring.errors import RuleError
from scoring.events import Event, read_event
from scoring.payouts import Payout, net
from scoring.prompts import DISCARD, Instant, Option
from scoring.referee import score_event
from scoring.ruleset import Ruleset
from scoring.words import Phrase, _

DEALER, WINNER, DISCARDER = 0, 1, 2
# A long range of values has its everyday hands near the start.
LAST_EVERYDAY_COLUMN = 8

Written = dict[str, Any]


class Example(NamedTuple):
    title: Phrase
    what: str
    gains: list[int]
    why: tuple[Phrase, ...]
    help: Phrase | None = None


class PayoutRow(NamedTuple):
    """What the losers pay for one value. A discard that cannot win it has None."""

    worth: Phrase
    self_draw: int | None
    discarder: int | None
    others: int | None

    @property
    def losses(self) -> tuple[int | None, ...]:
        return self.self_draw, self.discarder, self.others


@dataclass(frozen=True)
class Examples:
    """East deals, South wins and West discards. An instance is for one language."""

    game: Ruleset
    chairs: int

    @cached_property
    def names(self) -> list[str]:
        return [str(name) for name in WIND_NAMES.values()][: self.chairs]

    def payouts(self) -> list[PayoutRow]:
        plain, values = Examples(self.game.dealer_aside(), self.chairs), self.game.values()
        rows = [plain._payout(value) for value in values]
        if self.game.last_means_more():
            rows[-1] = rows[-1]._replace(worth=_("{worth} or more", worth=rows[-1].worth))
        return rows

    def typical(self) -> tuple[Phrase, list[int]]:
        """An everyday win, and what those who pay for it pay, the most first."""
        plain, value = Examples(self.game.dealer_aside(), self.chairs), self._everyday()
        worth = self.game.worth(value)
        if losses := plain._losses(self._win(value, DISCARDER)):
            how = _("{worth} on a discard", worth=worth)
        else:
            how, losses = _("{worth} self-drawn", worth=worth), plain._losses(self._win(value))
        return how, sorted((loss for loss in losses or () if loss > 0), reverse=True)

    def wins(self) -> list[Example]:
        values = self._everyday(), self.game.values()[0]
        found = [
            self._first(_("Self-draw"), [self._win(value) for value in values]),
            self._first(_("Win on a discard"), [self._win(value, DISCARDER) for value in values]),
        ]
        if self.game.dealer_extras():
            found.append(self._first(_("The dealer wins"), [self._win(values[0], winner=DEALER)]))
        return [example for example in found if example]

    def special_cases(self) -> list[Example]:
        found = [
            self._first(option.label, list(self._wins_with(option)), self._explained(option))
            for option in self.game.options["win"]
            if option.asked
        ]
        found.append(self._first(_("False win"), [{"type": "false_win", "player": WINNER}]))
        return [example for example in found if example]

    def bonuses(self) -> list[Example]:
        found = (example for row in self.game.instants() for example in self._bonus(row))
        return [example for example in found if example]

    def _bonus(self, row: Instant) -> Iterator[Example | None]:
        options = [o for o in self.game.options[row.type] if o.asked and o.applies(row.kind)]
        event = {"type": row.type, "kind": row.kind, "player": WINNER}
        event |= {option.key: DISCARDER for option in options if option.required}
        yield self._first(row.label, [event])
        for option in options:
            if not option.required:
                title = _("{bonus} · {option}", bonus=row.label, option=option.label)
                yield self._first(title, [event | self._answer(option, 0)])

    def _wins_with(self, option: Option) -> Iterator[Written]:
        # Being liable costs most when it is for a self-draw.
        self_drawn = option.key == "liable" or not option.applies(DISCARD)
        discarder = None if self_drawn else DISCARDER
        # Some options change nothing at the limit, or with a value that a discard cannot have.
        values = self.game.values()
        first = values[0] if option.widget == "counts" else self._everyday()
        for value in (first, *values):
            if value > option.above:
                yield self._win(value, discarder) | self._answer(option, value)

    def _answer(self, option: Option, value: int) -> Written:
        answers = {
            "flag": True,
            "player": DEALER,
            "counts": {DEALER: _some(option.numbers)},
            "also": [{"winner": DEALER, self.game.value_key: value}],
        }
        return {option.key: answers[option.widget]}

    def _explained(self, option: Option) -> Phrase | None:
        if option.widget != "counts":
            return option.help
        count = _some(option.numbers)
        return _(
            "Here {name} has {count}, and nobody else has any.", name=self.names[0], count=count
        )

    def _everyday(self) -> int:
        values = self.game.values()
        return values[min((len(values) - 1) // 2, LAST_EVERYDAY_COLUMN)]

    def _win(self, value: int, discarder: int | None = None, winner: int = WINNER) -> Written:
        return {"type": "win", "winner": winner, "discarder": discarder, self.game.value_key: value}

    def _payout(self, value: int) -> PayoutRow:
        drawn, fed = self._losses(self._win(value)), self._losses(self._win(value, DISCARDER))
        return PayoutRow(
            self.game.worth(value),
            drawn[DISCARDER] if drawn else None,
            fed[DISCARDER] if fed else None,
            fed[DEALER] if fed else None,
        )

    def _losses(self, event: Written) -> list[int] | None:
        payment = self._paid(read_event(event))
        return [-gain for gain in net(payment.transfers, self.chairs)] if payment else None

    def _first(
        self, title: Phrase, events: list[Written], help_text: Phrase | None = None
    ) -> Example | None:
        """The first of these events that the rules allow, scored."""
        for event in map(read_event, events):
            if payment := self._paid(event):
                what = describe(self.game, event, self.names)
                return Example(
                    title, what, net(payment.transfers, self.chairs), payment.why, help_text
                )
        return None

    def _paid(self, event: Event) -> Payout | None:
        deal = Deal(tuple(range(self.chairs)), DEALER)
        try:
            return score_event(self.game, event, deal, self.names)
        except RuleError:
            return None


def _some(numbers: Sequence[int]) -> int:
    return next((number for number in numbers if number), 0)
