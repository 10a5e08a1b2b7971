"""How often one address may do the costly things. Each server process counts for itself."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass, field

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import ngettext

MINUTE = 60
ADDRESSES_REMEMBERED = 20_000


class TooOften(Exception):
    """Raised in a view, this becomes a 429 response."""

    def __init__(self, wait: float) -> None:
        super().__init__(wait)
        self.seconds = math.ceil(wait)

    def response(self) -> HttpResponse:
        message = ngettext(
            "Too many requests have come from your network. Try again in %(seconds)d second.",
            "Too many requests have come from your network. Try again in %(seconds)d seconds.",
            self.seconds,
        ) % {"seconds": self.seconds}
        headers = {"Retry-After": str(self.seconds)}
        return HttpResponse(message, "text/plain; charset=utf-8", 429, headers=headers)


@dataclass
class Rate:
    """Allows `count` at once, and gives them back evenly over `seconds`."""

    count: int
    seconds: int
    _paid_off: OrderedDict[str, float] = field(default_factory=OrderedDict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def spend(self, network: str, now: float) -> None:
        with self._lock:
            debt = max(self._paid_off.get(network, now) - now, 0)
            cost = self.seconds / self.count
            if (wait := round(debt + cost - self.seconds, 3)) > 0:
                raise TooOften(wait)
            self._paid_off[network] = now + debt + cost
            self._paid_off.move_to_end(network)
            if len(self._paid_off) > ADDRESSES_REMEMBERED:
                self._paid_off.popitem(last=False)


TABLES = Rate(200, 60 * MINUTE)
IMAGES = Rate(1200, 10 * MINUTE)
STREAMS = Rate(1200, MINUTE)
LOGINS = Rate(10, 10 * MINUTE)
OPEN_STREAMS = 400


def spend(request: HttpRequest, rate: Rate) -> None:
    """Count one use by this request's sender, or raise `TooOften`."""
    spend_for(request.META.get("REMOTE_ADDR", ""), rate)


def spend_for(address: str, rate: Rate) -> None:
    if settings.RATE_LIMITS:
        rate.spend(network_of(address), time.monotonic())


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((ip, 64), strict=False))
