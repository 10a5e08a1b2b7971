"""Reads the host's settings from the environment, and names the fix when one is wrong."""

import ipaddress
import os
import socket
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from mejapop.server import data_folder, database_settings

SWITCH_WORDS = {
    **dict.fromkeys(("on", "1", "true", "yes"), True),
    **dict.fromkeys(("off", "0", "false", "no"), False),
}
DEFAULT_PORTS = {"http": 80, "https": 443}
# How `mejapop --lan` tells the settings, in every worker, what it found.
WIFI_VARIABLE = "_MEJAPOP_WIFI"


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
    return data_folder.prepare(text("MEJAPOP_DATA_DIR"))


def secret_key(folder: Path) -> str:
    return data_folder.secret_key(folder, text("MEJAPOP_SECRET_KEY"))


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
    return database_settings.for_site(folder, text("DATABASE_URL"))
