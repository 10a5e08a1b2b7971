"""What can happen in a round. Each game says which of these, and which keys, it allows."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
)

from scoring import limits
from scoring.errors import RuleError
from scoring.hands.unasked import Fact
from scoring.validation import Record, validate
from scoring.words import _


def _by_index(counts: object) -> object:
    """JSON keys are text; a player is a number."""
    if not isinstance(counts, dict):
        return counts
    indexes = {str(index): index for index in range(limits.PLAYERS)}
    return {indexes.get(key, key): count for key, count in counts.items()}


def _without_zeros(counts: dict[int, int]) -> dict[int, int]:
    return {player: count for player, count in sorted(counts.items()) if count}


Player = Annotated[StrictInt, Field(ge=0, le=limits.PLAYERS - 1)]
Seats = Annotated[
    tuple[Player, ...], Field(min_length=limits.FEWEST_CHAIRS, max_length=limits.MOST_CHAIRS)
]
Value = Annotated[StrictInt, Field(ge=0, le=limits.HAND_VALUE)]
Figure = Annotated[StrictInt, Field(ge=-limits.FIGURE, le=limits.FIGURE)]
Counts = Annotated[dict[Player, Value], BeforeValidator(_by_index), AfterValidator(_without_zeros)]
Gains = Annotated[dict[Player, Figure], BeforeValidator(_by_index), AfterValidator(_without_zeros)]
Note = Annotated[StrictStr, Field(max_length=limits.NOTE_LENGTH)]
KongKind = Literal["discard", "added", "concealed"]
BonusKind = Literal["animal_pair", "flower_pair", "four_animals", "four_flowers"]

COUNTED_KEYS = ("hand", "patterns", "picked", "unasked")
"""The keys of a win that say how its value was counted."""

_PLAYER_KEYS = frozenset(
    ["winner", "discarder", "liable", "responsible", "player", "only_from", "payer", "payee"]
)
_COUNT_KEYS = frozenset(["fei", "loser_fan", "points"])


class Happening(Record):
    closes: ClassVar[bool] = False

    def written(self) -> dict[str, Any]:
        """As the session file has it: required keys, and others that say something."""
        defaults = _defaults(type(self))
        return {
            key: _plain(key, value)
            for key, value in self.__dict__.items()
            if value != defaults[key]
        }

    def players(self) -> list[tuple[str, int]]:
        """Everyone named, each with the key that names them."""
        named = []
        for key, value in self.__dict__.items():
            if key in _PLAYER_KEYS and isinstance(value, int):
                named.append((key, value))
            elif _is_by_player(key, value) or (key == "seats" and value):
                named += [(key, player) for player in value]
            elif key == "also":
                named += [(key, hand.winner) for hand in value]
        return named

    def handed_over(self, successor: Callable[[int], int]) -> Self:
        """The same event, with each player replaced by their successor."""
        changes: dict[str, object] = {}
        for key, player in self.players():
            value = getattr(self, key)
            if _is_by_player(key, value):
                changes[key] = {successor(who): count for who, count in value.items()}
            elif key == "seats":
                changes[key] = tuple(map(successor, value))
            elif key == "also":
                changes[key] = tuple(hand.handed_over(successor) for hand in value)
            else:
                changes[key] = successor(player)
        return self.model_copy(update=changes)


@cache
def _defaults(kind: type[Happening]) -> dict[str, object]:
    fields = kind.model_fields.items()
    return {key: field.get_default(call_default_factory=True) for key, field in fields}


def _is_by_player(key: str, value: object) -> bool:
    """A transfer has `points` too, but as one number."""
    return key in _COUNT_KEYS and isinstance(value, dict)


def _plain(key: str, value: Any) -> Any:
    if _is_by_player(key, value):
        return {str(player): count for player, count in value.items()}
    if key == "also":
        return [hand.written() for hand in value]
    return list(value) if isinstance(value, tuple) else value


class WinningHand(Happening):
    """A winner, and what their hand is worth. A limit hand is a rare one that is worth the most
    that the table allows.
    """

    winner: Player
    value: Value | None = None
    horses: Annotated[StrictInt, Field(ge=0, le=limits.HORSES)] = 0
    limit_hand: StrictBool = False


class Win(WinningHand):
    """Somebody has completed a hand.

    The last tile was thrown by the `discarder`, who usually pays most, or was drawn by the winner:
    a self-draw, with no discarder. A `liable` player ("bao") took a known risk that let the hand be
    made, and pays for everyone. `also` has any others who won on the same discard. `robbed_kong` is
    a win on the tile that someone was adding to a kong.
    """

    closes = True
    type: Literal["win"]
    discarder: Player | None
    liable: Player | None = None
    also: Annotated[tuple[WinningHand, ...], Field(max_length=2)] = ()
    robbed_kong: StrictBool = False
    responsible: Player | Literal["nobody"] | None = None
    fei: Counts = Field(default_factory=dict)
    loser_fan: Counts = Field(default_factory=dict)
    # The tiles and pattern codes behind the value, when it was counted here.
    hand: dict[StrictStr, Any] | None = None
    patterns: Annotated[tuple[StrictStr, ...], Field(max_length=60)] = ()
    # What the winner named, when it was counted from patterns and not from tiles.
    picked: dict[StrictStr, Any] | None = None
    # What the count never asked, because no answer could have changed its value.
    unasked: Annotated[tuple[Fact, ...], Field(max_length=3)] = ()

    @property
    def is_counted(self) -> bool:
        return bool(self.hand or self.patterns or self.picked)

    @property
    def hands(self) -> tuple[WinningHand, ...]:
        return (self, *self.also)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(hand.winner for hand in self.hands)


class Draw(Happening):
    """The tiles ran out, and nobody won."""

    closes = True
    type: Literal["draw"]
    after_kong: StrictBool = False
    fei: Counts = Field(default_factory=dict)


class FalseWin(Happening):
    """Somebody declared a win that was none, and pays a penalty."""

    closes = True
    type: Literal["false_win"]
    player: Player


class DuringPlay(Happening):
    """Something paid at once, while the hand goes on."""

    # Who sat in each chair, if one of them was replaced later in the same round.
    seats: Seats | None = None


class Kong(DuringPlay):
    """All four copies of a tile, laid down as one set.

    The fourth was another player's `discard`, or was `added` to three that were already on the
    table, or all four were drawn and are `concealed`.
    """

    type: Literal["kong"]
    player: Player
    kind: KongKind
    discarder: Player | None = None


class Bonus(DuringPlay):
    """Bonus tiles that match, such as the cat and the mouse, or a player's own two flowers.

    `dealt` says that they were among the player's first tiles.
    """

    type: Literal["bonus"]
    player: Player
    kind: BonusKind
    dealt: StrictBool = False
    only_from: Player | None = None
    # The animal pairs that four animals also make, where they were not logged before.
    pairs: Annotated[StrictInt, Field(ge=0, le=2)] = 0


class FreeTransfer(DuringPlay):
    type: Literal["transfer"]
    payer: Player
    payee: Player | None
    points: Annotated[StrictInt, Field(ge=1, le=limits.POINTS)]
    note: Note = ""


class PadEntry(Happening):
    """Each player's gain or loss, as the players worked it out. Anyone left out has 0."""

    points: Gains
    note: Note = ""


