"""Tells this process's watchers when their sessions change.

One task reads the versions of all watched sessions ten times a second. The database is thus all
that workers and servers need to share.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from django.db import Error, connection

POLL_SECONDS = 0.1
RETRY_SECONDS = 1
PING_SECONDS = 15
TOKENS_A_QUERY = 5000
# Written out, because the ORM spends longer on a thousand tokens than the database does.
_VERSIONS = "SELECT token, version FROM mejapop_session WHERE deleted IS NULL AND token IN ({})"

logger = logging.getLogger(__name__)


class Watcher:
    """One open stream. It holds only the latest news, so a slow reader builds no backlog."""

    def __init__(self, version: int) -> None:
        self.version: int | None = version  # None once the link no longer opens a session.
        self.open = True
        self.woken = asyncio.Event()

    def close(self) -> None:
        self.open = False
        self.woken.set()


class Poller:
    def __init__(self) -> None:
        self.watchers: dict[str, set[Watcher]] = {}
        self.stopping = False
        # One thread, so one connection, and answers come back in the order they were read.
        self.reader = ThreadPoolExecutor(1, "poller")
        self.last_ping = time.monotonic()

    async def versions(self, tokens: list[str]) -> dict[str, int]:
        return await asyncio.get_running_loop().run_in_executor(self.reader, _read, tokens)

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
            await asyncio.sleep(POLL_SECONDS)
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


def _read(tokens: list[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    try:
        for start in range(0, len(tokens), TOKENS_A_QUERY):
            batch = tokens[start : start + TOKENS_A_QUERY]
            with connection.cursor() as cursor:
                cursor.execute(_VERSIONS.format(", ".join(["%s"] * len(batch))), batch)
                versions.update(cursor.fetchall())
    except Error as error:
        logger.warning("Live boards are waiting for the database: %s", error)
        with suppress(Error):
            connection.close()
        raise
    return versions
