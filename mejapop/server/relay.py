"""Answers a heavy request from a background process, sending the response as it is made."""

import asyncio
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from mejapop.server import background
from mejapop.web.protocol import Send, begin

# A request that is expected to take longer waits with the exports, not with the pages.
SLOW_SECONDS = 1
SPOOLED_IN_MEMORY = 256 * 1024


def run_wsgi(application: WSGIApplication, environ: dict[str, Any]) -> Iterator[Any]:
    """Yields the status and headers as a pair, then the body's chunks."""
    started: list[Any] = []
    start_response: Any = lambda *response: started.extend(response)  # noqa: E731
    chunks = application(environ, start_response)
    try:
        status, headers = started
        yield int(status[:3]), headers
        if environ["REQUEST_METHOD"] != "HEAD":
            yield from chunks
    finally:
        if hasattr(chunks, "close"):
            chunks.close()


async def relay(environ: dict[str, Any], seconds: float, send: Send) -> None:
    """Raises `Busy` before anything is sent. A later failure breaks the connection."""
    environ["wsgi.input"].seek(0)
    plain = {name: value for name, value in environ.items() if isinstance(value, str)}
    work = partial(_answer, plain, environ["wsgi.input"].read())
    process = background.SLOW_REQUESTS if seconds > SLOW_SECONDS else background.PAGES
    tell = asyncio.get_running_loop().call_soon_threadsafe
    with SpooledTemporaryFile(SPOOLED_IN_MEMORY, dir=str(settings.DATA_DIR)) as file:
        backlog = _Backlog(file)
        done = process.submit(work, seconds, lambda item: tell(backlog.put, item))
        done.add_done_callback(lambda _done: tell(backlog.put, None))
        if head := await backlog.get():
            await begin(send, *head)
            while (chunk := await backlog.get()) is not None:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        done.result()
        await send({"type": "http.response.body"})


def _answer(environ: dict[str, Any], body: bytes) -> Iterator[Any]:
    return run_wsgi(WSGIHandler(), environ | {"wsgi.input": BytesIO(body)})


class _Backlog:
    """A queue that keeps its bytes in a file. A slow phone then holds no process and no memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._end = file, 0
        self._items: asyncio.Queue[Any] = asyncio.Queue()

    def put(self, item: object) -> None:
        if self._file.closed:
            return
        if isinstance(item, bytes):
            self._file.seek(self._end)
            item = range(self._end, self._end + self._file.write(item))
            self._end = item.stop
        self._items.put_nowait(item)

    async def get(self) -> Any:
        item = await self._items.get()
        if not isinstance(item, range):
            return item
        self._file.seek(item.start)
        return self._file.read(len(item))
