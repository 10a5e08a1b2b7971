"""Starts the production server."""

import logging
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import django
import uvicorn
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from mejapop.server.listening import BACKLOG, CappedListener

# macOS starts a process with 256, and may refuse to raise that above its OPEN_MAX.
OPEN_FILES = 10240 if sys.platform == "darwin" else 65536
GRACE_SECONDS = 10
WINDOWS = sys.platform == "win32"


def application() -> Any:
    """Called once in each worker."""
    django.setup()
    from mejapop.server import asgi, wsgi

    return asgi.Site(wsgi.application)


def run(listener: socket.socket, workers: int) -> None:
    _allow_many_streams()
    config = _config(workers)
    # Once it has stopped, uvicorn raises the signal again. A stop that was asked for is a success.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([CappedListener(listener) if WINDOWS else listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def run_for_development(listener: socket.socket) -> None:
    """Prints each request, and works in the thread that Django's reloader gives it."""
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(_config(1, access_log=True)).run([listener])


def _config(workers: int, *, access_log: bool = False) -> uvicorn.Config:
    return uvicorn.Config(
        f"{__name__}:application",
        factory=True,
        workers=workers,
        backlog=BACKLOG,
        # Windows' usual loop stops listening for good if one phone drops out while it connects.
        loop="asyncio:SelectorEventLoop" if WINDOWS else "auto",
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=access_log,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )


def _allow_many_streams() -> None:
    """Each watcher is an open file, and a process usually starts with room for 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
