"""Telling a script's request from a browser's."""

from django.http import HttpRequest


def from_htmx(request: HttpRequest) -> bool:
    # A request refused early has not met django-htmx's middleware.
    return bool(getattr(request, "htmx", False))
