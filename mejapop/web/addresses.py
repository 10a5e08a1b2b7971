"""The address at which other people's phones find this site."""

from ipaddress import IPv4Address
from typing import Literal

from django.conf import settings
from django.http import HttpRequest

# Bridges for containers and virtual machines, and VPNs, which phones on the Wi-Fi cannot reach.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
)
WIRELESS = ("wl", "en0", "wi-fi")


def reach() -> Literal["public", "wifi", "this_computer"]:
    """Who can open a shared link."""
    if settings.PUBLIC_URL:
        return "public"
    return "wifi" if settings.WIFI_ADDRESSES else "this_computer"


def absolute_url(request: HttpRequest, path: str) -> str:
    origin = shared_origin(request.get_port())
    return origin + path if origin else request.build_absolute_uri(path)


def shared_origin(port: int | str) -> str:
    """What links for other people begin with, or "" if only this computer can reach the site."""
    if reach() == "wifi":
        return f"http://{settings.WIFI_ADDRESSES[0]}:{port}"
    return settings.PUBLIC_URL


def find_wifi_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest for phones first. Sends nothing."""
    import ifaddr

    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _unlikeliness(adapter: str, ip: IPv4Address) -> tuple[bool, ...]:
    return adapter.startswith(VIRTUAL), not ip.is_private, not adapter.startswith(WIRELESS)
