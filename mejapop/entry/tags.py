"""For the sheets' templates."""

from django import template

from mejapop.entry.bonuses import bonus_grid

register = template.Library()

register.inclusion_tag("entry/bonus_grid.html")(bonus_grid)
