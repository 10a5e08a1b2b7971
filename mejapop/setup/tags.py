"""Filters for the pages that state house rules."""

from urllib.parse import urlencode

from django import template

from mejapop.text.money import Stake
from scoring import rulebook

register = template.Library()

register.filter("as_query", urlencode)
register.filter(rulebook.stated)
register.filter(rulebook.pattern_values)


@register.filter
def amount(points: int | None, stake: Stake) -> str:
    return "–" if points is None else stake.amount(points)


@register.filter
def beside(gains: list[int], names: list[str]) -> list[tuple[str, int]]:
    return list(zip(names, gains, strict=True))
