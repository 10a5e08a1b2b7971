"""What the four-player games share that look their shares up in a table."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from scoring.deal import Deal
from scoring.declarations import SPECIAL, About, MultipleWinners, Points
from scoring.errors import RuleError
from scoring.events import FalseWin
from scoring.payouts import Names, Payout, pays_each
from scoring.prompts import Option, several_winners
from scoring.rulesets.shares import HIGHEST_LIMIT, Shares, SharesRuleset
from scoring.words import _

Scale = Mapping[int, Shares]
SCALE_LABEL = _("Points table")
SCALE_HELP = _("How the payment grows with the value of the hand.")
CUSTOM = {"custom": _("Our own table")}


def big_is_double(smalls: list[int], first: int) -> Scale:
    return {value: Shares(small, 2 * small) for value, small in enumerate(smalls, first)}


class ScaleRuleset(SharesRuleset):
    scales: ClassVar[Mapping[str, Scale]]
    has_false_win = True

    scale: str
    table: Annotated[
        tuple[tuple[Points, Points], ...] | None,
        Field(max_length=HIGHEST_LIMIT + 1),
        About(
            _("Our own table"),
            _("A small and a big share for each value from the minimum to the limit."),
            only_with=("scale", "custom"),
            kind="table",
        ),
    ] = None
    self_draw_bonus: Annotated[
        Points,
        About(_("Self-draw bonus"), _("Points added to each share of a self-draw."), SPECIAL),
    ] = 0
    multiple_winners: MultipleWinners = False

    @model_validator(mode="after")
    def _every_value_has_shares(self) -> Self:
        if self.scale == "custom":
            self._check_own_table()
        elif self.table is not None:
            raise RuleError(_("A table of your own needs the custom points table."), "table")
        elif self.minimum not in self.scales[self.scale]:
            raise RuleError(_("A minimum of 0 needs a points table of your own."), "minimum")
        elif self.limit not in (scale := self.scales[self.scale]):
            raise RuleError(
                _("This points table ends at {top}.", top=self.worth(max(scale))), "limit"
            )
        return self

    def _check_own_table(self) -> None:
        if len(self.table or ()) != len(self.values()):
            cause = _(
                "The table needs one row for each value from {minimum} to {limit}.",
                minimum=self.minimum,
                limit=self.limit,
            )
            raise RuleError(cause, "table")

    def shares(self, value: int) -> Shares:
        if self.table is None:
            return self.scales[self.scale][value]
        return Shares(*self.table[value - self.minimum])

    def self_draw_extra(self) -> int:
        return self.self_draw_bonus

    def win_options(self) -> list[Option]:
        also = several_winners(_("The discarder pays each winner's whole total."))
        return [*super().win_options(), *([also] if self.multiple_winners else [])]

    def false_win_share(self) -> int:
        return self.shares(self.limit).big

    def pay_false_win(self, event: FalseWin, deal: Deal, names: Names) -> Payout:
        return pays_each(deal, event.player, self.false_win_share(), "false_win", names)
