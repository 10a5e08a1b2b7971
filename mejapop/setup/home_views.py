"""This phone's sessions and tables."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from mejapop.models import Attendance, Session, Table
from mejapop.models.sessions import local_day
from mejapop.setup.views import blank_setup, recent_tables
from mejapop.text.labels import short_labels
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
    players = defaultdict(list)
    attending = Attendance.objects.filter(session__in=sessions)
    for session_id, name, seated in attending.values_list("session", "player__name", "seated"):
        players[session_id].append((name, seated))
    return [_row(session, players[session.pk]) for session in sessions]


def _row(session: Session, players: list[tuple[str, bool]]) -> Listed:
    labels = short_labels([name for name, _seated in players])
    # A newcomer may have joined between the two queries.
    rows = zip(players, labels, session.totals, strict=False)
    standings = [(label, total) for (_name, seated), label, total in rows if seated]
    standings.sort(key=lambda row: -row[1])
    day = local_day(session.started, session.time_zone)
    return Listed(session, session.game.label(), day, standings)


def _last_tokens(tables: list[Table]) -> dict[int, str | None]:
    latest = Session.objects.filter(table=OuterRef("pk"), deleted=None).order_by("-started")
    found = Table.objects.filter(pk__in=[table.pk for table in tables])
    found = found.annotate(last=Subquery(latest.values("token")[:1]))
    return defaultdict(lambda: None, found.values_list("pk", "last"))
