"""Reads the host's settings from the environment, and names the fix when one is wrong."""

import ipaddress
import os
import secrets
import socket
import tempfile
import warnings
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

SWITCH_WORDS = {
    **dict.fromkeys(("on", "1", "true", "yes"), True),
    **dict.fromkeys(("off", "0", "false", "no"), False),
}
DEFAULT_PORTS = {"http": 80, "https": 443}
SHORTEST_SECRET_KEY = 50
# How `mejapop --lan` tells the settings, in every worker, what it found.
WIFI_VARIABLE = "_MEJAPOP_WIFI"
SQLITE_OPTIONS = {
    # Writers queue for the lock at the start. Taking it later fails at once when another has it.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in SWITCH_WORDS:
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to on or off.")
    return SWITCH_WORDS.get(value, default)


def debug() -> bool:
    wanted = switch("MEJAPOP_DEBUG", default=False)
    if wanted and (public_url() or wifi_addresses()):
        raise ImproperlyConfigured(
            "Debug pages would show secrets to other people. Unset MEJAPOP_DEBUG."
        )
    return wanted


def data_dir() -> Path:
    folder = Path(text("MEJAPOP_DATA_DIR") or platformdirs.user_data_dir("mejapop", False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set MEJAPOP_DATA_DIR to a folder that this user can write to."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    source = "MEJAPOP_SECRET_KEY"
    key = text(source)
    if not key:
        source = str(folder / "secret-key")
        key = _stored_key(Path(source))
    if len(key) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"{source} needs at least {SHORTEST_SECRET_KEY} random characters. "
            'Make some with: python3 -c "import secrets; print(secrets.token_urlsafe(48))"'
        )
    return key


def _stored_key(path: Path) -> str:
    try:
        if not path.exists():
            _store_new_key(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {path} ({error.strerror}). Run MejaPop as the user who owns it."
        ) from None


def _store_new_key(path: Path) -> None:
    # Linking a finished file means that two first starts agree, and a crash leaves no half key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        print(secrets.token_urlsafe(48), file=draft, flush=True)
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def public_url() -> str:
    """MEJAPOP_URL as a browser writes an origin, or "" when the site is not public."""
    given = text("MEJAPOP_URL")
    try:
        return _origin(given) if given else ""
    except ValueError:
        raise ImproperlyConfigured(
            f"MEJAPOP_URL is {given!r}. Set it to the site's address with no path, "
            "such as https://mahjong.example.org"
        ) from None


def _origin(url: str) -> str:
    parts = urlsplit(url.rstrip("/"))
    host, _ = split_domain_port(parts.netloc.encode("idna").decode())
    if parts.scheme not in DEFAULT_PORTS or not host or any(parts[2:]):
        raise ValueError(url)
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def wifi_addresses() -> list[str]:
    return words(WIFI_VARIABLE)


def allowed_hosts() -> list[str]:
    hosts = ["localhost", "127.0.0.1", "[::1]", *words("MEJAPOP_ALLOWED_HOSTS")]
    if wrong := [host for host in hosts if split_domain_port(host) != (host.lower(), "")]:
        raise ImproperlyConfigured(
            f"MEJAPOP_ALLOWED_HOSTS has {wrong[0]!r}. List bare names, such as laptop.home"
        )
    if url := public_url():
        hosts.append(split_domain_port(urlsplit(url).netloc)[0])
    if wifi := wifi_addresses():
        hosts += [*wifi, socket.gethostname().partition(".")[0] + ".local"]
    return hosts


def trusted_proxies() -> list[str]:
    """Who may say whom a request came from. Nobody may, unless the site is behind a proxy."""
    proxies = words("MEJAPOP_PROXIES") or (["127.0.0.1", "::1"] if public_url() else [])
    try:
        return [str(ipaddress.ip_network(proxy, strict=False)) for proxy in proxies]
    except ValueError:
        raise ImproperlyConfigured(
            "MEJAPOP_PROXIES must list IP addresses or networks, such as 10.0.0.5,10.1.0.0/24"
        ) from None


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    return {**(_postgresql(url) if url else _sqlite(folder)), "CONN_MAX_AGE": None}


def _sqlite(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "mejapop.sqlite3",
        "OPTIONS": SQLITE_OPTIONS,
    }


def _postgresql(url: str) -> dict[str, Any]:
    config: dict[str, Any] = {}
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        config = environ.Env.db_url_config(url)
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/database. "
            "Unset it to use SQLite."
        )
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            'DATABASE_URL needs the PostgreSQL driver. Run: pip install "psycopg[binary]"'
        )
    options = {"connect_timeout": 10, **config.get("OPTIONS", {})}
    return {**config, "OPTIONS": options, "CONN_HEALTH_CHECKS": True}
