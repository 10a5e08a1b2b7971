"""The middleware in its real order, around views made for the purpose."""

import gzip
import logging

import pytest
from django.contrib import messages
from django.http import HttpResponse
from django.urls import path

from mejapop.models.tables import new_secret
from mejapop.server.logs import DiscreetFormatter
from mejapop.web import rates

pytestmark = pytest.mark.urls(__name__)
TEXT = b"East wins. " * 100


def page(request):
    return HttpResponse(TEXT, headers=request.GET.dict())


def costly(request):
    rates.spend(request, rates.TABLES)
    return HttpResponse()


def tell(request):
    messages.info(request, "Saved")
    return HttpResponse()


urlpatterns = [
    path("", page),
    path("page", page),
    path("costly", costly),
    path("tell", tell),
    path("told", lambda request: HttpResponse(messages.get_messages(request))),
]


def test_a_page_is_private_unframed_and_under_a_strict_policy(client):
    headers = client.get("/page").headers
    assert headers["Cache-Control"] == "private, no-cache"
    assert headers["X-Robots-Tag"] == "noindex, nofollow"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "HX-Request" in headers["Vary"]
    policy = headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_the_home_page_may_be_indexed(client):
    assert "X-Robots-Tag" not in client.get("/").headers


def test_a_view_may_choose_its_own_caching(client):
    assert client.get("/page", {"Cache-Control": "max-age=9"})["Cache-Control"] == "max-age=9"


@pytest.mark.parametrize("kind", ["text/html", "text/csv", "application/json", "image/svg+xml"])
def test_text_is_compressed(client, kind):
    response = client.get("/page", {"Content-Type": kind}, HTTP_ACCEPT_ENCODING="gzip")
    assert gzip.decompress(response.content) == TEXT
    assert int(response["Content-Length"]) == len(response.content)


@pytest.mark.parametrize("header", [{"Content-Type": "image/png"}, {"Content-Encoding": "gzip"}])
def test_what_is_already_compressed_is_left_alone(client, header):
    assert client.get("/page", header, HTTP_ACCEPT_ENCODING="gzip").content == TEXT


def test_another_site_cannot_measure_how_its_guess_compresses(client):
    foreign = {"Accept-Encoding": "gzip", "Sec-Fetch-Site": "cross-site"}
    assert client.get("/page?guess=abc", headers=foreign).content == TEXT
    assert client.get("/page", headers=foreign)["Content-Encoding"] == "gzip"


def test_a_players_page_loads_no_account(client):
    request = client.get("/page").wsgi_request
    assert not hasattr(request, "session")
    assert not hasattr(request, "user")


def test_a_message_waits_for_the_page_that_shows_it(client):
    client.get("/tell")
    client.get("/page")
    assert [client.get("/told").text for _ in range(2)] == ["Saved", ""]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        *[(tag, "zh-hant") for tag in ("zh-HK", "zh-TW", "zh-MO", "zh-Hant", "zh-Hant-HK")],
        *[(tag, "zh-hans") for tag in ("zh", "zh-SG", "zh-MY", "zh-CN", "zh-Hans-HK")],
        ("zh-HK,zh;q=0.9,en;q=0.8", "zh-hant"),
        ("ms-MY", "ms"),
        ("ta-SG,ms;q=0.5", "ms"),
        ("en-SG", "en"),
        ("fr", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, asked, given):
    assert client.get("/page", HTTP_ACCEPT_LANGUAGE=asked)["Content-Language"] == given


def test_a_view_that_meets_a_rate_limit_says_how_long_to_wait(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rates, "TABLES", rates.Rate(2, 7200))
    *allowed, refused = [client.get("/costly") for _ in range(3)]
    assert [response.status_code for response in allowed] == [200, 200]
    assert refused.status_code == 429
    assert f"Try again in {refused['Retry-After']} seconds" in refused.text
    assert client.get("/costly", REMOTE_ADDR="192.0.2.9").status_code == 200

    settings.RATE_LIMITS = False
    assert client.get("/costly").status_code == 200


@pytest.mark.parametrize(
    "line", ["/s/{}/win", "/t/{}/", "/s/{}x", "/join#{}", "Key (host_key)=({}) exists", "'{}'"]
)
def test_a_log_line_holds_no_token_or_key(line):
    for secret in [new_secret() for _ in range(200)]:
        error = ValueError(line.format(secret))
        record = logging.makeLogRecord({"msg": error, "exc_info": (ValueError, error, None)})
        assert secret not in DiscreetFormatter().format(record)
