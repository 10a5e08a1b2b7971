"""For the sheets' templates."""

from django import template
from django.forms.utils import flatatt

from mejapop.entry.forms import Conditions

register = template.Library()


@register.filter
def as_data(conditions: Conditions) -> str:
    """As data attributes, with a space before each."""
    return flatatt({f"data-{name}": value for name, value in conditions.items()})
