"""Django, with the static files served in front of it."""

from typing import Any
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from whitenoise import WhiteNoise

from mejapop.server import static

# For asking whether a file has changed. Ours never do, since each has a hash in its name.
VALIDATORS = ("ETag", "Last-Modified")


class StaticFiles(WhiteNoise):
    """With no header that a browser can do without, since a board asks for two dozen files."""

    def add_mime_headers(self, headers: Headers, path: str, url: str) -> None:
        # With no charset. A module is always UTF-8, and any other file takes its page's.
        headers["Content-Type"] = self.media_types.get_type(path)
        headers["X-Content-Type-Options"] = "nosniff"

    @staticmethod
    def serve(static_file: Any, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        def start(status: str, headers: list[tuple[str, str]]) -> None:
            start_response(status, [header for header in headers if header[0] not in VALIDATORS])

        return WhiteNoise.serve(static_file, environ, start)


pages = get_wsgi_application()
application = StaticFiles(
    StaticFilesHandler(pages) if settings.DEBUG else pages,  # Debug pages use unhashed names.
    root=static.current_folder(),
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.",
    autorefresh=settings.DEBUG,
    max_age=0 if settings.DEBUG else 60,
    allow_all_origins=False,
)
