"""What the three pickers share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext_lazy

from mejapop.counting.counts import QUESTIONS, Verdict
from mejapop.counting.drafts import HandDraft
from mejapop.counting.winners import Source, Winner
from scoring.errors import RuleError
from scoring.hands.counter import HandRules
from scoring.hands.hand import Hand, Kit
from scoring.hands.reading import bare_hand
from scoring.hands.tiles import CODES, LAID_FEI, Tile
from scoring.hands.unasked import with_each_bonus
from scoring.prompts import SELF_DRAW
from scoring.ruleset import Ruleset

SUIT = 9
PANE_TITLES = QUESTIONS | {
    "more": QUESTIONS["source"],
    "sets": gettext_lazy("Which set was claimed?"),
    "special": gettext_lazy("Special wins"),
    "typing": gettext_lazy("Type the tiles"),
}


class Key(NamedTuple):
    code: str
    enabled: bool = True
    pressed: bool = False


@dataclass(frozen=True)
class Picker(ABC):
    """One way of counting a draft. It is drawn by templates/counting/<kind>.html."""

    kind: ClassVar[str]
    title: ClassVar[object]

    winner: Winner
    draft: HandDraft

    @abstractmethod
    def consider(self) -> Verdict:
        """The verdict on the draft, or a `RuleError`."""

    @cached_property
    def verdict(self) -> Verdict:
        try:
            return self.consider()
        except RuleError as error:
            return Verdict(refusal=error.cause)

    @property
    def game(self) -> Ruleset:
        return self.winner.game

    @property
    def template(self) -> str:
        return f"counting/{self.kind}.html"

    @cached_property
    def rules(self) -> HandRules:
        return self.game.hand_rules()

    @cached_property
    def kit(self) -> Kit:
        return self.game.counter.kit(self.rules)

    @property
    def has_wind(self) -> bool:
        """Whether the prevailing wind bears on the count."""
        return "prevailing_wind" in self.game.counter.patterns

    @property
    def source(self) -> Source | None:
        return self.winner.source(self.draft.source)

    @cached_property
    def bonus(self) -> list[str]:
        return [code for code in self.kit.bonus if code in self.draft.bonus]

    @property
    def bonus_told(self) -> bool:
        return bool(self.bonus) or self.draft.no_bonus or not self.kit.bonus

    @cached_property
    def won(self) -> Hand:
        """All that the draft says of the hand, apart from its tiles and its flags."""
        seat, wind = self.winner.seat, self.winner.deal.wind
        return bare_hand(self.kit, seat, wind, self.bonus, self_draw=self.draft.source == SELF_DRAW)

    @cached_property
    def ways_won(self) -> list[Hand]:
        """Every way that is still open, while the source or the bonus tiles are not told."""
        sources = [self.won.self_draw] if self.source else [False, True]
        hands = [self.won._replace(self_draw=self_draw) for self_draw in sources]
        return hands if self.bonus_told else [way for h in hands for way in with_each_bonus(h)]

    @property
    def pane(self) -> str:
        """What the lower part shows: what the user opened, or else the next question."""
        opened = {"more", "typing", *["bonus"] * bool(self.kit.bonus)}
        return self.draft.pane if self.draft.pane in opened else self.verdict.ask or ""

    @property
    def pane_title(self) -> object:
        return PANE_TITLES[self.pane]

    def takes(self, tile: Tile) -> bool:
        """Whether this tile's key would do anything."""
        return False

    def key_rows(self) -> list[list[Key]]:
        suits = groupby(self.kit.tiles, lambda tile: tile // SUIT)
        return [[Key(CODES[tile], self.takes(tile)) for tile in suit] for _suit, suit in suits]

    def bonus_keys(self) -> list[Key]:
        """Fei are all alike, so there is a key for each one laid down, and one for the next."""
        spare = [code for code in self.kit.bonus if code in LAID_FEI and code not in self.bonus]
        hidden = spare[self.has_fei_to_lay() :]
        return [Key(c, pressed=c in self.bonus) for c in self.kit.bonus if c not in hidden]

    def has_fei_to_lay(self) -> bool:
        return True