class Scores(PadEntry):
    """A whole round, in a game that is kept on the score pad."""

    closes = True
    type: Literal["scores"]


class OtherPayment(PadEntry, DuringPlay):
    """Something that a game's own rules do not cover, such as a penalty. Files call it `scores`."""

    type: Literal["other_payment"]


Event = Win | Draw | FalseWin | Kong | Bonus | FreeTransfer | Scores | OtherPayment

_TYPES: dict[str, type[Event]] = {
    "win": Win,
    "draw": Draw,
    "false_win": FalseWin,
    "kong": Kong,
    "bonus": Bonus,
    "transfer": FreeTransfer,
    "scores": Scores,
}


def read_event(data: object) -> Event:
    kind = data.get("type") if isinstance(data, dict) else None
    if kind == "other_payment":
        return validate(OtherPayment, data)
    if not isinstance(kind, str) or kind not in _TYPES:
        raise RuleError(_("This must be one of: {expected}.", expected=", ".join(_TYPES)), "type")
    event = validate(_TYPES[kind], data)
    # Pydantic gives each its own set of the keys given, which would be half of a sheet's memory.
    object.__setattr__(event, "__pydantic_fields_set__", _shared(frozenset(event.model_fields_set)))
    return event


@cache
def _shared(keys: frozenset[str]) -> set[str]:
    return set(keys)
