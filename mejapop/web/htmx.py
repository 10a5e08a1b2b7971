"""Telling a script's request from a browser's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect


def from_htmx(request: HttpRequest) -> bool:
    # A request refused early has not met django-htmx's middleware.
    return bool(getattr(request, "htmx", False))


def redirect_page(request: HttpRequest, to: str) -> HttpResponse:
    """The whole page goes there. htmx would follow a plain redirect and swap in what it found."""
    return HttpResponseClientRedirect(to) if from_htmx(request) else redirect(to)
