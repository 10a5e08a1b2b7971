"""Requests to the real server, including ones that arrive badly."""

import re
import socket
from contextlib import ExitStack

import httpx
import pytest

from mejapop.server.bridge import THREADS
from tests.support.streams import new_token

MB = 1024 * 1024


def begin_post(site, path, length, body=b""):
    connection = socket.create_connection(("127.0.0.1", site.port), 30)
    head = (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={'a' * 32}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}\r\n\r\n"
    )
    connection.sendall(head.encode() + body)
    return connection


@pytest.mark.parametrize(("path", "size"), [("/admin/login/", MB), ("/import", 21 * MB)])
def test_an_oversize_body_is_refused_before_it_is_sent(site, path, size):
    with begin_post(site, path, size) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_body_of_unstated_length_is_refused_at_the_limit(site):
    response = httpx.post(f"{site.url}/admin/login/", content=iter([b"a" * MB]))
    assert response.status_code == 413
    assert "The limit is 256.0\xa0KB" in response.text


def test_an_import_of_20_mb_reaches_the_site(site):
    response = httpx.post(f"{site.url}/import", files={"file": b" " * 20 * MB}, timeout=30)
    assert response.status_code == 403
    assert "Content-Security-Policy" in response.headers


def test_a_form_sent_in_chunks_arrives_whole(site):
    response = httpx.post(
        f"{site.url}/admin/login/",
        content=iter([b"csrfmiddlewaretoken=", b"a" * 32, b"&username=Mei", b"Ling"]),
        headers={
            "Cookie": f"csrftoken={'a' * 32}",
            "Content-Type": "application/x-www-form-urlencoded",
        },
    )
    assert 'value="MeiLing"' in response.text


def test_phones_that_stall_while_sending_hold_up_nobody(site):
    with ExitStack() as stalled:
        for _ in range(THREADS * 3):
            stalled.enter_context(begin_post(site, "/admin/login/", 100, b"username="))
        assert httpx.get(f"{site.url}/health", timeout=30).text == "ok\n"


def test_static_files_are_hashed_compressed_and_cached_for_good(site):
    page = httpx.get(f"{site.url}/admin/login/").text
    path = re.search(r"/static/admin/css/base\.[0-9a-f]{12}\.css", page)[0]
    response = httpx.get(site.url + path)
    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]
    assert "body {" in response.text


def test_static_files_are_served_with_debug_on(start_site):
    site = start_site(env={"MEJAPOP_DEBUG": "on"})
    assert "/static/admin/css/base.css" in httpx.get(f"{site.url}/admin/login/").text
    assert "body {" in httpx.get(f"{site.url}/static/admin/css/base.css").text


def test_robots_are_kept_out_of_the_admin(site):
    assert "Disallow: /admin/" in httpx.get(f"{site.url}/robots.txt").text


def test_a_refused_request_is_logged_without_its_token(site):
    token = new_token(site)
    httpx.post(f"{site.url}/s/{token}/")
    assert "Forbidden (CSRF cookie not set.): /s/[hidden]/" in site.log
    assert token not in site.log
