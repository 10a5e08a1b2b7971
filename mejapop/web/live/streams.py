"""Server-Sent Events that carry a session's or a table's version, and nothing else."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error

from mejapop.web import rates
from mejapop.web.live import versions
from mejapop.web.live.watching import Poller, Watcher
from mejapop.web.protocol import Receive, Scope, Send, begin, refuse

ROUTE = re.compile(r"/([st])/([\w-]{1,64})(/table)?/live", re.ASCII)
SESSION_SECONDS = 0.1
# A table's version is a sum over its sessions, and its pages are not kept.
TABLE_SECONDS = 0.5
HEADERS = [
    ("Content-Type", "text/event-stream"),
    ("Cache-Control", "no-store, no-transform"),
    ("X-Accel-Buffering", "no"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Robots-Tag", "noindex"),
]
WAIT_WHEN_FULL_SECONDS = 30


class Streams:
    def __init__(self) -> None:
        self.pollers = {
            ("s", None): Poller(versions.of_sessions, SESSION_SECONDS),
            ("s", "/table"): Poller(versions.of_sessions_tables, TABLE_SECONDS),
            ("t", None): Poller(versions.of_tables, TABLE_SECONDS),
        }
        self.open: Counter[str] = Counter()

    def route(self, path: str) -> tuple[Poller, str] | None:
        """The poller and the token, if this is a stream's address."""
        match = ROUTE.fullmatch(path)
        poller = match and self.pollers.get((match[1], match[3]))
        return (poller, match[2]) if match and poller else None

    async def run(self) -> None:
        await asyncio.gather(*(poller.run() for poller in self.pollers.values()))

    def stop(self) -> None:
        for poller in self.pollers.values():
            poller.stop()

    async def __call__(
        self, poller: Poller, token: str, scope: Scope, receive: Receive, send: Send
    ) -> None:
        if scope["method"] != "GET":
            await refuse(send, 405, "Use GET.", [("Allow", "GET")])
            return
        try:
            with self._admitted(scope["client"][0] if scope["client"] else ""):
                await _serve(poller, token, receive, send)
        except rates.TooOften as refusal:
            await refuse(send, 429, "Too many streams.", [("Retry-After", str(refusal.seconds))])
        except Error:
            await refuse(send, 503, "The database is not answering.")

    @contextmanager
    def _admitted(self, address: str) -> Iterator[None]:
        network = rates.network_of(address)
        if settings.RATE_LIMITS and self.open[network] >= rates.OPEN_STREAMS:
            raise rates.TooOften(WAIT_WHEN_FULL_SECONDS)
        rates.spend_for(address, rates.STREAMS)
        self.open[network] += 1
        try:
            yield
        finally:
            self.open[network] -= 1
            if not self.open[network]:
                del self.open[network]


async def _serve(poller: Poller, token: str, receive: Receive, send: Send) -> None:
    version = (await poller.versions([token])).get(token)
    if version is None:
        await refuse(send, 404, "Nothing is here.")
        return
    with poller.watching(token, version) as watcher:
        listener = asyncio.create_task(_close_on_disconnect(watcher, receive))
        try:
            await _stream(watcher, send)
        finally:
            listener.cancel()


async def _close_on_disconnect(watcher: Watcher, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watcher.close()


async def _stream(watcher: Watcher, send: Send) -> None:
    await begin(send, 200, HEADERS)
    told = None
    while watcher.open and watcher.version is not None:
        name = "event: ping\n" if watcher.version == told else ""
        told = watcher.version
        event = f"{name}data: {told}\n\n".encode()
        await send({"type": "http.response.body", "body": event, "more_body": True})
        await watcher.woken.wait()
        watcher.woken.clear()
    farewell = b"event: gone\ndata: gone\n\n" if watcher.version is None else b""
    await send({"type": "http.response.body", "body": farewell})
