"""Keeps requests that grow with the data out of the page threads, which saves and boards need.

A view says how long it expects to take, before it changes anything. If that is too long, the
bridge starts the request again in a background process.
"""

import time
from collections.abc import Collection
from threading import Lock

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import ngettext

from mejapop.models import Event, Payment, Player, Session

# The bridge sets this in `request.META`. Without it, as in a background process, nothing moves.
IN_PAGE_THREAD = "mejapop.in_page_thread"

# Rough costs in seconds, on a small server.
A_SESSION, A_PLAYER, A_PAYMENT = 40e-6, 150e-6, 10e-6
AN_ENTRY = 60e-6
# Each round and entry uses up a ref, so a session with fewer than this need not be counted.
REFS_IN_A_LIGHT_SESSION = 2000
# Counting stops here, so that it is quick itself.
MOST_ENTRIES_COUNTED = 200_000
NEGLIGIBLE = 0.04
# Larger requests may have this much of the page threads at once, and this share of them over time.
# So one view of a large group need not wait for a process to start.
MOST_AT_ONCE, SHARE = 0.25, 0.05


class TooHeavy(BaseException):
    """For the bridge. Django would turn an `Exception` into an error page."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class Allowance:
    """The page threads' time for larger requests: a bucket that refills at `SHARE` of a second a
    second.
    """

    def __init__(self) -> None:
        self._paid_off = 0.0
        self._lock = Lock()

    def take(self, seconds: float, now: float) -> bool:
        with self._lock:
            owed = max(self._paid_off - now, 0) * SHARE + seconds
            if allowed := owed <= MOST_AT_ONCE:
                self._paid_off = now + owed / SHARE
            return allowed


_allowance = Allowance()


def in_page_thread(request: HttpRequest) -> bool:
    return IN_PAGE_THREAD in request.META


def move_if_slow(request: HttpRequest, seconds: float) -> None:
    """Return only if work that takes this long may be done where the request now is."""
    is_light = seconds <= NEGLIGIBLE or not in_page_thread(request)
    if not is_light and not _allowance.take(seconds, time.monotonic()):
        raise TooHeavy(seconds)


def time_to_list(table_ids: Collection[int], *, payments: bool = True) -> float:
    """To go through these groups' sessions, players and payments, but not their rounds."""
    sessions = Session.objects.filter(table__in=table_ids).count()
    players = Player.objects.filter(table__in=table_ids).count()
    paid = Payment.with_hidden.filter(table__in=table_ids).count() if payments else 0
    return sessions * A_SESSION + players * A_PLAYER + paid * A_PAYMENT


def time_to_read(sessions: QuerySet[Session]) -> float:
    """To go through every entry of these sessions."""
    return Event.objects.filter(session__in=sessions)[:MOST_ENTRIES_COUNTED].count() * AN_ENTRY


def time_to_go_through(table_id: int) -> float:
    """To export or erase a group. Even an empty session takes ten times as long as to list."""
    return 10 * time_to_list([table_id]) + time_to_read(Session.objects.filter(table=table_id))


def try_again_in(seconds: int) -> str:
    return ngettext(
        "The server is busy with other large requests. Try again in %(seconds)d second.",
        "The server is busy with other large requests. Try again in %(seconds)d seconds.",
        seconds,
    ) % {"seconds": seconds}
