"""This phone's sessions and tables."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from mejapop.ledger.evenings import players_of
from mejapop.models import Session, Table
from mejapop.models.sessions import local_day
from mejapop.views.setup import blank_setup, recent_tables
from scoring.words import Phrase

# Each table's own page has the rest.
SESSIONS_SHOWN = 20


class Listed(NamedTuple):
    session: Session
    game: Phrase
    day: date
    standings: list[tuple[str, int]]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tables = recent_tables(request)
    if not tables:
        return blank_setup(request, tables)
    listed = _listed(tables)
    last = _last_tokens(tables)
    context = {
        "playing": [row for row in listed if not row.session.ended],
        "finished": [row for row in listed if row.session.ended],
        "tables": [(table, last[table.pk]) for table in tables],
        "again": next(filter(None, (last[table.pk] for table in tables)), None),
    }
    return render(request, "setup/home.html", context)


def _listed(tables: list[Table]) -> list[Listed]:
    kept = Session.objects.filter(table__in=tables, deleted=None).select_related("table")
    finished = ExpressionWrapper(Q(ended__isnull=False), BooleanField())
    sessions = list(kept.order_by(finished, "-started")[:SESSIONS_SHOWN])
    players = players_of([session.pk for session in sessions])
    return [_row(session, list(players[session.pk].values())) for session in sessions]


def _row(session: Session, names: list[str]) -> Listed:
    # A newcomer may have joined between the two queries.
    standings = sorted(zip(names, session.totals, strict=False), key=lambda row: -row[1])
    day = local_day(session.started, session.time_zone)
    return Listed(session, session.game.label(), day, standings)


def _last_tokens(tables: list[Table]) -> dict[int, str | None]:
    latest = Session.objects.filter(table=OuterRef("pk"), deleted=None).order_by("-started")
    found = Table.objects.filter(pk__in=[table.pk for table in tables])
    found = found.annotate(last=Subquery(latest.values("token")[:1]))
    return defaultdict(lambda: None, found.values_list("pk", "last"))
