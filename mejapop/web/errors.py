"""Refusals, as a page for a browser and as one sentence for a script."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from mejapop.web.htmx import from_htmx


def refusal(request: HttpRequest, message: object, status: int, field: str = "") -> HttpResponse:
    template = "web/error_line.html" if from_htmx(request) else "web/error.html"
    return render(request, template, {"message": message, "field": field}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, _("That request could not be understood. Nothing was changed."), 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, str(exception) or _("This phone is not allowed to do that."), 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing here. If this was a link, it may have been replaced.")
    return refusal(request, message, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(request, _("Something went wrong on the server. Please try again."), 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("Nothing was saved. Allow cookies for this site, reload the page and try again.")
    return refusal(request, message, 403)
