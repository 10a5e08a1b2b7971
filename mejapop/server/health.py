"""Whether the site could save a hand just now."""

import logging

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from mejapop.models import Session

logger = logging.getLogger(__name__)


def try_writing() -> None:
    """Changes no row, but a database that can only be read refuses it."""
    Session.objects.filter(pk=0).update(version=0)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        try_writing()
    except Error as error:
        logger.error("The database cannot be written to: %s", error)
        return HttpResponse("no database\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")
