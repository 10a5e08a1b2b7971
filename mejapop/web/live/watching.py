"""Tells this process's watchers when what they follow changes.

One task reads the versions of everything of a kind that is watched, several times a second. The
database is thus all that workers and servers need to share.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from django.db import Error, connection

from mejapop.web.live.versions import Reader

RETRY_SECONDS = 1
PING_SECONDS = 15
TOKENS_A_QUERY = 5000

logger = logging.getLogger(__name__)


class Watcher:
    """One open stream. It holds only the latest news, so a slow reader builds no backlog."""

    def __init__(self, version: int) -> None:
        self.version: int | None = version  # None once the link no longer opens anything.
        self.open = True
        self.woken = asyncio.Event()

    def close(self) -> None:
        self.open = False
        self.woken.set()


class Poller:
    def __init__(self, read: Reader, seconds: float) -> None:
        self.read, self.seconds = read, seconds
        self.watchers: dict[str, set[Watcher]] = {}
        self.stopping = False
        # One thread, so one connection, and answers come back in the order they were read.
        self.thread = ThreadPoolExecutor(1, "poller")
        self.last_ping = time.monotonic()

    async def versions(self, tokens: list[str]) -> dict[str, int]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.thread, _read_all, self.read, tokens)

    @contextmanager
    def watching(self, token: str, version: int) -> Iterator[Watcher]:
        watcher = Watcher(version)
        watcher.open = not self.stopping
        self.watchers.setdefault(token, set()).add(watcher)
        try:
            yield watcher
        finally:
            self.watchers[token].remove(watcher)
            if not self.watchers[token]:
                del self.watchers[token]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(self.seconds)
            try:
                await self._poll()
            except Error:
                # No pings go out meanwhile, so boards can tell that they may be stale.
                await asyncio.sleep(RETRY_SECONDS)

    def stop(self) -> None:
        self.stopping = True
        for watchers in self.watchers.values():
            for watcher in watchers:
                watcher.close()

    async def _poll(self) -> None:
        if not (tokens := list(self.watchers)):
            return
        versions = await self.versions(tokens)
        ping = self._ping_is_due()
        for token in tokens:
            version = versions.get(token)
            for watcher in self.watchers.get(token, ()):
                if ping or watcher.version != version:
                    watcher.version = version
                    watcher.woken.set()

    def _ping_is_due(self) -> bool:
        now = time.monotonic()
        if due := now - self.last_ping >= PING_SECONDS:
            self.last_ping = now
        return due


def _read_all(read: Reader, tokens: list[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    try:
        for start in range(0, len(tokens), TOKENS_A_QUERY):
            versions |= read(tokens[start : start + TOKENS_A_QUERY])
    except Error as error:
        logger.warning("Live boards are waiting for the database: %s", error)
        with suppress(Error):
            connection.close()
        raise
    return versions
