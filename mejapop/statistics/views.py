"""Statistics for one session, and for a table by game and dates."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from mejapop.ledger.figures import FiguresById, figures_to_store, uncounted
from mejapop.ledger.overviews import Overview, names_at, read_overviews, sessions_of
from mejapop.ledger.tables import merged_away, merged_away_at
from mejapop.models import Session, Table
from mejapop.statistics.leaderboards import grids, leaderboards, most_paid
from mejapop.statistics.totals import Totals, without_places
from mejapop.summary.summaries import summary_of
from mejapop.web import workload
from mejapop.web.access import Role, Visit, session_view, table_view
from scoring.rulesets import RULESETS


class Selection(forms.Form):
    game = forms.ChoiceField(choices=lambda: [(code, code) for code in RULESETS], required=False)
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
    sheet, totals = snapshot.sheet, Totals()
    points = dict(zip(snapshot.player_ids, sheet.totals, strict=True))
    figures = without_places(figures_to_store(sheet), merged_away(snapshot))
    totals.add(sheet.game.code, snapshot.day, snapshot.stake, points, figures)
    names = dict(zip(snapshot.player_ids, sheet.players, strict=True))
    [(currency, money)] = totals.currencies.items()
    context = {
        "snapshot": snapshot,
        "summary": summary_of(snapshot),
        "pairs": most_paid(currency, money, names),
        "grids": grids(totals, {sheet.game.code: sheet.game}, names),
    }
    return render(request, "statistics/session.html", context)


@require_safe
@table_view(Role.WATCHER, weigh=False)
def stats(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    form, sessions = Selection(request.GET), sessions_of(table)
    counting = workload.time_to_read(uncounted(sessions))
    workload.move_if_slow(request, counting + workload.time_to_list([table.pk], payments=False))
    # In this order, since each may name a player who has only just joined.
    figures = FiguresById(sessions)
    played = [s for s in read_overviews(sessions) if s.played or any(s.totals.values())]
    names, games = names_at(table.pk), {session.ruleset for session in played}
    merged = merged_away_at(table)
    valid, totals, last_of_game = form.is_valid(), Totals(), {}
    for session in filter(form.holds, played if valid else []):
        if found := figures.get(session.pk):
            shown = without_places(found, merged.get(session.pk, ()))
            totals.add(session.ruleset, session.day, session.stake, session.totals, shown)
            last_of_game[session.ruleset] = session.pk
    rules = {s.ruleset: s.game for s in Session.objects.filter(pk__in=last_of_game.values())}
    context: dict[str, Any] = {
        "table": table,
        "form": form,
        "narrowed": any(request.GET.get(name) for name in form.fields),
        "games": [(code, game.title) for code, game in RULESETS.items() if code in games],
        "leaderboards": leaderboards(totals, names),
        "grids": grids(totals, rules, names),
    }
    return render(request, "statistics/group.html", context, status=200 if valid else 422)
