"""Three ways of sending a named request: timed, with its queries counted, or profiled."""

import cProfile
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import urlsplit

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from tests.support.sites import Site
from tools.benchmarks.wire import Reply, Request, exchange, get


class Meter(ABC):
    """`readings` holds what was measured for each name. A request with no name is preparation."""

    def __init__(self) -> None:
        self.readings: dict[str, list[float]] = defaultdict(list)
        self.routes: set[str] = set()

    def __call__(
        self, name: str, request: Request, holds: str = "</html>", status: int = 200
    ) -> Reply:
        reply, reading = self.send(name, request)
        if name:
            self.readings[name].append(reading)
            self.routes.add(resolve(urlsplit(request.path).path).route)
        return reply.checked(status, holds)

    @abstractmethod
    def send(self, name: str, request: Request) -> tuple[Reply, float]: ...


class Stopwatch(Meter):
    """Over HTTP, turn and turn about with the floor."""

    def __init__(self, site: Site, floor: Site) -> None:
        super().__init__()
        self.site, self.floor = site, floor
        # The floor is slower just after a heavy page, so each name has its own.
        self.floors: dict[str, list[float]] = defaultdict(list)

    def send(self, name: str, request: Request) -> tuple[Reply, float]:
        reply, seconds = exchange(self.floor.port, get("/health", "k" * 22))
        reply.checked(200, "ok")
        self.floors[name].append(seconds)
        return exchange(self.site.port, request)


class QueryCounter(Meter):
    """In this process, on the server's database."""

    def send(self, name: str, request: Request) -> tuple[Reply, float]:
        connection.queries_log.clear()
        with CaptureQueriesContext(connection) as queries:
            return _in_process(request), len(queries)


class Profiler(Meter):
    """In this process, for the requests whose names are in `wanted`."""

    def __init__(self, wanted: Iterable[str]) -> None:
        super().__init__()
        self.profiles = {name: cProfile.Profile() for name in wanted}

    def send(self, name: str, request: Request) -> tuple[Reply, float]:
        if name in self.profiles:
            return self.profiles[name].runcall(_in_process, request), 0
        return _in_process(request), 0


_client = Client(SERVER_NAME="127.0.0.1")


def _in_process(request: Request) -> Reply:
    kind = request.headers.get("Content-Type")
    response = _client.generic(
        request.method, request.path, request.body, kind, headers=request.headers
    )
    head = f"HTTP/1.1 {response.status_code}\r\n{response.cookies.output()}\r\n".encode()
    return Reply.of(head + response.serialize_headers(), response.getvalue())
