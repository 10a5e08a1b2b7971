"""What a stream can follow. Each reader gives a version for every token that opens something."""

from collections.abc import Callable
from typing import Any

from django.db.models import F, QuerySet, Sum
from django.db.models.functions import Coalesce

from mejapop.models import Session, Table

Reader = Callable[[list[str]], dict[str, int]]


def of_sessions(tokens: list[str]) -> dict[str, int]:
    sessions = Session.objects.filter(token__in=tokens, deleted=None)
    return dict(sessions.values_list("token", "version"))


def of_tables(tokens: list[str]) -> dict[str, int]:
    return _totals(Table.objects.filter(token__in=tokens), by="token")


def of_sessions_tables(tokens: list[str]) -> dict[str, int]:
    """For a page that shows a session's payments, but may not know its table's token."""
    sessions = Session.objects.filter(token__in=tokens, deleted=None)
    totals = _totals(Table.objects.filter(pk__in=sessions.values("table")), by="pk")
    return {token: totals.get(table, 0) for token, table in sessions.values_list("token", "table")}


def _totals(tables: QuerySet[Table], by: str) -> dict[Any, int]:
    """Versions only rise and sessions keep their rows, so the total rises with every change."""
    total = F("version") + Coalesce(Sum("sessions__version"), 0)
    return dict(tables.annotate(total=total).values_list(by, "total"))
