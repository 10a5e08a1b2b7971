"""The presets on offer, and a table's own."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from mejapop.models import Preset, Table
from mejapop.text.names import clean_name, fold

MOST_A_TABLE = 50


def on_offer(code: str, table: Table | None) -> list[Preset]:
    """A game's presets: the table's own, then the site's."""
    owners = Q(table=None) | Q(table=table)
    presets = Preset.objects.filter(owners, ruleset=code, hidden=False)
    return sorted(presets, key=lambda preset: preset.table_id is None)


def named(text: str, table: Table | None, columns: dict[str, Any], pk: int | None = None) -> Preset:
    """Rules to save at a table, under a name that is free. Saving the same twice keeps one."""
    name = clean_name(text)
    others = list(table.presets.exclude(pk__in=[pk or 0])) if table else []
    for other in others:
        if fold(other.name) == fold(name):
            if pk is None and all(getattr(other, key) == columns[key] for key in columns):
                return other
            raise ValidationError(_("This group already has rules with that name."))
    if len(others) >= MOST_A_TABLE:
        message = _("A group can save at most %(most)d sets of rules. Delete one first.")
        raise ValidationError(message, params={"most": MOST_A_TABLE})
    return Preset(pk=pk, table=table, name=name, **columns)
