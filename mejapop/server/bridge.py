"""Runs Django in a few threads, each busy only while a view is.

The event loop takes in the whole request first and sends the whole response afterwards, so a
phone with a poor signal holds no thread, and a page costs one trip to a thread. A request that
proves too heavy for these threads is passed on to `relay`.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote_from_bytes
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.template.defaultfilters import filesizeformat
from django.utils import translation
from django.utils.translation import gettext as _

from mejapop.server.background import Busy
from mejapop.server.relay import relay, run_wsgi
from mejapop.web import workload
from mejapop.web.protocol import Headers, Receive, Scope, Send, refuse, respond

THREADS = 4
IMPORT_PATH = "/import"
FORM_WRAPPING_BYTES = 64 * 1024
PATIENCE_SECONDS = 60
ASCII = bytes(range(128))


class TooLarge(Exception):
    pass


class Bridge:
    def __init__(self, application: WSGIApplication) -> None:
        self.application = application
        self.threads = ThreadPoolExecutor(THREADS, "page")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(settings.MAX_BODY_BYTES) as body:
            environ = _environ(scope, body)
            try:
                await _take_body(environ, receive)
            except TooLarge:
                await refuse(send, 413, _too_large(environ))
            except (TimeoutError, ConnectionAbortedError):
                await refuse(send, 408, "The request did not arrive.", [("Connection", "close")])
            else:
                await self._answer(environ, send)

    async def _answer(self, environ: dict[str, Any], send: Send) -> None:
        loop = asyncio.get_running_loop()
        answer = await loop.run_in_executor(self.threads, self._run, environ)
        if not isinstance(answer, workload.TooHeavy):
            await respond(send, *answer)
            return
        try:
            await relay(environ, answer.seconds, send)
        except Busy as busy:
            with _in_senders_language(environ):
                reason = workload.try_again_in(busy.seconds)
            await refuse(send, 503, reason, [("Retry-After", str(busy.seconds))])

    def _run(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes] | workload.TooHeavy:
        try:
            head, *chunks = run_wsgi(self.application, environ | {workload.IN_PAGE_THREAD: True})
        except workload.TooHeavy as heavy:
            return heavy.with_traceback(None)
        status, headers = head
        return status, headers, b"".join(chunks)


def _environ(scope: Scope, body: IO[bytes]) -> dict[str, Any]:
    scope["query_string"] = quote_from_bytes(scope["query_string"], ASCII).encode()
    return build_environ(scope, body)  # type: ignore[arg-type, return-value]


async def _take_body(environ: dict[str, Any], receive: Receive) -> None:
    declared = int(environ.get("CONTENT_LENGTH", 0))
    if not declared and "HTTP_TRANSFER_ENCODING" not in environ:
        return
    body, more = environ["wsgi.input"], True
    limit = _stated_limit(environ) + FORM_WRAPPING_BYTES
    while more and max(declared, body.tell()) <= limit:
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError  # Half a form must never be taken for a whole one.
        body.write(message["body"])
        more = message["more_body"]
    if max(declared, body.tell()) > limit:
        raise TooLarge
    environ["CONTENT_LENGTH"] = str(body.tell())
    body.seek(0)


def _stated_limit(environ: dict[str, Any]) -> int:
    importing = environ["PATH_INFO"].rstrip("/") == IMPORT_PATH
    return settings.MAX_IMPORT_BYTES if importing else settings.MAX_BODY_BYTES


def _too_large(environ: dict[str, Any]) -> str:
    with _in_senders_language(environ):
        limit = filesizeformat(_stated_limit(environ))
        return _("That is too large to send. The limit is %(size)s.") % {"size": limit}


def _in_senders_language(environ: dict[str, Any]) -> translation.override:
    return translation.override(translation.get_language_from_request(WSGIRequest(environ)))
