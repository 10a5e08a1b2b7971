"""What a picker makes of a draft: a question, a refusal, or a count that can be used."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.reasons import Reasons, logged_value
from mejapop.counting.stored import counted_text
from mejapop.counting.winners import Source, Winner
from scoring.errors import RuleError
from scoring.events import Win
from scoring.hands.counter import Counted
from scoring.hands.unasked import Fact
from scoring.payouts import Payout, net
from scoring.ruleset import Ruleset

QUESTIONS = {
    "source": gettext_lazy("How was it won?"),
    "kong": gettext_lazy("Which four were declared as a kong?"),
    "claimed": gettext_lazy("Which sets were claimed?"),
    "win": gettext_lazy("Which tile won the hand?"),
    "bonus": gettext_lazy("Any bonus tiles?"),
}


@dataclass(frozen=True)
class Count:
    """`basis` holds the win's keys that say what was counted, and `fei` the winner's fei."""

    winner: Winner
    source: Source
    counted: Counted
    basis: dict[str, Any]
    fei: int | None = None

    @property
    def value(self) -> int:
        return logged_value(self.winner.game, self.counted)

    @cached_property
    def win(self) -> Win:
        patterns = [pattern.code for pattern in self.counted.patterns]
        keys = self.basis | {"patterns": patterns, "limit_hand": self.counted.limit_hand}
        return self.winner.win(self.source, self.value, **keys)

    @cached_property
    def reasons(self) -> Reasons:
        return Reasons(self.winner.game, self.counted)

    @cached_property
    def payment(self) -> Payout:
        return self.winner.paid(self.win)

    def gains(self) -> list[tuple[str, int]]:
        names = self.winner.names
        return list(zip(names, net(self.payment.transfers, len(names)), strict=True))

    def for_sheet(self) -> str:
        """What the win sheet is told, as JSON."""
        told = {
            "source": self.source.code,
            "value": self.value,
            "limit_hand": self.counted.limit_hand,
            "robbed_kong": self.source.robbed_kong,
            "counted": counted_text(self.win),
            "words": self.reasons.words(),
            "fei": self.fei,
        }
        return json.dumps(told)


@dataclass(frozen=True)
class Verdict:
    """With a `refusal`, a count is shown but cannot be used. `left_out` says what did not count."""

    ask: Fact | Literal["source", "kong"] | None = None
    count: Count | None = None
    refusal: object = ""
    prompt: str = ""
    left_out: tuple[object, ...] = ()

    @property
    def usable(self) -> Count | None:
        return None if self.refusal else self.count

    def leaving_out(self, *causes: object) -> "Verdict":
        return replace(self, left_out=causes)

    def question(self) -> str:
        return str(QUESTIONS[self.ask]) if self.ask else ""


def under_minimum(game: Ruleset, counted: Counted) -> bool:
    # Bonus tiles take the place of a chicken hand's one point, but it is a chicken hand still.
    reached = max(counted.towards_minimum, 1) if counted.bonus else counted.value
    return reached < game.values()[0]


def paid_alike(game: Ruleset, counted: Counted) -> tuple[object, ...]:
    """Two counts for which this is equal make the same win."""
    return logged_value(game, counted), counted.limit_hand, under_minimum(game, counted)


def judged(count: Count, prompt: str = "") -> Verdict:
    """The count, with the reason if it could not be logged."""
    game = count.winner.game
    if under_minimum(game, count.counted):
        text = _("This is under the table's minimum of {least}.")
        return Verdict(count=count, refusal=text.format(least=game.worth(game.values()[0])))
    try:
        count.winner.paid(count.win)
    except RuleError as error:
        return Verdict(count=count, refusal=error.cause)
    return Verdict(count=count, prompt=prompt)
