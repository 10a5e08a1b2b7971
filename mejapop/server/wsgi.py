"""Django, with the static files served in front of it."""

from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

from mejapop.server import static


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


pages = get_wsgi_application()
application = WhiteNoise(
    StaticFilesHandler(pages) if settings.DEBUG else pages,  # Debug pages use unhashed names.
    root=static.current_folder(),
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.",
    autorefresh=settings.DEBUG,
    max_age=0 if settings.DEBUG else 60,
    allow_all_origins=False,
    add_headers_function=_forbid_sniffing,
)
