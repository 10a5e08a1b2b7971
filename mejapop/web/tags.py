"""Filters and tags that every template has."""

from collections.abc import Hashable

from django import template
from django.template.defaultfilters import stringfilter
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from mejapop.text import money
from mejapop.text.badges import colour_of
from mejapop.web import cache
from scoring.deal import WIND_GLYPHS, WIND_NAMES, Wind
from scoring.words import isolate

register = template.Library()

register.filter("signed", money.signed)
register.filter("colour", colour_of)
register.filter("isolate", stringfilter(isolate))


@register.simple_tag
def cached_include(name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, but rendered once for each language and set of values.

    Use it only where a page would otherwise miss its speed budget.
    """
    key = (name, *values.items())
    return SafeString(cache.get_or_render(key, lambda: render_to_string(name, values)))


@register.filter
def tone(points: int) -> str:
    """The class that colours a figure. Its sign says the same without colour."""
    return "gain" if points > 0 else "loss" if points < 0 else "level"


@register.filter
def money_or_blank(points: int, stake: money.Stake) -> str:
    """What the points come to in money, or nothing at a table that plays for points."""
    return "" if stake.is_points else stake.signed(points)


@register.filter
def money_or_points(points: int, stake: money.Stake) -> str:
    """A gain or a loss as people want it: in money, unless the table plays for points."""
    return stake.signed(points)


@register.filter
def wind_name(wind: Wind) -> str:
    return str(WIND_NAMES[wind])


@register.filter
def wind_glyph(wind: Wind) -> str:
    return WIND_GLYPHS[wind]


@register.filter
def seat_wind(wind: Wind) -> str:
    """The character on the tile, and its name for those who do not read it."""
    glyph, name = WIND_GLYPHS[wind], str(WIND_NAMES[wind])
    return f"{glyph} {name}" if name.isascii() else name


@register.filter
def prevailing(wind: Wind) -> str:
    return gettext("%(wind)s wind") % {"wind": WIND_NAMES[wind]}
