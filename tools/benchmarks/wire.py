"""HTTP on a bare socket, since a client library would take longer than the floor itself."""

import gzip
import re
import socket
import time
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import BinaryIO, NamedTuple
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

    def written(self, port: int) -> bytes:
        headers = {"Host": f"127.0.0.1:{port}", **self.headers}
        if self.method == "POST":
            headers |= {
                "Origin": f"http://{headers['Host']}",
                "Content-Length": str(len(self.body)),
            }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{self.method} {self.path} HTTP/1.1\r\n{lines}\r\n".encode() + self.body


class Reply(NamedTuple):
    status: int
    head: str
    body: bytes

    @classmethod
    def of(cls, head: bytes, body: bytes) -> "Reply":
        zipped = b"content-encoding: gzip" in head.lower()
        return cls(int(head[9:12]), head.decode(), gzip.decompress(body) if zipped else body)

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    def header(self, name: str) -> str:
        return str(re.findall(f"(?im)^{name}: ([^\r]*)", self.head)[0])

    def checked(self, status: int, holds: str) -> "Reply":
        assert self.status == status, f"Expected {status}:\n{self.head}\n{self.text[:2000]}"
        assert holds in self.head or holds in self.text, f"No {holds!r} in:\n{self.text[:2000]}"
        return self


def get(path: str, key: str = "", headers: Mapping[str, str] | None = None) -> Request:
    """`key` is the host key that the phone holds, if any."""
    keys = f"; {COOKIE}={int(time.time() // DAY)}.{key}" if key else ""
    return Request("GET", path, {**BROWSER, "Cookie": f"csrftoken={CSRF}{keys}", **(headers or {})})


def post(
    path: str,
    key: str,
    fields: Mapping[str, object] | bytes,
    headers: Mapping[str, str] | None = None,
    kind: str = FORM,
) -> Request:
    body = fields if isinstance(fields, bytes) else urlencode(fields).encode()
    sent = get(path, key, {"X-CSRFToken": CSRF, "Content-Type": kind, **(headers or {})})
    return sent._replace(method="POST", body=body)


def length_in(head: bytes) -> int:
    return int(re.findall(rb"(?i)\r\ncontent-length: (\d+)", head)[0])


def exchange(port: int, request: Request) -> tuple[Reply, float]:
    """The reply, and the seconds from opening a new connection to its last byte."""
    written = request.written(port)
    with socket.socket() as line, line.makefile("rb") as received:
        line.settimeout(PATIENCE_SECONDS)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        start = time.perf_counter()
        line.connect(("127.0.0.1", port))
        line.sendall(written)
        head = b"".join(takewhile(lambda header: header != b"\r\n", received))
        chunked = b"transfer-encoding: chunked" in head.lower()
        body = b"".join(_chunks(received)) if chunked else received.read(length_in(head))
        seconds = time.perf_counter() - start
    return Reply.of(head, body), seconds


def _chunks(received: BinaryIO) -> Iterator[bytes]:
    while size := int(received.readline(), 16):
        yield received.read(size)
        received.readline()
