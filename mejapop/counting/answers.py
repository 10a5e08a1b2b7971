"""What a picker says back: a question, a reason, the waits, or a value that can be used."""

import json
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from mejapop.counting.winners import Source, Winner
from mejapop.templatetags.tiles import pattern_names
from scoring.errors import RuleError
from scoring.hands.counter import Counted, Pattern, total
from scoring.payments import Payment, net
from scoring.ruleset import Ruleset
from scoring.words import Phrase


class Wait(NamedTuple):
    """A tile that would win. It has no `worth` while a question is open."""

    code: str
    worth: Phrase | None = None
    too_low: bool = False


class Reason(NamedTuple):
    pattern: Pattern
    times: int
    value: int


@dataclass(frozen=True)
class Count:
    """A finished count. `hand` is what the win stores, and `fei` how many the winner holds."""

    winner: Winner
    source: Source
    counted: Counted
    hand: dict[str, Any] | None = None
    fei: int | None = None

    @property
    def game(self) -> Ruleset:
        return self.winner.game

    @property
    def worth(self) -> Phrase:
        return self.game.worth(self.counted.value)

    @property
    def logged(self) -> int:
        """Games that apply the limit themselves are told the whole sum, which can pay more."""
        return self.counted.uncapped if self.game.last_means_more() else self.counted.value

    @property
    def stored(self) -> dict[str, Any]:
        return {"hand": self.hand, "patterns": [pattern.code for pattern in self.counted.patterns]}

    @property
    def is_chicken(self) -> bool:
        return not self.counted.patterns and self.game.value_key != "horses"

    def reasons(self) -> list[Reason]:
        scored = groupby(self.counted.patterns + self.counted.bonus, lambda pattern: pattern.code)
        runs = [list(run) for _code, run in scored]
        return [Reason(run[0], len(run), total(run)) for run in runs]

    def limit_note(self) -> str:
        notes = {
            "cap": _("The patterns add up to {sum}, which is above the limit."),
            "limit_hand": _("A limit hand is worth the limit."),
            "listed": _("A pattern this high is a limit of its own, and no other adds to it."),
        }
        note = notes.get(self.counted.applied_limit or "", "")
        return note.format(sum=total(self.counted.patterns))

    def payment(self) -> Payment:
        limit_hand = self.counted.limit_hand
        return self.winner.paid(self.source, self.logged, limit_hand=limit_hand, **self.stored)

    def gains(self) -> list[tuple[str, int]]:
        names = self.winner.names
        return list(zip(names, net(self.payment().transfers, len(names)), strict=True))

    def detail(self) -> str:
        """What the win sheet is told."""
        detail = {
            "source": self.source.code,
            "value": self.logged,
            "limit_hand": self.counted.limit_hand,
            "robbed_kong": self.source.robbed_kong,
            "counted": json.dumps(self.stored),
            "words": pattern_names(self.game, self.stored["patterns"]) or str(self.worth),
            "fei": self.fei,
        }
        return json.dumps(detail)


def under_minimum(game: Ruleset, counted: Counted) -> bool:
    # Bonus tiles take the place of a chicken hand's one point, but it is a chicken hand still.
    reached = max(counted.towards_minimum, 1) if counted.bonus else counted.value
    return reached < game.values()[0]


@dataclass(frozen=True)
class Answer:
    """A count may be shown though it cannot be logged, or not yet."""

    prompt: str = ""
    refusal: object = ""
    waits: list[Wait] = field(default_factory=list)
    count: Count | None = None
    usable: bool = False


def judged(count: Count, prompt: str = "") -> Answer:
    """The count, with the reason if it could not be logged."""
    if under_minimum(count.game, count.counted):
        least = count.game.worth(count.game.values()[0])
        warning = _("This is under the table's minimum of {least}.").format(least=least)
        return Answer(refusal=warning, count=count)
    try:
        count.payment()
    except RuleError as error:
        return Answer(refusal=error.cause, count=count)
    return Answer(prompt, count=count, usable=True)
