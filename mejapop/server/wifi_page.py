"""The page that `--lan` opens on the computer itself: a large QR code, and help with connecting."""

import os
import sys
import threading
import webbrowser
from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mejapop.pictures.qr import qr_svg
from mejapop.web import addresses

THIS_COMPUTER = {"127.0.0.1", "::1", "[::1]", "localhost"}
PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def address(local_origin: str) -> str:
    """Empty if the server does not listen where only this computer can reach it."""
    if urlsplit(local_origin).hostname not in THIS_COMPUTER:
        return ""
    return local_origin + reverse("wifi", query={"token": _token()})


def open_on_desktop(url: str) -> None:
    """Elsewhere Python would start a text browser, in the terminal that the server is using."""
    has_screen = sys.platform in ("win32", "darwin") or _is_set("DISPLAY", "WAYLAND_DISPLAY")
    if has_screen and not _is_set("SSH_CONNECTION"):
        # Opening may last until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if not (addresses.reach() == "wifi" and _is_from_this_computer(request)):
        return redirect("home")
    link = addresses.absolute_url(request, "/")
    context = {
        "link": link,
        "qr": qr_svg(link),
        "others": settings.WIFI_ADDRESSES[1:],
        "port": request.get_port(),
        "platform": sys.platform,
    }
    return render(request, "server/wifi.html", context)


def _is_from_this_computer(request: HttpRequest) -> bool:
    """A proxy on this computer can pass for its browser in all but knowing the token."""
    host, _port = split_domain_port(request.get_host())
    local = {request.META.get("REMOTE_ADDR"), host} <= THIS_COMPUTER
    proxied = any(header in request.headers for header in PROXY_HEADERS)
    return local and not proxied and constant_time_compare(request.GET.get("token", ""), _token())


def _token() -> str:
    digest = salted_hmac("wifi page", "", algorithm="sha256").digest()
    return urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def _is_set(*variables: str) -> bool:
    return any(os.environ.get(name) for name in variables)
