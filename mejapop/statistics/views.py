"""Statistics for one session, and for a table by game and dates."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from mejapop.ledger.overviews import Overview, names_at, read_overviews, sessions_of
from mejapop.models import Table
from mejapop.statistics.counts import counts_of, read_counts
from mejapop.statistics.leaderboards import grids, leaderboards, most_paid
from mejapop.summary.summaries import summary_of
from mejapop.web.access import Role, Visit, session_view, table_view
from scoring.rulesets import RULESETS


class Selection(forms.Form):
    game = forms.ChoiceField(choices=[(code, code) for code in RULESETS], required=False)
    since = forms.DateField(required=False)
    until = forms.DateField(required=False)

    def clean(self) -> None:
        since, until = self._days()
        if since > until:
            self.add_error("until", _("The last day is before the first."))

    def holds(self, session: Overview) -> bool:
        since, until = self._days()
        return self.cleaned_data["game"] in ("", session.ruleset) and since <= session.day <= until

    def _days(self) -> tuple[date, date]:
        chosen = self.cleaned_data
        return chosen.get("since") or date.min, chosen.get("until") or date.max


@require_safe
@session_view(Role.WATCHER)
def session_stats(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    counts = [counts_of(snapshot)]
    names = dict(zip(snapshot.player_ids, snapshot.sheet.players, strict=True))
    context = {
        "snapshot": snapshot,
        "summary": summary_of(snapshot),
        "pairs": most_paid(counts, names),
        "grids": grids(counts, names),
    }
    return render(request, "statistics/session.html", context)


@require_safe
@table_view(Role.WATCHER)
def stats(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    form = Selection(request.GET)
    played = [s for s in read_overviews(sessions_of(table)) if s.played or any(s.totals.values())]
    valid = form.is_valid()
    counts = read_counts([session for session in played if valid and form.holds(session)])
    names, games = names_at(table.pk), {session.ruleset for session in played}
    context: dict[str, Any] = {
        "table": table,
        "form": form,
        "narrowed": any(request.GET.get(name) for name in form.fields),
        "games": [(code, game.title) for code, game in RULESETS.items() if code in games],
        "leaderboards": leaderboards(counts, names),
        "grids": grids(counts, names),
    }
    return render(request, "statistics/table.html", context, status=200 if valid else 422)
