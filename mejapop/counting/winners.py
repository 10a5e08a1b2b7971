"""The player whose hand is being counted, and whom they can have won from.

A source is where the winning tile came from: the winner's own draw, or another player's discard.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from mejapop.text.numbers import read_whole
from scoring.deal import Deal, Setup, Wind
from scoring.errors import RuleError
from scoring.events import Win
from scoring.payouts import Names, Payout
from scoring.prompts import SELF_DRAW
from scoring.referee import score_event
from scoring.ruleset import Ruleset
from scoring.sheet import ScoreSheet, deal_for
from scoring.validation import validate
from scoring.words import isolate


class Source(NamedTuple):
    """Where the winning tile came from."""

    label: str
    discarder: int | None = None
    robbed_kong: bool = False

    @property
    def code(self) -> str:
        return SELF_DRAW if self.discarder is None else str(self.discarder)


@dataclass(frozen=True)
class Winner:
    game: Ruleset
    deal: Deal
    names: Names
    player: int
    # With no table to say otherwise, the only way of winning in which a count is paid is meant.
    imagined: bool = False

    @property
    def name(self) -> str:
        return self.names[self.player]

    @property
    def seat(self) -> Wind:
        return self.deal.seat_wind(self.player)

    @cached_property
    def sources(self) -> dict[str, Source]:
        """The ways of winning in which a count is paid for. Horses are not, in some."""
        found = [Source(_("Self-draw")), *map(self._source, self.deal.others(self.player))]
        return {source.code: source for source in found if source}

    def source(self, code: str) -> Source | None:
        if self.imagined and len(self.sources) == 1:
            return self.sources[SELF_DRAW]
        return self.sources.get(code)

    def win(self, source: Source, value: int, **more: Any) -> Win:
        win = {"type": "win", "winner": self.player, "discarder": source.discarder}
        given = {"robbed_kong": source.robbed_kong, **more}
        said = {key: answer for key, answer in given.items() if answer}
        return validate(Win, win | said | {self.game.value_key: value})

    def paid(self, win: Win) -> Payout:
        return score_event(self.game, win, self.deal, self.names)

    def _source(self, discarder: int) -> Source | None:
        name = isolate(self.names[discarder])
        discard = Source(_("From {name}").format(name=name), discarder)
        robbery = Source(_("Robbed {name}'s kong").format(name=name), discarder, robbed_kong=True)
        return next(filter(self._is_paid, (discard, robbery)), None)

    def _is_paid(self, source: Source) -> bool:
        try:
            self.paid(self.win(source, max(1, *self.game.values())))
        except RuleError:
            return False
        return True


def winner_in(sheet: ScoreSheet, where: Mapping[str, str]) -> Winner | None:
    """The `winner` of a `round`, or with `insert`, of one that is to go in before it."""
    ref, player = read_whole(where["round"]), read_whole(where["winner"])
    place = sheet.place_of(ref or 0) if where["round"] else sheet.played
    if place is None:
        return None
    deal = sheet.rounds[place].deal
    if where["insert"] and place:
        seats = deal.seats if where["insert"] == "next" else None
        deal = deal_for(sheet.game, sheet.rounds[place - 1], Setup(seats=seats), sheet.players)
    return Winner(sheet.game, deal, sheet.players, player) if player in deal.seats else None
