"""HTTP on a bare socket, since a client library would take longer than the floor itself."""

import gzip
import re
import socket
import time
from typing import NamedTuple
from urllib.parse import urlencode

from mejapop.web.access import COOKIE, DAY
from tests.support.scorer import CSRF

BROWSER = {
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36",
    "Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,image/webp,*/*;q=0.8",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
}
HTMX = {"HX-Request": "true"}
FORM = "application/x-www-form-urlencoded"
PATIENCE_SECONDS = 120


class Request(NamedTuple):
    method: str
    path: str
    headers: dict[str, str]
    body: bytes = b""

    def written(self, port):
        headers = {"Host": f"127.0.0.1:{port}", **self.headers}
        if self.method == "POST":
            headers |= {"Origin": f"http://{headers['Host']}", "Content-Length": len(self.body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{self.method} {self.path} HTTP/1.1\r\n{lines}\r\n".encode() + self.body


class Reply(NamedTuple):
    status: int
    head: str
    body: bytes

    @classmethod
    def of(cls, head, body):
        zipped = b"content-encoding: gzip" in head.lower()
        return cls(int(head[9:12]), head.decode(), gzip.decompress(body) if zipped else body)

    @property
    def text(self):
        return self.body.decode(errors="replace")

    def header(self, name):
        return re.search(f"(?im)^{name}: ([^\r]*)", self.head)[1]

    def checked(self, status, holds):
        assert self.status == status, f"Expected {status}:\n{self.head}\n{self.text[:2000]}"
        assert holds in self.head or holds in self.text, f"No {holds!r} in:\n{self.text[:2000]}"
        return self


def get(path, key="", headers=()):
    """`key` is the host key that the phone holds, if any."""
    keys = f"; {COOKIE}={int(time.time() // DAY)}.{key}" if key else ""
    return Request("GET", path, BROWSER | {"Cookie": f"csrftoken={CSRF}{keys}"} | dict(headers))


def post(path, key, fields, headers=(), kind=FORM):
    sent = get(path, key, {"X-CSRFToken": CSRF, "Content-Type": kind, **dict(headers)})
    return sent._replace(method="POST", body=urlencode(fields).encode() if kind == FORM else fields)


def length_in(head):
    return int(re.search(rb"(?i)\r\ncontent-length: (\d+)", head)[1])


def exchange(port, request):
    """The reply, and the seconds from opening a new connection to its last byte."""
    written, received = request.written(port), bytearray()
    with socket.socket() as line:
        line.settimeout(PATIENCE_SECONDS)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        start = time.perf_counter()
        line.connect(("127.0.0.1", port))
        line.sendall(written)
        while (split := received.find(b"\r\n\r\n")) < 0:
            received += _more(line)
        size = split + 4 + length_in(received[:split])
        while len(received) < size:
            received += _more(line)
        seconds = time.perf_counter() - start
    return Reply.of(bytes(received[:split]), bytes(received[split + 4 :])), seconds


def _more(line):
    received = line.recv(65536)
    assert received, "The server hung up part-way."
    return received
