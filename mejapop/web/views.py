"""The pages that machines read."""

import logging

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from mejapop.models import Session

logger = logging.getLogger(__name__)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Session.objects.exists()
    except Error as error:
        logger.error("The database is not answering: %s", error)
        return HttpResponse("no database\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Shared links stay open here: chat apps must fetch them for previews, and a search engine
    # must fetch them to see their "noindex" header.
    return HttpResponse("User-agent: *\nDisallow: /admin/\n", "text/plain")
