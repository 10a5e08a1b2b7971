"""What every page passes through."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.messages.storage import default_storage
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject, empty

from mejapop.web import rates
from mejapop.web.protocol import OURS

Handler = Callable[[HttpRequest], HttpResponseBase]

ADMIN = "/admin/"
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
COMPRESSIBLE = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


def private_by_default(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault(*OURS)
        response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Cache-Control", "private, no-cache")
        # Otherwise Back can show the fragment that htmx fetched from a page's address.
        patch_vary_headers(response, ["HX-Request"])
        if request.path_info != "/":
            response.setdefault("X-Robots-Tag", "noindex, nofollow")
        return response

    return middleware


def only_utf8(get_response: Handler) -> Handler:
    """Django reads a request in any codec that it names, and some give what is not text."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.encoding and request.encoding.lower() != "utf-8":
            request.encoding = "utf-8"  # So that the refusal's own page can be drawn.
            raise BadRequest
        return get_response(request)

    return middleware


class Compression(GZipMiddleware):
    """Django's gzip, which pads against BREACH, for text alone."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if response.get("Content-Type", "").startswith(COMPRESSIBLE) and not _may_probe(request):
            return super().process_response(request, response)
        return response


def _may_probe(request: HttpRequest) -> bool:
    """Could another site be putting guesses into a page, to learn a key from its size?"""
    foreign = request.META.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")
    return foreign and bool(request.META.get("QUERY_STRING"))


class Throttle(MiddlewareMixin):
    """Slows password guessing, and answers for any view that meets a rate limit."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.method == "POST" and request.path_info == f"{ADMIN}login/":
            try:
                rates.spend(request, rates.LOGINS)
            except rates.TooOften as refusal:
                return refusal.response()
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return error.response() if isinstance(error, rates.TooOften) else None


class AdminOnly(MiddlewareMixin):
    """Players have no accounts, so their pages skip this step. The save's budget needs that."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith(ADMIN):
            return super().__call__(request)
        return self.get_response(request)


class AdminSessions(AdminOnly, SessionMiddleware):
    pass


class AdminAuthentication(AdminOnly, AuthenticationMiddleware):
    pass


class LazyMessages(MessageMiddleware):
    """Opens the message store only for a page that uses it."""

    def __call__(self, request: Any) -> Any:
        store: Any = SimpleLazyObject(lambda: default_storage(request))
        request._messages = store
        response: Any = self.get_response(request)
        return response if store._wrapped is empty else self.process_response(request, response)
