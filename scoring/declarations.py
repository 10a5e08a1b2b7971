"""A house rule is declared once, on its field. Forms, pages and docs read it from there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt
from pydantic.fields import FieldInfo

from scoring import limits
from scoring.words import Phrase, _

Points = Annotated[StrictInt, Field(ge=0, le=limits.POINTS)]
Kind = Literal["number", "switch", "choice", "table", "patterns"]

WINS = _("Wins")
BONUSES = _("Instant bonuses")
SPECIAL = _("Special cases")
DEAL = _("Who deals")
COUNTING = _("Counting from tiles")
GROUPS = (WINS, BONUSES, SPECIAL, DEAL, COUNTING)


@dataclass(frozen=True, eq=False)
class About:
    """What people are told about a rule."""

    label: Phrase
    help: Phrase
    group: Phrase = WINS
    choices: Mapping[Any, Phrase] = field(default_factory=dict)
    # The rule matters only while another has this value: ("scale", "custom").
    only_with: tuple[str, object] | None = None
    kind: Kind | None = None
    # A switch or a number that pays or charges the dealer extra. Payout tables leave it out.
    for_dealer: bool = False


MultipleWinners = Annotated[
    StrictBool,
    About(
        _("Several winners"),
        _("One discard can win for more than one player, and the discarder pays them all."),
        SPECIAL,
    ),
]


@dataclass(frozen=True)
class Declaration:
    key: str
    kind: Kind
    default: Any
    least: int | None
    most: int | None
    about: About


@cache
def declarations(ruleset: type[BaseModel]) -> tuple[Declaration, ...]:
    """A game's house rules, in the order in which they are shown."""
    found = (_declaration(key, info) for key, info in ruleset.model_fields.items())
    return tuple(sorted(found, key=lambda rule: GROUPS.index(rule.about.group)))


def _declaration(key: str, info: FieldInfo) -> Declaration:
    about = next(item for item in info.metadata if isinstance(item, About))
    plain: Kind = "choice" if about.choices else "switch" if info.annotation is bool else "number"
    default = info.get_default(call_default_factory=True)
    return Declaration(
        key, about.kind or plain, default, _bound(info, "ge"), _bound(info, "le"), about
    )


def _bound(info: FieldInfo, name: str) -> int | None:
    bounds = [getattr(item, name) for item in info.metadata if hasattr(item, name)]
    return bounds[-1] if bounds else None
