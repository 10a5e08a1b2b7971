"""Finds the address at which phones on the Wi-Fi can reach this computer. Sends nothing."""

import re
from ipaddress import IPv4Address

import ifaddr

# Bridges for containers and virtual machines, and VPNs. The second line is what Windows calls them.
VIRTUAL = re.compile(
    r"""^(br-|bridge|docker|tailscale|tun|utun|vbox|veth|virbr|vm|wg|zt)
    | virtual|vpn|tap-windows|wintun|wireguard|zerotier""",
    re.IGNORECASE | re.VERBOSE,
)
WIRELESS = re.compile(r"^(wl|en0)|wi-?fi|wireless|802\.11", re.IGNORECASE)


def find() -> list[str]:
    """This computer's IPv4 addresses, the likeliest first."""
    # On Windows an adapter's name is its make, and "Wi-Fi" or "vEthernet" is on its address.
    found = [
        (IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(ip) for ip, _names in found if not (ip.is_loopback or ip.is_link_local)]


def _unlikeliness(ip: IPv4Address, names: tuple[str, str]) -> tuple[bool, ...]:
    return any(map(VIRTUAL.search, names)), not ip.is_private, not any(map(WIRELESS.search, names))
