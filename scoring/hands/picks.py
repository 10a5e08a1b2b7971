"""Counting from the patterns that the winner names, for those who would rather not enter tiles."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from scoring.hands.counter import Counted, Counter, HandRules, Pattern
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import KONGS, Hand
from scoring.hands.reading import Codes, Strict, Wind, bare_hand, read_codes
from scoring.hands.tiles import EAST, SOUTH
from scoring.validation import validate
from scoring.words import Phrase

Picked = tuple[str, ...]
"""Pattern codes. One that scores several times, such as a dragon pung, stands that often."""


class _PickedJson(Strict):
    patterns: Codes
    bonus: Codes
    seat: Wind = "E"
    wind: Wind = "E"
    self_draw: bool = False


def numbered_codes(codes: Iterable[str]) -> frozenset[tuple[str, int]]:
    """Each code with how many like it came before, so that sets can compare repeats."""
    listed = list(codes)
    return frozenset((code, listed[:place].count(code)) for place, code in enumerate(listed))


def flags_can_be(won: Hand, flags: frozenset[str]) -> bool:
    """Whether they go with each other and with how the hand was won, given tiles to suit."""
    kongs = (KONGS[EAST], KONGS[SOUTH]) if "win_on_kong" in flags else ()
    return not flags or not untrue_flag(won._replace(flags=flags, melds=kongs))


class Picks(ABC):
    """What can be picked in one game, and what goes together.

    `won` is a hand with no tiles: the seat, the wind, the bonus tiles and how it was won.
    """

    # Patterns that are one to the player, and differ only by something that is asked separately.
    twins: Mapping[str, str] = {}
    # The pattern that a hand can have several times.
    repeats: ClassVar[str]

    def __init__(self, counter: Counter) -> None:
        self.counter = counter

    @abstractmethod
    def offered(self, rules: HandRules) -> list[tuple[Phrase, list[Pattern]]]:
        """The patterns under their headings, common ones first, with the table's own values."""

    @abstractmethod
    def series(self, code: str) -> str:
        """Patterns of one series are steps of the same thing, so each replaces the others."""

    @abstractmethod
    def complete(self, picked: Picked, won: Hand, rules: HandRules) -> Picked | None:
        """The picks with every pattern that must come with them, or None if no hand has them."""

    @abstractmethod
    def count(self, complete: Picked, won: Hand, rules: HandRules) -> Counted: ...

    def possible(self, picked: Picked, won: Hand, rules: HandRules) -> bool:
        return self.complete(picked, won, rules) is not None

    def read(self, data: object, rules: HandRules) -> tuple[Picked, Hand]:
        """From `{"patterns": [codes]}`, with `bonus`, `seat`, `wind` and `self_draw`."""
        given = validate(_PickedJson, data)
        read_codes(list(dict.fromkeys(given.patterns)), self.counter.patterns, "patterns")
        kit = self.counter.kit(rules)
        won = bare_hand(kit, given.seat, given.wind, given.bonus, self_draw=given.self_draw)
        return tuple(given.patterns), won

    def fitted(self, picked: Sequence[str], won: Hand, rules: HandRules) -> Picked:
        """The picks, with each twin swapped for the one that fits how the hand was won."""

        def fits(code: str) -> bool:
            return code not in self.twins or self.possible((code,), won, rules)

        return tuple(code if fits(code) else self.twins[code] for code in picked)
