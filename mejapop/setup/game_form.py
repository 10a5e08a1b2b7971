"""A game, its house rules and a base: what set-up, saved rules and the admin all ask for."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.setup.rules_form import RulesForm, typed_rules
from mejapop.text.money import Stake, read_base, read_currency
from scoring.examples import Examples
from scoring.ruleset import Ruleset
from scoring.rulesets import RULESETS, read_game

POINTS, OTHER = "points", "other"
COMMON_BASES = ("0.10", "0.20", "0.50", "1")


def first_game() -> Ruleset:
    return read_game(next(iter(RULESETS)))


def typed_stake(stake: Stake) -> dict[str, str]:
    text = f"{stake.base:.2f}".removesuffix(".00")
    base = POINTS if stake.is_points else text if text in COMMON_BASES else OTHER
    return {"base": base, "other_base": text if base == OTHER else "", "currency": stake.currency}


def typed_game(game: Ruleset, stake: Stake) -> dict[str, str]:
    return {"game": game.code, **typed_rules(game), **typed_stake(stake)}


class GameForm(forms.Form):
    """Always bound: a fresh page is bound to what its draft shows.

    `drawn` names the game whose rules the page showed. If another was chosen and sent before the
    page caught up, nobody has seen its rules, so the form is refused and shows them.
    """

    game = forms.ChoiceField(
        choices=lambda: [(code, game.title) for code, game in RULESETS.items()],
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], gettext_lazy("Choose a game.")
        ),
    )
    base = forms.CharField(required=False)
    other_base = forms.CharField(required=False)
    currency = forms.CharField(required=False)

    common_bases = COMMON_BASES

    def __init__(self, typed: Mapping[str, str]) -> None:
        super().__init__(_with_base_chosen(typed), auto_id="%s")
        code = typed.get("game", "")
        standard = read_game(code) if code in RULESETS else first_game()
        self.unseen = typed.get("drawn", code) != standard.code
        self.rules = RulesForm(standard.code, {} if self.unseen else typed)

    @property
    def stake(self) -> Stake | None:
        """The base, if it can be read, whatever else is wrong."""
        super().is_valid()
        return self.cleaned_data.get("stake")

    @property
    def chosen(self) -> tuple[Ruleset, Stake]:
        """The rules and the base of a valid form."""
        assert self.rules.game
        assert self.stake
        return self.rules.game, self.stake

    @property
    def columns(self) -> dict[str, Any]:
        """A valid form, as a preset stores it."""
        game, stake = self.chosen
        return {
            "ruleset": game.code,
            "rules": game.written(),
            "base": stake.base,
            "currency": stake.currency,
        }

    @cached_property
    def examples(self) -> Examples | None:
        game = self.rules.game
        return Examples(game, self.chairs) if game and game.has_wins else None

    @property
    def chairs(self) -> int:
        return self.rules.standard.seating(self.data.get("chairs"))

    @property
    def shown_stake(self) -> Stake:
        return self.stake or Stake()

    @cached_property
    def worked_payout(self) -> str:
        if not self.examples or not self.stake:
            return ""
        how, losses = self.examples.typical()
        amounts = ", ".join(map(self.stake.amount, losses or [0]))
        return _("%(win)s costs %(amounts)s.") % {"win": how, "amounts": amounts}

    def is_valid(self) -> bool:
        return super().is_valid() and self.rules.game is not None

    def clean_game(self) -> None:
        if self.unseen:
            raise ValidationError(_("The game has changed. Check its house rules, then go on."))

    def clean_currency(self) -> str:
        return "" if self.data["base"] == POINTS else read_currency(self.cleaned_data["currency"])

    def clean(self) -> None:
        if not self.errors.keys() - {"game"}:
            try:
                self.cleaned_data["stake"] = self._read_stake()
            except ValidationError as error:
                self.add_error("other_base", error)

    def _read_stake(self) -> Stake:
        base, other, sign = (self.cleaned_data[key] for key in ("base", "other_base", "currency"))
        if base == POINTS:
            return Stake()
        return read_base(other if base == OTHER else base).with_sign(sign)


def _with_base_chosen(typed: Mapping[str, str]) -> dict[str, str]:
    """A base that is no chip's is one typed under Other."""
    base = typed.get("base", "").strip() or ("1" if typed.get("currency") else POINTS)
    if base in (POINTS, OTHER, *COMMON_BASES):
        return {**typed, "base": base}
    return {**typed, "base": OTHER, "other_base": base}
