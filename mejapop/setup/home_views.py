"""Home: this phone's sessions and groups, and the games that it can start."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from mejapop.models import Attendance, Session, Table
from mejapop.models.sessions import local_day
from mejapop.setup.views import recent_tables
from mejapop.text.badges import badges
from mejapop.text.places import Place, session_places
from scoring.rulesets import RULESETS
from scoring.words import Phrase, isolate

# Each table's own page has the rest.
SESSIONS_SHOWN = 20


class Listed(NamedTuple):
    session: Session
    game: Phrase
    day: date
    standings: list[Place]

    @property
    def leaders(self) -> list[str]:
        return [isolate(place.name) for place in self.standings if place.leads]

    @property
    def amounts(self) -> str:
        """The name by which entries waiting on a phone put this session's figures in doubt."""
        return f"{self.session.uid.hex}{self.session.pk}"


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tables = recent_tables(request)
    listed = _listed(tables)
    last = _last_tokens(tables)
    context = {
        "games": RULESETS.values(),
        "playing": [row for row in listed if not row.session.ended],
        "finished": [row for row in listed if row.session.ended],
        "tables": [(table, last[table.pk]) for table in tables],
        "again": next(filter(None, (last[table.pk] for table in tables)), None),
    }
    return render(request, "setup/home.html", context)


def _listed(tables: list[Table]) -> list[Listed]:
    own = Session.objects.filter(table__in=tables, deleted=None).select_related("table")
    finished = ExpressionWrapper(Q(ended__isnull=False), BooleanField())
    sessions = list(own.order_by(finished, "-started")[:SESSIONS_SHOWN])
    players = defaultdict(list)
    attending = Attendance.objects.filter(session__in=sessions)
    for session_id, name, seated in attending.values_list("session", "player__name", "seated"):
        players[session_id].append((name, seated))
    return [_row(session, players[session.pk]) for session in sessions]


def _row(session: Session, players: list[tuple[str, bool]]) -> Listed:
    shown = badges([name for name, _seated in players])
    # A newcomer may have joined between the two queries.
    rows = zip(players, shown, session.totals, strict=False)
    totals = [(badge, total) for (_name, seated), badge, total in rows if seated]
    day = local_day(session.started, session.time_zone)
    return Listed(session, session.game.label(), day, session_places(totals, session.stake))


def _last_tokens(tables: list[Table]) -> dict[int, str | None]:
    latest = Session.objects.filter(table=OuterRef("pk"), deleted=None).order_by("-started")
    found = Table.objects.filter(pk__in=[table.pk for table in tables])
    found = found.annotate(last=Subquery(latest.values("token")[:1]))
    return defaultdict(lambda: None, found.values_list("pk", "last"))
