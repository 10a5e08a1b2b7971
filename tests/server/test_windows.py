"""What the server does for Windows, as far as another system can show it."""

import re
import socket
import sys
from contextlib import ExitStack

import httpx

from mejapop.server import listening, paths
from tests.support.scorer import Scorer
from tests.support.sites import wait_until

AS_ON_WINDOWS = """
import os
from mejapop.server import cli, listening, serving
del os.link
serving.WINDOWS, listening.MOST_ON_WINDOWS = True, 8
cli.main()
"""
UNFIT_NAME = re.compile(r'[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def test_replies_are_sent_at_once_without_uvloop():
    """asyncio sets TCP_NODELAY only on a socket that says that it is TCP."""
    listener = listening.listen("127.0.0.1", 0)
    with (
        listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.proto == socket.IPPROTO_TCP


def test_too_many_connections_are_turned_away_and_the_server_carries_on(start_site):
    site = start_site(command=(sys.executable, "-c", AS_ON_WINDOWS))
    with Scorer(site.url) as scorer:
        scorer.start()
        with ExitStack() as crowd:
            for _ in range(9):
                last = crowd.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))
            assert last.recv(1) == b""
            scorer.win(0, 1, 3)
        wait_until(lambda: is_healthy(site), "room for a connection")
        assert scorer.totals() == [16, -8, -4, -4]
    assert site.stop() == 0
    assert "Traceback" not in site.log


def is_healthy(site):
    try:
        return httpx.get(f"{site.url}/health").is_success
    except httpx.TransportError:
        return False


def test_every_file_of_the_site_has_a_name_that_windows_and_macos_can_hold():
    folders = [paths.CHECKOUT / name for name in ("mejapop", "scoring", "static", "templates")]
    files = [path for folder in folders for path in folder.rglob("*")]
    assert [path for path in files if UNFIT_NAME.search(path.name)] == []
    assert len({str(path).lower() for path in files}) == len(files)
