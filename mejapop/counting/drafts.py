"""What has been tapped or typed so far."""

from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict
from pydantic_core import from_json

from scoring.events import Win
from scoring.hands.notation import parse_tiles
from scoring.hands.typed import format_hand, parse_hand
from scoring.ruleset import Ruleset
from scoring.validation import validate


@dataclass(frozen=True)
class Draft:
    """`hand` is a hand's JSON, perhaps unfinished. Horses are its loose tiles."""

    hand: dict[str, Any] = field(default_factory=lambda: parse_hand(""))
    picks: tuple[str, ...] = ()
    source: str = ""
    no_bonus: bool = False
    # "win" or "claimed": the line cannot show that these have yet to be answered.
    unanswered: str = ""

    @property
    def loose(self) -> str:
        return f"{self.hand['concealed']}{self.hand['win']}"

    @property
    def size(self) -> int:
        """How many tiles are in, counting a kong as three."""
        return len(parse_tiles(self.loose)) + 3 * len(self.hand["melds"])

    def query(self) -> dict[str, object]:
        """The fields from which `read_draft` gives this draft again."""
        tiles = {key: self.hand[key] for key in ("concealed", "melds", "win", "bonus", "flags")}
        return {
            "hand": format_hand(tiles),
            "pick": self.picks,
            "source": self.source,
            "no_bonus": "on" if self.no_bonus else "",
        }


def read_draft(query: QueryDict) -> Draft:
    return Draft(
        parse_hand(" ".join(query.getlist("hand"))),
        tuple(query.getlist("pick")),
        query.get("source", ""),
        "no_bonus" in query,
        query.get("unanswered", ""),
    )


def reopened(game: Ruleset, counted: str) -> Draft:
    """The draft behind an earlier count. One that cannot be read leaves the picker empty."""
    try:
        given = {"type": "win", "winner": 0, "discarder": None} | from_json(counted)
        win = validate(Win, given)
        if win.hand is None:
            return Draft(picks=win.patterns)
        game.counter.check(win.hand)
        hand = parse_hand(win.hand.get("horses") or format_hand(win.hand))
    except (ValueError, TypeError):
        return Draft()
    return Draft(hand, win.patterns, no_bonus=not hand["bonus"])
