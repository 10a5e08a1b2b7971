"""Named house rules, and shipping the usual ones."""

from decimal import Decimal
from typing import Any

from django.apps import AppConfig
from django.db import connection, models, transaction
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from mejapop.models.stakes import RulesAndBase
from mejapop.models.tables import Table
from scoring.ruleset import ShippedPreset
from scoring.rulesets import RULESETS, read_game

# Leaves room to put a preset between two others.
ORDER_STEP = 10


class Preset(RulesAndBase):
    """The admin's, for the whole site, or one table's own."""

    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="presets")
    name = models.TextField(_("name"))
    # True while it has the name that it was shipped with, which the catalogues translate.
    translated = models.BooleanField(default=False, editable=False)
    order = models.PositiveIntegerField(_("order"), default=0)
    hidden = models.BooleanField(_("hidden"), default=False)

    class Meta:
        verbose_name = _("preset")
        verbose_name_plural = _("presets")
        ordering = ("order", "pk")

    def __str__(self) -> str:
        return gettext(self.name) if self.translated else self.name


class Shipment(models.Model):
    """Says that a preset was shipped once. From then on it is the admin's, even to delete."""

    key = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return self.key


def next_order() -> int:
    last: int = Preset.objects.aggregate(last=models.Max("order", default=0))["last"]
    return last + ORDER_STEP


@transaction.atomic
def ship_presets() -> None:
    """Add the usual stakes that this site has never been given."""
    shipped = set(Shipment.objects.values_list("key", flat=True))
    for code, game in RULESETS.items():
        for preset in game.presets:
            if (key := f"{code}: {preset.name.message}") not in shipped:
                Shipment.objects.create(key=key)
                _add(code, preset)


def _add(code: str, preset: ShippedPreset) -> None:
    Preset.objects.create(
        name=preset.name.message,
        translated=True,
        order=next_order(),
        ruleset=code,
        rules=read_game(code, preset.rules).written(),
        base=Decimal(preset.base),
        currency=preset.currency,
    )


@receiver(post_migrate)
def _ship_after_migrating(sender: AppConfig, **_details: Any) -> None:
    # Migrating backwards sends this signal too.
    tables = connection.introspection.table_names
    if sender.label == "mejapop" and Shipment._meta.db_table in tables():
        ship_presets()
