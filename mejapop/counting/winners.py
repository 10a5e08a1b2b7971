"""The player whose hand is being counted, and whom they can have won from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.deal import Deal, Wind
from scoring.errors import RuleError
from scoring.events import read_event
from scoring.payments import Names, Payment
from scoring.prompts import SELF_DRAW
from scoring.referee import score_event
from scoring.ruleset import Ruleset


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

    def paid(self, source: Source, value: int, **more: Any) -> Payment:
        win = {"type": "win", "winner": self.player, "discarder": source.discarder}
        given = {"robbed_kong": source.robbed_kong, **more}
        said = {key: answer for key, answer in given.items() if answer}
        event = read_event(win | said | {self.game.value_key: value})
        return score_event(self.game, event, self.deal, self.names)

    def _source(self, discarder: int) -> Source | None:
        name = self.names[discarder]
        discard = Source(_("From {name}").format(name=name), discarder)
        robbery = Source(_("Robbed {name}'s kong").format(name=name), discarder, robbed_kong=True)
        return next(filter(self._is_paid, (discard, robbery)), None)

    def _is_paid(self, source: Source) -> bool:
        try:
            self.paid(source, max(1, *self.game.values()))
        except RuleError:
            return False
        return True
