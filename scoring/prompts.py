"""What a game asks the scorer. The site draws its sheets from these, and knows no game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from scoring.events import Event
from scoring.words import Phrase, _

SELF_DRAW = "self"
DISCARD = "discard"


@dataclass(frozen=True)
class Option:
    """An optional key of an event. A game allows exactly the keys that it offers.

    Widgets: a `flag` is on or off; `player` names another player; `counts` takes a number for
    each player; `also` takes a hand for each further winner.
    """

    key: str
    widget: Literal["flag", "player", "counts", "also"]
    label: Phrase
    help: Phrase | None = None
    # Offered only in these rows of the grid, and only for a value above `above`.
    rows: tuple[str, ...] = ()
    above: int = -1
    # A required option has no default: forgetting it must never give a wrong score.
    required: bool = False
    # False for a key that is accepted but changes nothing under these house rules.
    asked: bool = True
    numbers: Sequence[int] = ()
    winner_too: bool = False
    none_label: Phrase | None = None
    # Answers to a `player` option that are not a player.
    others: Mapping[str, Phrase] = field(default_factory=dict)

    def applies(self, row: str) -> bool:
        return not self.rows or row in self.rows


@dataclass(frozen=True)
class Instant:
    """A row of the instant-bonus grid."""

    type: Literal["kong", "bonus"]
    kind: str
    label: Phrase
    points: int
    # Kinds that this game pays and names alike.
    covers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    code: str
    label: Phrase
    # The place in the round of an event to take out.
    remove: int | None = None
    # The event to save in place of the one that was entered.
    instead: Event | None = None


@dataclass(frozen=True)
class Query:
    """Something to settle before an event is saved."""

    key: str
    text: Phrase
    answers: tuple[Answer, ...]


def doubt(text: Phrase) -> Query:
    return Query("impossible", text, (Answer("save", _("Save it anyway")),))


def several_winners(help_text: Phrase) -> Option:
    return Option("also", "also", _("Several winners"), help_text, rows=(DISCARD,))


FEEDER = Option("discarder", "player", _("Who discarded it?"), rows=("discard",), required=True)
AFTER_KONG = Option("after_kong", "flag", _("There was a kong"), _("A kong makes the deal pass."))
