"""A session's rules page, and the rules that a host saves for a table."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from mejapop.models import Preset, Table
from mejapop.setup.draft import SetupDraft
from mejapop.setup.game_form import GameForm, first_game, typed_game
from mejapop.setup.presets import named
from mejapop.setup.views import linked_snapshot, page_or_form, posted
from mejapop.text.money import Stake
from mejapop.web.access import Role, Visit, session_view, table_view
from scoring.examples import Examples


@require_safe
@session_view(Role.WATCHER)
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    context = {
        "snapshot": snapshot,
        "examples": Examples(snapshot.sheet.game, len(snapshot.sheet.deal.seats)),
        "can_score": visit.can_score,
        "hosted": Table.objects.filter(pk=snapshot.table_id).first() if visit.hosts else None,
    }
    return render(request, "setup/rules/page.html", context)


@require_safe
@table_view(Role.WATCHER)
def presets(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    listed = [(preset, preset.game, preset.stake) for preset in table.presets.all()]
    context = {"table": table, "presets": listed, "hosts": role is Role.HOST}
    return render(request, "setup/rules/presets.html", context)


@page_or_form
@table_view(Role.HOST)
def edit_preset(
    request: HttpRequest, table: Table, role: Role, pk: int | None = None
) -> HttpResponse:
    preset = None if pk is None else get_object_or_404(table.presets, pk=pk)
    sent = request.method == "POST"
    typed = posted(request) if sent else _first_shown(request, preset)
    draft = SetupDraft.sent_with(typed) if sent else SetupDraft.opening_with(typed)
    game_form, name, problems = GameForm(typed), typed.get("name", ""), []
    if sent and game_form.is_valid():
        try:
            named(name, table, game_form.columns, pk).save()
            return redirect("presets", table.token)
        except ValidationError as error:
            problems = error.messages
    context = {
        "table": table,
        "preset": preset,
        "game_form": game_form,
        "name": name,
        "problems": problems,
    }
    state = {"draft": draft, "sent": sent}
    return render(request, "setup/rules/preset.html", context | state, status=422 if sent else 200)


@require_POST
@table_view(Role.HOST)
def delete_preset(request: HttpRequest, table: Table, role: Role, pk: int) -> HttpResponse:
    table.presets.filter(pk=pk).delete()
    return redirect("presets", table.token)


def _first_shown(request: HttpRequest, preset: Preset | None) -> dict[str, str]:
    if preset:
        return typed_game(preset.game, preset.stake) | {"name": preset.name}
    if snapshot := linked_snapshot(request, "from"):
        return typed_game(snapshot.sheet.game, snapshot.stake)
    return typed_game(first_game(), Stake())
