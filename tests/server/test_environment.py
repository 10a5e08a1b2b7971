import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from mejapop.server import environment, paths


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://mahjong.example.org", "https://mahjong.example.org"),
        (" HTTPS://Mahjong.Example.org/ ", "https://mahjong.example.org"),
        ("https://mahjong.example.org:443", "https://mahjong.example.org"),
        ("http://mahjong.example.org:8080/", "http://mahjong.example.org:8080"),
        ("https://[::1]:8443", "https://[::1]:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_url_is_read_as_a_browser_would_send_it(monkeypatch, typed, origin):
    monkeypatch.setenv("MEJAPOP_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed",
    [
        "mahjong.example.org",
        "ftp://mahjong.example.org",
        "https://",
        "https://example.org/mahjong",
        "https://example.org?a=1",
        "https://example.org:port",
        "https://example.org:99999",
        "https://me@example.org",
        "https://two words.example",
    ],
)
def test_a_wrong_public_url_is_refused_with_an_example(monkeypatch, typed):
    monkeypatch.setenv("MEJAPOP_URL", typed)
    with pytest.raises(ImproperlyConfigured, match=r"MEJAPOP_URL .* such as https://"):
        environment.public_url()


@pytest.mark.parametrize("typed", ["mysql://u:hunter2@h/db", "hunter2", "postgres://u:hunter2@h"])
def test_a_wrong_database_url_is_refused_without_showing_it(monkeypatch, tmp_path, typed):
    monkeypatch.setenv("DATABASE_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_no_proxy_is_believed_until_the_site_is_public(monkeypatch):
    assert environment.trusted_proxies() == []
    monkeypatch.setenv("MEJAPOP_URL", "https://example.org")
    assert environment.trusted_proxies() == ["127.0.0.1/32", "::1/128"]
    monkeypatch.setenv("MEJAPOP_PROXIES", "10.0.0.5, 10.1.0.0/24")
    assert environment.trusted_proxies() == ["10.0.0.5/32", "10.1.0.0/24"]


def test_first_starts_at_the_same_moment_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(environment.secret_key, [tmp_path] * 8))
    assert len(keys) == 1
    assert {path.name for path in tmp_path.iterdir()} == {"secret-key", "migration.lock"}
    assert (tmp_path / "secret-key").stat().st_mode & 0o777 == 0o600


def test_the_manual_lists_exactly_the_settings_that_exist():
    source = Path(environment.__file__).read_text() + (paths.PACKAGE / "settings.py").read_text()
    manual = (paths.CHECKOUT / "docs/hosting.md").read_text()
    name = r"(MEJAPOP_\w+|DATABASE_URL)"
    assert set(re.findall(rf"^\| `{name}`", manual, re.MULTILINE)) == set(
        re.findall(f'"{name}"', source)
    )
