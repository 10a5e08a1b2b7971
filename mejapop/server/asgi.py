"""What each server process runs: live streams on the event loop, and Django for the rest."""

import asyncio
import gc
import signal
import threading
from collections.abc import Callable
from types import FrameType
from wsgiref.types import WSGIApplication

from mejapop.server.bridge import Bridge
from mejapop.server.tidying import keep_tidy
from mejapop.web.live.streams import Streams
from mejapop.web.protocol import Receive, Scope, Send


class Site:
    def __init__(self, pages: WSGIApplication) -> None:
        self.pages = Bridge(pages)
        self.streams = Streams()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif followed := self.streams.route(scope["path"]):
            await self.streams(*followed, scope, receive, send)
        else:
            await self.pages(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        polling = asyncio.create_task(self.streams.run())
        tidying = asyncio.create_task(keep_tidy())
        # The server waits for open responses before it announces a stop, and streams never end.
        if threading.current_thread() is threading.main_thread():  # No other gets signals.
            for number in (signal.SIGINT, signal.SIGTERM):
                _also_on_signal(number, self.streams.stop)
        gc.freeze()  # Collections need not walk the modules and classes again.
        gc.set_threshold(4000)  # Nor interrupt the reading of a sheet every few entries.
        await send({"type": "lifespan.startup.complete"})
        await receive()
        polling.cancel()
        tidying.cancel()
        await send({"type": "lifespan.shutdown.complete"})


def _also_on_signal(number: signal.Signals, action: Callable[[], None]) -> None:
    loop, earlier = asyncio.get_running_loop(), signal.getsignal(number)

    def handler(received: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        if callable(earlier):
            earlier(received, frame)

    signal.signal(number, handler)
