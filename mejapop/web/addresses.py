"""The address at which other people's phones find this site."""

from typing import Literal

from django.conf import settings
from django.http import HttpRequest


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
