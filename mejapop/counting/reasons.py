"""Why a hand is worth what it is. The picker, corrections and history all say it from here."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.errors import RuleError
from scoring.events import Win
from scoring.hands.counter import Counted, Pattern, total
from scoring.ruleset import Ruleset
from scoring.words import Phrase


class Reason(NamedTuple):
    pattern: Pattern
    times: int
    value: int


def logged_value(game: Ruleset, counted: Counted) -> int:
    """The value after the limit, unless the table pays more for a hand that goes above it."""
    pays_more = game.last_means_more() and game.values()[-1] > counted.value
    return counted.uncapped if pays_more else counted.value


@dataclass(frozen=True)
class Reasons:
    game: Ruleset
    counted: Counted

    @classmethod
    def of(cls, game: Ruleset, win: Win) -> "Reasons | None":
        """A file may give a hand with no patterns, or patterns that do not make up its value."""
        won = win.hand or win.picked or {}
        counted = game.counter.explain(win.patterns, won, game.hand_rules())
        if win.hand and not win.patterns:
            with suppress(RuleError):
                counted = game.count(win.hand)
        return cls(game, counted) if counted.value == game.value_of(win) else None

    def rows(self) -> list[Reason]:
        scored = groupby(self.counted.patterns + self.counted.bonus, lambda pattern: pattern.code)
        runs = [list(run) for _code, run in scored]
        return [Reason(run[0], len(run), total(run)) for run in runs]

    @property
    def worth(self) -> Phrase:
        return self.game.worth(logged_value(self.game, self.counted))

    def total_label(self) -> str:
        """What stands beside the value. It names the limit where one applied."""
        counted = self.counted
        if counted.applied_limit == "cap":
            limit = self.game.worth(counted.towards_minimum)
            text = _("Adds up to {sum}, above the limit of {limit}")
            return text.format(sum=total(counted.patterns), limit=limit)
        if counted.applied_limit == "limit_hand":
            return _("A limit hand is worth the limit")
        if counted.applied_limit == "listed":
            return _("A limit pattern counts alone")
        chicken = not counted.patterns and self.game.value_key == "value"
        return _("Chicken hand: no pattern scores") if chicken and not self.rows() else _("Total")

    def words(self) -> str:
        """All of it in one line of plain text."""
        names = [
            f"{row.times} × {row.pattern.name}" if row.times > 1 else str(row.pattern.name)
            for row in self.rows()
        ]
        limit = [self.total_label()] if self.counted.applied_limit else []
        return " · ".join([str(self.worth), *names, *limit])
