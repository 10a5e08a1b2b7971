"""ASGI's types, and the one way that a whole response is sent."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Headers = Iterable[tuple[str, str]]

# By this a script tells our replies from a Wi-Fi login page's or a proxy's.
OURS = ("X-MejaPop", "1")


async def begin(send: Send, status: int, headers: Headers) -> None:
    encoded = [(name.encode("latin1"), value.strip().encode("latin1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})


async def respond(send: Send, status: int, headers: Headers, body: bytes) -> None:
    await begin(send, status, headers)
    await send({"type": "http.response.body", "body": body})


async def refuse(send: Send, status: int, reason: str, headers: Headers = ()) -> None:
    plain = [("Content-Type", "text/plain; charset=utf-8"), ("Cache-Control", "no-store"), OURS]
    await respond(send, status, [*plain, *headers], reason.encode())
