"""The socket that the site listens on."""

import errno
import socket
from typing import Any
from weakref import WeakSet

from django.core.exceptions import ImproperlyConfigured

BACKLOG = 2048
# On Windows `select` takes 512 sockets, and the event loop has a few of its own.
MOST_ON_WINDOWS = 500


class CappedListener(socket.socket):
    """Turns away the connection that would be too many for `select`, and so stop the server."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self.accepted: WeakSet[socket.socket] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if sum(each.fileno() != -1 for each in self.accepted) >= MOST_ON_WINDOWS:
            connection.close()
            raise ConnectionAbortedError
        self.accepted.add(connection)
        return connection, address


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise ImproperlyConfigured(_why_not(error, host, port)) from None
    # Unless a socket names its protocol, asyncio leaves Nagle's 40 ms delay on every reply.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def _why_not(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what is using it, or choose another with --port."
    if error.errno == errno.EACCES:
        return f"This user may not listen on port {port}. Choose another, above 1023, with --port."
    return f"Cannot listen on {host}. Give --host one of this computer's addresses."
