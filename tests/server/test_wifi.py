"""`mejapop --lan`. Its Wi-Fi addresses are made up, and every request goes to loopback."""

import re
import sys
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno

from mejapop.server import terminal, wifi_addresses, wifi_page
from tests.support.sites import refusal, wait_until

PRETEND_WIFI = """
from mejapop.server import cli, wifi_addresses
wifi_addresses.find = lambda: {}
cli.main()
"""
WIFI = "192.168.1.20"
HELP = "If a phone cannot connect"


def on_wifi(*found):
    return sys.executable, "-c", PRETEND_WIFI.format(list(found))


def test_lan_shows_the_wifi_address_in_the_terminal_a_browser_and_links(start_site, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > {opened}\n')
    browser.chmod(0o700)
    desktop = {"DISPLAY": ":99", "SSH_CONNECTION": "", "BROWSER": str(browser)}
    site = start_site(args=["--lan"], command=on_wifi(WIFI, "10.8.0.2"), env=desktop)
    wifi = f"{WIFI}:{site.port}"
    assert f"open http://{wifi}/" in site.log
    assert "█" in site.log
    assert "--lan 10.8.0.2" in site.log
    assert httpx.get(f"{site.url}/health", headers={"Host": wifi}).status_code == 200
    key = site.shell("print(Table.objects.create().host_key)")
    assert f"http://{wifi}/join#{key}" in site.run("link").stdout

    address = wait_until(lambda: opened.exists() and opened.read_text(), "the browser")
    assert address.startswith(site.url)
    assert address in site.log
    page = httpx.get(address).text
    assert all(part in page for part in (HELP, "<svg", f"http://{wifi}/", "--lan 10.8.0.2"))


def test_lan_with_no_network_says_so(make_site):
    assert "Join the Wi-Fi" in refusal(make_site(command=on_wifi()), "--lan", "--port=0")


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": ":10", "SSH_CONNECTION": "::1 1 ::1 22"}])
def test_no_browser_starts_without_a_desktop(monkeypatch, variables):
    started = []
    monkeypatch.setattr(wifi_page, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(wifi_page, "os", SimpleNamespace(environ=variables))
    monkeypatch.setattr(wifi_page, "threading", SimpleNamespace(Thread=started.append))
    wifi_page.open_on_desktop("http://127.0.0.1/")
    assert not started


@pytest.mark.parametrize(
    "other",
    [
        {"REMOTE_ADDR": "192.168.1.33"},
        {"REMOTE_ADDR": "192.168.1.33", "HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_HOST": WIFI},
        {"HTTP_X_FORWARDED_FOR": "192.168.1.33"},
        {"HTTP_FORWARDED": "for=192.168.1.33"},
        {"QUERY_STRING": "token="},
        {"QUERY_STRING": "token=" + "A" * 22},
    ],
)
def test_only_this_computer_sees_the_page(client, settings, other):
    settings.WIFI_ADDRESSES, settings.ALLOWED_HOSTS = [WIFI], [WIFI, "localhost"]
    address, own = wifi_page.address("http://localhost"), {"HTTP_HOST": "localhost"}
    assert HELP in client.get(address, **own).text
    refused = client.get(address, **own | other)
    assert (refused.status_code, refused.text) == (302, "")


def test_without_lan_there_is_no_page(client):
    address = wifi_page.address("http://localhost")
    assert client.get(address, HTTP_HOST="localhost").status_code == 302


LINUX = [
    ("lo", "lo", "127.0.0.1"),
    ("docker0", "docker0", "172.17.0.1"),
    ("eth1", "eth1", "169.254.3.4"),
    ("eth0", "eth0", "10.0.0.7"),
    ("wlp3s0", "wlp3s0", WIFI),
]
# As ifaddr gives them: the adapter's Description, and the FriendlyName on its address.
WINDOWS = [
    ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
    ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1"),
    ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 2", "192.168.137.1"),
    ("Realtek PCIe GbE Family Controller", "Ethernet", "10.0.0.7"),
]


@pytest.mark.parametrize(
    "interfaces",
    [LINUX, *([*WINDOWS, ("Realtek RTL8852BE", name, WIFI)] for name in ("Wi-Fi", "WLAN"))],
)
def test_the_wifi_address_comes_before_cables_bridges_and_vpns(monkeypatch, interfaces):
    adapters = [
        SimpleNamespace(nice_name=make, ips=[ifaddr.IP(ip, 24, name)])
        for make, name, ip in interfaces
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    found = wifi_addresses.find()
    assert found[:2] == [WIFI, "10.0.0.7"]
    assert not {"127.0.0.1", "169.254.3.4"} & set(found)


def test_the_qr_code_is_dark_on_light_whatever_the_terminals_colours(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "supports_color", lambda: True)
    url = f"http://{WIFI}:8000/"
    terminal.print_qr_code(url)
    # Colour 231 is white, for the blocks, and 16 is black, for their ground.
    lines = re.findall(r"\x1b\[38;5;231;48;5;16m(.*)\x1b\[0m", capsys.readouterr().out)
    dark = [[cell not in white for cell in line] for line in lines for white in ("█▀", "█▄")]
    assert dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
