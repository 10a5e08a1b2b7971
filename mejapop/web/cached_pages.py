"""Pages made once for each version of a session, and then served ready compressed."""

import gzip
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from mejapop.web.access import Visit

# Less than half the time of level 9, for nearly the same size.
GZIP_LEVEL = 6


def kept_page(
    request: HttpRequest, visit: Visit, name: str, render: Callable[[], str]
) -> HttpResponse:
    """The page may depend on the session, the role and the language, and must hold no secret."""
    zipped = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")

    def body() -> bytes:
        page = render().encode()
        return gzip.compress(page, compresslevel=GZIP_LEVEL, mtime=0) if zipped else page

    response = HttpResponse(visit.snapshot.once((name, visit.role, get_language(), zipped), body))
    response["Vary"] = "Accept-Encoding"
    if zipped:
        response["Content-Encoding"] = "gzip"
    return response
