"""What the three pickers share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _

from mejapop.counting.answers import Answer
from mejapop.counting.drafts import Draft
from mejapop.counting.winners import Source, Winner
from scoring.errors import RuleError
from scoring.hands.hand import CHOWS, Kit
from scoring.hands.notation import parse_tiles
from scoring.hands.tiles import CODES, FEI, LAID_FEI, Tile
from scoring.ruleset import Ruleset

SUIT = 9


class Key(NamedTuple):
    """A tile to tap. `chow` starts with it, or for an 8 or 9 is the last of its suit."""

    code: str
    chow: str


class BonusKey(NamedTuple):
    """`copy_of` is the hand tile of which it uses up a copy."""

    code: str
    copy_of: str


@dataclass(frozen=True)
class Picker(ABC):
    """One way of counting. It is drawn by templates/counting/<kind>.html."""

    kind: ClassVar[str]
    title: ClassVar[object]

    winner: Winner
    draft: Draft

    @abstractmethod
    def consider(self) -> Answer:
        """The answer to the draft, or a `RuleError`."""

    @abstractmethod
    def opening(self) -> str:
        """The draft as JSON, in the form that the script keeps it."""

    def answer(self) -> Answer:
        try:
            return self.consider()
        except RuleError as error:
            return Answer(refusal=error.cause)

    @property
    def game(self) -> Ruleset:
        return self.winner.game

    @property
    def template(self) -> str:
        return f"counting/{self.kind}.html"

    @cached_property
    def kit(self) -> Kit:
        return self.game.counter.kit(self.game.hand_rules())

    @property
    def has_wind(self) -> bool:
        """Whether the prevailing wind bears on the count."""
        return "prevailing_wind" in self.game.counter.patterns

    @property
    def source(self) -> Source | None:
        return self.winner.sources.get(self.draft.source)

    @property
    def bonus_unsaid(self) -> bool:
        return bool(self.kit.bonus) and not (self.draft.hand["bonus"] or self.draft.no_bonus)

    def question(self) -> str:
        """Whatever must still be said, since a guess could give a wrong value."""
        if self.bonus_unsaid:
            return _("Tap the winner's bonus tiles, or “None”.")
        return "" if self.source else _("Say how the hand was won.")

    def key_rows(self) -> list[list[Key]]:
        suits = groupby(self.kit.tiles, lambda tile: tile // SUIT)
        return [[Key(CODES[tile], _chow_from(tile)) for tile in suit] for _suit, suit in suits]

    def bonus_keys(self) -> list[BonusKey]:
        return [BonusKey(code, CODES[FEI] if code in LAID_FEI else "") for code in self.kit.bonus]

    def codes(self, notation: str) -> list[str]:
        """The tiles that have a key. The answer names any other."""
        return [CODES[tile] for tile in parse_tiles(notation) if tile in self.kit.tiles]


def _chow_from(tile: Tile) -> str:
    holding = [chow.tiles for chow in CHOWS if tile in chow.tiles]
    return " ".join(CODES[member] for member in holding[-1]) if holding else ""
