"""Sessions and streams for tests of the server, which need no game to be played."""

import socket
from contextlib import contextmanager

import httpx
import pytest


def new_token(site):
    return site.shell(
        "print(Session.objects.create(table=Table.objects.create(), ruleset='x', rules={}).token)"
    )


def update(site, token, changes):
    site.shell(f"Session.objects.filter(token={token!r}).update({changes})")


def from_address(address, **options):
    """A client that comes from another of the loopback addresses."""
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        pytest.skip(f"This system has no loopback address {address}.")
    transport = httpx.HTTPTransport(local_address=address, verify=False)
    return httpx.Client(transport=transport, timeout=30, **options)


def watch(url, token, client=httpx, **options):
    return watch_at(f"{url}/s/{token}/live", client, **options)


@contextmanager
def watch_at(address, client=httpx, **options):
    """Yields the stream's events, as (name, data) pairs."""
    with client.stream("GET", address, timeout=30, **options) as response:
        assert response.status_code == 200
        yield _events(response)


def next_news(events):
    return next(event for event in events if event[0] != "ping")


def _events(response):
    fields = {}
    for line in response.iter_lines():
        if line:
            name, value = line.split(": ")
            fields[name] = value
        else:
            yield fields.get("event", "message"), fields["data"]
            fields = {}


def token_of(scorer):
    return scorer.path.split("/")[2]
