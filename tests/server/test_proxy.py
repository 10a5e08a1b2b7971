"""A public site behind a real nginx, configured by the manual's own text."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

from mejapop.server import paths
from tests.support.admin import guess_eleven_times
from tests.support.scorer import Scorer
from tests.support.sites import free_port, is_listening, wait_until
from tests.support.streams import from_address, next_news, token_of, watch

NGINX = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
pytestmark = pytest.mark.skipif(
    not NGINX, reason="nginx is missing. To get it on Debian or Ubuntu: sudo apt install nginx"
)


def documented_server(replacements):
    manual = (paths.CHECKOUT / "docs/hosting.md").read_text()
    server = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for documented, local in replacements.items():
        assert documented in server
        server = server.replace(documented, local)
    return server


def make_certificate(folder):
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


@contextmanager
def nginx(folder, server, port):
    spools = "".join(f"{name}_temp_path {folder}/{name};" for name in SPOOLS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{spools}{server}}}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: is_listening(port), "nginx to start", 20)
            yield
        finally:
            process.terminate()


@pytest.fixture
def public(start_site, tmp_path):
    plain, secure = free_port(), free_port()
    url = f"https://127.0.0.1:{secure}"
    site = start_site(env={"MEJAPOP_URL": url, "MEJAPOP_RATE_LIMITS": "on"})
    trust = make_certificate(tmp_path)
    server = documented_server(
        {
            "http://127.0.0.1:8000": site.url,
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            "/etc/ssl/mejapop": str(tmp_path),
        }
    )
    with nginx(tmp_path, server, secure):
        yield SimpleNamespace(url=url, plain_url=f"http://127.0.0.1:{plain}", trust=trust)


def test_a_session_is_scored_and_watched_live_over_https(public):
    with Scorer(public.url, verify=public.trust) as scorer, from_address("127.0.0.2") as friend:
        scorer.start()
        with watch(public.url, token_of(scorer), friend) as events:
            assert next(events) == ("message", "0")
            scorer.win(0, 1, 3)
            assert next_news(events) == ("message", "1")
        assert scorer.totals() == [16, -8, -4, -4]
        board = friend.get(public.url + scorer.path)
        assert public.url + scorer.path in board.text
        assert board.headers["Strict-Transport-Security"] == "max-age=31536000"
        cookies = {cookie.name: cookie for cookie in scorer.http.cookies.jar if cookie.domain}
        assert "mejapop_keys" in cookies
        assert all(cookie.secure for cookie in cookies.values())


@pytest.mark.slow
def test_plain_http_is_sent_to_https_and_other_hosts_are_refused(public):
    response = httpx.get(f"{public.plain_url}/robots.txt", headers={"X-Forwarded-Proto": "https"})
    assert response.headers["Location"] == f"{public.url}/robots.txt"
    other = httpx.get(public.url, verify=public.trust, headers={"Host": "evil.example"})
    assert other.status_code == 400


def test_limits_count_the_visitors_address_not_the_proxys_or_a_claimed_one(public):
    login = f"{public.url}/admin/login/"
    with from_address("127.0.0.2") as guesser, from_address("127.0.0.3") as admin:
        assert guess_eleven_times(guesser, login) == [403] * 10 + [429]
        assert admin.post(login).status_code == 403


@pytest.mark.slow
def test_the_largest_import_passes_the_proxy(public):
    upload = {"file": b" " * 20 * 1024 * 1024}
    response = httpx.post(f"{public.url}/import", files=upload, verify=public.trust, timeout=30)
    assert response.status_code == 403
    assert "Content-Security-Policy" in response.headers


def test_a_phone_with_all_the_keys_that_it_can_hold_passes_the_proxy(public):
    with Scorer(public.url, verify=public.trust) as scorer:
        full = ".".join(["0", *(f"{number:022}" for number in range(150))])
        scorer.http.cookies.set("mejapop_keys", full, domain="127.0.0.1")
        scorer.start().win(0, 1, 3)
        assert scorer.http.cookies["mejapop_keys"].count(".") == 150
