"""A crowd of open boards while hands are saved, on one server process."""

import asyncio
import resource
from collections.abc import Coroutine
from contextlib import suppress
from random import Random
from statistics import quantiles
from time import perf_counter

from mejapop.ledger.snapshots import read_snapshots
from mejapop.models import Session
from tests.support.scorer import version_in
from tools.benchmarks import club
from tools.benchmarks.bench import Bench
from tools.benchmarks.memory import peak_megabytes
from tools.benchmarks.report import Row, at_most
from tools.benchmarks.wire import HTMX, Reply, Request, exchange, get, length_in, post

SESSIONS = 1000
WATCHERS_EACH = 5
SAVES_A_SECOND = 20
# Long enough to take in a round of the server's pings.
SECONDS = 20
CONNECTING_AT_ONCE = 100
PATIENCE_SECONDS = 60
GRACE_SECONDS = 5


def measure(bench: Bench) -> list[Row]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, SESSIONS * WATCHERS_EACH * 2), hard))
    others = Session.objects.exclude(table__in=bench.groups.values())
    sessions = list(others.select_related("table").order_by("pk")[:SESSIONS])
    assert len(sessions) == SESSIONS
    site = bench.site.restart()
    saves = _saves(bench.rng, bench.rng.sample(sessions, SAVES_A_SECOND * SECONDS))
    # A server that has drawn an image keeps its fonts in memory.
    exchange(site.port, get(f"/s/{sessions[0].token}/image.png"))[0].checked(200, "IEND")
    crowd, logged = Crowd(site.port), site.log
    asyncio.run(crowd.run([session.token for session in sessions], saves))
    missing = len(saves) * WATCHERS_EACH - len(crowd.delays)
    errors = [*crowd.errors, *site.log.removeprefix(logged).splitlines()]
    slow = quantiles(crowd.delays, n=20)[-1] * 1000
    name = f"{SESSIONS * WATCHERS_EACH:,} watchers"
    return [
        at_most(f"{name}: peak memory", peak_megabytes(site.pid), 300, " MB"),
        at_most(f"{name}: save to updated board, 95th percentile", slow, 250, " ms"),
        at_most(f"{name}: errors and missed updates", len(errors) + missing, 0, "", *errors[:1]),
    ]


def _saves(rng: Random, sessions: list[Session]) -> dict[str, Request]:
    """For each session's token, a request that saves a win."""
    chosen = Session.objects.filter(pk__in=[session.pk for session in sessions])
    chosen.update(ended=None)
    keys = {session.token: session.table.host_key for session in sessions}
    return {
        s.token: post(f"/s/{s.token}/save", keys[s.token], club.new_win(rng, s).fields, HTMX)
        for s in read_snapshots(chosen)
    }


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        self.sent: dict[str, float] = {}
        self.delays: list[float] = []
        self.errors: list[str] = []
        self.tasks: list[asyncio.Task[object]] = []
        self.connections: list[asyncio.StreamWriter] = []

    async def run(self, tokens: list[str], saves: dict[str, Request]) -> None:
        await self._gather(tokens * WATCHERS_EACH)
        await self._save(saves)
        for task in self.tasks:
            task.cancel()
        for connection in self.connections:
            connection.close()

    async def _gather(self, audience: list[str]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            for start in range(0, len(audience), CONNECTING_AT_ONCE):
                await asyncio.gather(*map(self._join, audience[start : start + CONNECTING_AT_ONCE]))

    async def _save(self, saves: dict[str, Request]) -> None:
        """Saves keep to the clock, however slowly the server answers."""
        start = perf_counter()
        for number, (token, request) in enumerate(saves.items()):
            self.sent[token] = start + number / SAVES_A_SECOND
            await asyncio.sleep(self.sent[token] - perf_counter())
            self._begin(self._fetch(request))
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE_SECONDS):
                while len(self.delays) < len(saves) * WATCHERS_EACH:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

    def _begin(self, work: Coroutine[None, None, object]) -> None:
        def ended(task: asyncio.Task[object]) -> None:
            if not task.cancelled() and task.exception():
                self.errors.append(repr(task.exception())[:60])

        self.tasks.append(asyncio.create_task(work))
        self.tasks[-1].add_done_callback(ended)

    async def _join(self, token: str) -> None:
        listening = asyncio.Event()
        self._begin(self._watch(token, listening))
        await listening.wait()

    async def _watch(self, token: str, listening: asyncio.Event) -> None:
        """As the board's script does: on hearing of a new version, fetch the scores."""
        stream = await self._send(get(f"/s/{token}/live"))
        shown = await _next_version(stream)
        listening.set()
        while True:
            if (heard := await _next_version(stream)) > shown:
                shown = await self._fetch(get(f"/s/{token}/scores", headers=HTMX))
                assert shown == heard
                self.delays.append(perf_counter() - self.sent[token])

    async def _fetch(self, request: Request) -> int:
        reader = await self._send(request)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = Reply.of(head, await reader.readexactly(length_in(head)))
        return int(version_in(reply.checked(200, "data-totals").text))

    async def _send(self, request: Request) -> asyncio.StreamReader:
        """The connection stays open afterwards, as a browser's does, and takes server memory."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.connections.append(writer)
        writer.write(request.written(self.port))
        return reader


async def _next_version(stream: asyncio.StreamReader) -> int:
    await stream.readuntil(b"data: ")
    return int(await stream.readline())
