"""For the sheets' templates."""

from django import template
from django.forms.utils import flatatt

from mejapop.entry.bonuses import bonus_grid
from mejapop.entry.forms import Conditions

register = template.Library()

register.inclusion_tag("entry/bonus_grid.html")(bonus_grid)


@register.filter
def as_data(conditions: Conditions) -> str:
    """As data attributes, with a space before each."""
    return flatatt({f"data-{name}": value for name, value in conditions.items()})
