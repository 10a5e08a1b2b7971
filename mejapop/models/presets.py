"""Named house rules."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from mejapop.models.stakes import RulesAndBase
from mejapop.models.tables import Table


class Preset(RulesAndBase):
    """The admin's, for the whole site, or one table's own."""

    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="presets")
    name = models.TextField(_("name"))
    order = models.PositiveIntegerField(_("order"), default=0)
    hidden = models.BooleanField(_("hidden"), default=False)

    class Meta:
        verbose_name = _("preset")
        verbose_name_plural = _("presets")
        ordering = ("order", "pk")

    def __str__(self) -> str:
        return self.name
