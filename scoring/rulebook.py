"""A game's house rules in words, for pages and docs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from scoring import limits
from scoring.declarations import Declaration, declarations
from scoring.hands.counter import LIMIT, Pattern
from scoring.ruleset import Ruleset
from scoring.words import Phrase, _


class Stated(NamedTuple):
    """One house rule as it stands. `ours` marks a default that no published rule gives."""

    rule: Declaration
    value: Any
    ours: bool

    @property
    def words(self) -> Phrase | str:
        return in_words(self.rule, self.value)

    @property
    def help(self) -> Phrase | None:
        """A rule's help says what it does when it is on, which is untrue of one that is off."""
        return None if self.value in (False, "off") else self.rule.about.help

    @property
    def is_points(self) -> bool:
        return self.rule.most == limits.POINTS


def in_force(rule: Declaration, values: Mapping[str, object]) -> bool:
    condition = rule.about.only_with
    return condition is None or values.get(condition[0]) == condition[1]


def in_words(rule: Declaration, value: object) -> Phrase | str:
    if rule.kind == "switch":
        return _("Yes") if value else _("No")
    return rule.about.choices[value] if rule.kind == "choice" else f"{value:,}"


def stated(game: Ruleset) -> list[Stated]:
    """The rules in force that have a single value."""
    values = game.written()
    return [
        Stated(rule, value, rule.key in game.our_defaults and value == rule.default)
        for rule in declarations(type(game))
        if rule.kind not in ("table", "patterns") and in_force(rule, values)
        for value in [values[rule.key]]
    ]


def pattern_values(game: Ruleset) -> list[tuple[Pattern, Phrase]]:
    """The patterns that count under these rules, each with its worth."""
    if "tiles" not in game.pickers:
        return []
    own = game.hand_rules().patterns
    values = ((p, own.get(p.code, p.value)) for p in game.counter.patterns.values())
    return [
        (pattern, _("Limit") if own and value == LIMIT else game.worth(value))
        for pattern, value in values
        if value
    ]
