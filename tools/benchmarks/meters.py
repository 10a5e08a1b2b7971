"""Three ways of sending a named request: timed, with its queries counted, or profiled."""

import cProfile
from collections import defaultdict

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tools.benchmarks.wire import Reply, exchange, get

FLOOR = "The floor"
REPEAT = " (repeat)"


class Meter:
    """`readings` holds what was measured for each name. A request with no name is preparation."""

    def __init__(self):
        self.readings = defaultdict(list)

    def __call__(self, name, request, holds="</html>", status=200):
        reply, reading = self.send(name, request)
        if name:
            self.readings[name].append(reading)
        return reply.checked(status, holds)


class Stopwatch(Meter):
    """Over HTTP, turn and turn about with the floor."""

    def __init__(self, site, floor):
        super().__init__()
        self.site, self.floor = site, floor

    def send(self, name, request):
        reply, seconds = exchange(self.floor.port, get("/health", "k" * 22))
        reply.checked(200, "ok")
        self.readings[FLOOR].append(seconds)
        return exchange(self.site.port, request)


class QueryCounter(Meter):
    """In this process, on the server's database."""

    def send(self, name, request):
        connection.queries_log.clear()
        with CaptureQueriesContext(connection) as queries:
            return _in_process(request), len(queries)


class Profiler(Meter):
    """In this process, for the requests whose names are in `wanted`."""

    def __init__(self, wanted):
        super().__init__()
        self.profiles = {name: cProfile.Profile() for name in wanted}

    def send(self, name, request):
        if name in self.profiles:
            return self.profiles[name].runcall(_in_process, request), None
        return _in_process(request), None


_client = Client(SERVER_NAME="127.0.0.1")


def _in_process(request):
    method, path, headers, body = request
    response = _client.generic(method, path, body, headers.get("Content-Type"), headers=headers)
    cookies = response.cookies.output()
    head = f"HTTP/1.1 {response.status_code}\r\n{cookies}\r\n".encode()
    return Reply.of(head + response.serialize_headers(), response.content)
