"""Reading a picker's answer."""

import html
import json
import re

from django.utils.html import strip_tags

HTMX = {"HX-Request": "true"}


def words(response):
    return " ".join(html.unescape(strip_tags(response.text.replace("<", " <"))).split())


def attribute(response, name):
    found = re.search(f' {name}="([^"]*)"', response.text)
    return found and html.unescape(found[1])


def detail(response):
    """What the main button would hand to the win sheet, or None if it is not offered."""
    return json.loads(attribute(response, "data-detail") or "null")
