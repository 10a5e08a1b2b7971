"""Who may do what. A link's token lets anyone watch; a key in the phone's cookie lets it write."""

import re
import time
from collections.abc import Callable, Iterable
from datetime import timedelta
from enum import IntEnum
from functools import wraps
from typing import Any, Concatenate, NamedTuple

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from mejapop import sql
from mejapop.ledger.snapshots import Snapshot, snapshot_at
from mejapop.models import Change, Session, Table
from mejapop.web import workload

COOKIE = "mejapop_keys"
DAY = 24 * 60 * 60
# As many as fit in one cookie. They are in the order last used, give or take the newest few.
MOST_KEYS = 150
NEWEST_KEYS = 10
DAYS_IN_USE = 30
SECRET = re.compile(r"[A-Za-z0-9_-]{22}")

View = Callable[..., HttpResponseBase]


class Role(IntEnum):
    WATCHER = 0
    SCORER = 1
    HOST = 2


class Visit(NamedTuple):
    """A session, as one phone may see it."""

    snapshot: Snapshot
    role: Role

    @property
    def can_score(self) -> bool:
        return self.role >= Role.SCORER

    @property
    def hosts(self) -> bool:
        return self.role is Role.HOST


def held_keys(request: HttpRequest) -> list[str]:
    """The cookie is the day on which it was last renewed, then the keys, joined by dots."""
    keys = request.COOKIES.get(COOKIE, "").split(".")[1 : MOST_KEYS + 1]
    return [key for key in keys if SECRET.fullmatch(key)]


def remember(request: HttpRequest, response: HttpResponseBase, *keys: str) -> None:
    held = list(dict.fromkeys([*keys, *held_keys(request)]))
    if len(held) > MOST_KEYS:
        held = _most_needed(held)
    response.set_cookie(
        COOKIE,
        ".".join([_today(), *held]),
        max_age=365 * DAY,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def _most_needed(keys: list[str]) -> list[str]:
    """Keys that open nothing go first, then those of groups that have not played lately."""
    lately = Change.objects.filter(
        session__table=OuterRef("pk"), at__gt=timezone.now() - timedelta(days=DAYS_IN_USE)
    )
    tables = tables_opened_by(keys).annotate(in_use=Exists(lately))
    need = {
        host_key if host_key in keys else scoring_key: 1 + in_use
        for host_key, scoring_key, in_use in tables.values_list("host_key", "scoring_key", "in_use")
    }
    # The newest may be about to open something, as while a host link is replaced.
    need |= dict.fromkeys(keys[:NEWEST_KEYS], 3)
    kept = sorted(keys, key=lambda key: -need.get(key, 0))[:MOST_KEYS]
    return [key for key in keys if key in kept]


def tables_opened_by(keys: Iterable[str]) -> QuerySet[Table]:
    keys = list(keys)
    return Table.objects.filter(Q(scoring_key__in=keys) | Q(host_key__in=keys))


def own_tables(request: HttpRequest) -> QuerySet[Table]:
    """The tables that this phone can score."""
    return tables_opened_by(held_keys(request))


def role_at(request: HttpRequest, table: Table) -> Role:
    return _role(request, table.scoring_key, table.host_key)[0]


def session_view(
    least: Role,
) -> Callable[[Callable[Concatenate[HttpRequest, Visit, ...], HttpResponseBase]], View]:
    """For a view at a session's token. It is called with a `Visit` in the token's place."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, token: str, **arguments: Any) -> HttpResponseBase:
            found = sql.session_access(token)
            if found is None:
                raise Http404
            role, key = _admitted(request, least, found.scoring_key, found.host_key)
            if found.next_ref > workload.REFS_IN_A_LIGHT_SESSION:
                workload.move_if_slow(
                    request, workload.time_to_read(Session.objects.filter(token=token))
                )
            try:
                response = view(
                    request, Visit(snapshot_at(token, found.version), role), **arguments
                )
            except Session.DoesNotExist:
                raise Http404 from None
            return _renewed(request, response, key)

        return guarded

    return decorate


def table_view(
    least: Role, *, weigh: bool = True
) -> Callable[[Callable[Concatenate[HttpRequest, Table, Role, ...], HttpResponseBase]], View]:
    """For a view at a table's token. It is called with the table and the phone's role.

    It is taken to go through all the group's sessions. One that does more or less than that turns
    `weigh` off, and calls `workload.move_if_slow` itself.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, token: str, **arguments: Any) -> HttpResponseBase:
            table = get_object_or_404(Table, token=token)
            role, key = _admitted(request, least, table.scoring_key, table.host_key)
            if weigh:
                workload.move_if_slow(request, workload.time_to_list([table.pk]))
            return _renewed(request, view(request, table, role, **arguments), key)

        return guarded

    return decorate


def _role(request: HttpRequest, scoring_key: str, host_key: str) -> tuple[Role, str]:
    held = held_keys(request)
    if host_key in held:
        return Role.HOST, host_key
    return (Role.SCORER, scoring_key) if scoring_key in held else (Role.WATCHER, "")


def _admitted(
    request: HttpRequest, least: Role, scoring_key: str, host_key: str
) -> tuple[Role, str]:
    role, key = _role(request, scoring_key, host_key)
    if role >= least:
        return role, key
    if least is Role.HOST:
        raise PermissionDenied(_("Only the group's host can do this."))
    raise PermissionDenied(_("This phone can only watch. To score, ask for the scoring link."))


def _renewed(request: HttpRequest, response: HttpResponseBase, key: str) -> HttpResponseBase:
    if not key or COOKIE in response.cookies:
        return response
    cookie = request.COOKIES[COOKIE]
    if not cookie.startswith(_today()) or key not in cookie.split(".")[: NEWEST_KEYS + 1]:
        remember(request, response, key)
    return response


def _today() -> str:
    return str(int(time.time() // DAY))
