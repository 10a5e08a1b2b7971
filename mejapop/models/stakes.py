"""What sessions and presets both hold."""

from decimal import Decimal

from django.db import models
from django.utils.translation import gettext_lazy as _

from mejapop.text.money import Stake
from scoring.ruleset import Ruleset
from scoring.rulesets import read_game


class RulesAndBase(models.Model):
    """A game, a complete copy of its house rules, and what a point is worth."""

    ruleset = models.CharField(_("game"), max_length=32)
    rules = models.JSONField(_("house rules"))
    base = models.DecimalField(_("stake"), max_digits=8, decimal_places=2, default=Decimal(1))
    currency = models.CharField(_("currency sign"), max_length=8, blank=True)

    class Meta:
        abstract = True

    @property
    def game(self) -> Ruleset:
        return read_game(self.ruleset, self.rules)

    @property
    def stake(self) -> Stake:
        return Stake(self.base, self.currency)
