"""What every game's counter takes and gives.

A pattern is a feature of a hand that scores, such as being all of one suit. A counter finds a
hand's patterns and adds up their values. Tables set a minimum that a hand needs to win at all, and
a limit that no hand is counted above.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from scoring.errors import RuleError
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import Hand, Kit, TileSet
from scoring.hands.predicates import Test
from scoring.hands.reading import read_hand
from scoring.hands.splits import Split, splits, winning_tiles
from scoring.hands.tiles import MOST_FEI, Tile
from scoring.hands.typed import parse_hand
from scoring.words import Phrase, _

LIMIT = 99
"""The highest value a pattern can have. In the Malaysian games it makes a limit hand."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HandRules:
    """The house rules that bear on counting. `patterns` overrides values by code."""

    limit: int = 0
    patterns: Mapping[str, int] = field(default_factory=dict, hash=False)
    bonus_tiles: bool = False
    horse_table: str = "shared_dragons"
    fei_tiles: int = 4


ANY_RULES = HandRules(bonus_tiles=True, fei_tiles=MOST_FEI)
"""Rules that allow every tile that some table plays with."""


class Pattern(NamedTuple):
    """A row of a game's table. `example` is a line that `parse_hand` reads.

    `part` says how it adds up: `tiles` patterns give way to a higher `whole` hand, an `extra`, for
    bonus tiles or the way of winning, adds to either, and `flowers` is a win with no other tiles.
    """

    code: str
    name: Phrase
    chinese: str
    value: int
    condition: Phrase
    example: str
    test: Test
    replaces: tuple[str, ...] = ()
    part: Literal["tiles", "whole", "extra", "flowers"] = "tiles"
    # It only counts tiles, as four fei does.
    any_sets: bool = False

    @property
    def ignores_sets(self) -> bool:
        """Whether a hand has it however its tiles are split, and whichever sets were claimed."""
        return self.any_sets or self.part == "extra"


class Counted(NamedTuple):
    """A hand's value, and the reasons for it.

    `patterns` holds a pattern once for each time it scored, with the value it scored. `bonus` is
    the same for Zung Jung's bonus tiles, which stand outside the limit and the minimum.
    """

    value: int
    uncapped: int
    patterns: tuple[Pattern, ...]
    applied_limit: Literal["cap", "limit_hand", "listed"] | None = None
    sets: tuple[TileSet, ...] = ()
    bonus: tuple[Pattern, ...] = ()

    @property
    def limit_hand(self) -> bool:
        """Whether the win is logged as a limit hand, which only the Malaysian games have."""
        return self.applied_limit == "limit_hand"

    @property
    def towards_minimum(self) -> int:
        return self.value - total(self.bonus)


def total(patterns: Iterable[Pattern]) -> int:
    return sum([pattern.value for pattern in patterns])


def matches(table: Iterable[Pattern], split: Split) -> list[Pattern]:
    """The patterns that a split has, each as often as it scores."""
    found: list[Pattern] = []
    for pattern in table:
        if times := pattern.test(split):
            found += [pattern] * times
    return found


class Counter(ABC):
    """One game's way of counting. Hands are parsed JSON, and any fault is a `RuleError`."""

    def __init__(self, table: Iterable[Pattern], bonus: Iterable[Pattern] = ()) -> None:
        self.patterns: Mapping[str, Pattern] = {pattern.code: pattern for pattern in table}
        self.bonus_patterns: Mapping[str, Pattern] = {pattern.code: pattern for pattern in bonus}

    @abstractmethod
    def kit(self, rules: HandRules) -> Kit:
        """The tiles, bonus tiles, flags and seats in play under these rules."""

    @abstractmethod
    def count(self, hand: object, rules: HandRules) -> Counted:
        """The best value of a hand."""

    @abstractmethod
    def explain(self, codes: Sequence[str], won: Mapping[str, Any], rules: HandRules) -> Counted:
        """A saved count, added up again from the patterns that it found.

        `won` is the JSON of its hand or its picks. The tiles are not counted again, since the
        rules for that may have changed since.
        """

    @abstractmethod
    def check(self, hand: object) -> None:
        """Refuse a hand that is ill-formed whatever the house rules, without counting it."""

    @abstractmethod
    def example(self, code: str) -> tuple[dict[str, Any], HandRules]:
        """A hand that has this pattern, and rules under which it scores."""


class TileCounter(Counter):
    """A game in which the winning tiles are split into sets, and the best split counts."""

    winning_tile_matters = True

    @abstractmethod
    def score(self, readings: list[Split], rules: HandRules) -> list[Counted]:
        """What each split is worth."""

    def count(self, hand: object, rules: HandRules) -> Counted:
        return self.best(read_hand(hand, self.kit(rules)), rules)

    def check(self, hand: object) -> None:
        read_hand(hand, self.kit(ANY_RULES))

    def waits(self, hand: object, rules: HandRules) -> dict[Tile, Counted]:
        """For a hand of 13 tiles with no `win`: each tile that wins, and what it is worth."""
        waiting = read_hand(hand, self.kit(rules), waiting=True)
        if waiting.wins_at_once:
            return {}
        wins = (waiting._replace(win=tile) for tile in winning_tiles(waiting))
        return {won.win: self.best(won, rules) for won in wins if not untrue_flag(won)}

    def example(self, code: str) -> tuple[dict[str, Any], HandRules]:
        pattern = self.patterns.get(code) or self.bonus_patterns[code]
        hand = {"seat": "S", "wind": "E", "self_draw": False} | parse_hand(pattern.example)
        return hand, self.example_rules(pattern)

    def example_rules(self, pattern: Pattern) -> HandRules:
        return HandRules(bonus_tiles=pattern.code in self.bonus_patterns)

    def best(self, hand: Hand, rules: HandRules) -> Counted:
        readings = splits(hand)
        if not readings:
            raise RuleError(_why_no_win(hand))
        scores = self.score(readings, rules)
        return scores[0] if len(scores) == 1 else max(scores, key=rank)


def rank(counted: Counted) -> tuple[int, bool, int]:
    # At equal value, a limit hand or a higher uncapped value can still be paid more.
    return counted.value, counted.limit_hand, counted.uncapped


def _why_no_win(hand: Hand) -> Phrase:
    any_form = hand.kit._replace(forms=("seven_pairs", "thirteen_orphans"), pairs_may_repeat=True)
    forms = {split.form for split in splits(hand._replace(kit=any_form))}
    if forms - set(hand.kit.forms):
        return _("This shape does not win at this table: its pattern is worth 0 in the rules.")
    if forms:
        return _("The seven pairs must all be different.")
    return _("These tiles do not make four sets and a pair, or any other winning shape.")
