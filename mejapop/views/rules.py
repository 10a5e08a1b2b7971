"""A session's rules page, and the rules that a host saves for a table."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from mejapop.access import Role, Visit, session_view, table_view
from mejapop.models import Preset, Table
from mejapop.money import Stake
from mejapop.setup import saved
from mejapop.setup.draft import SetupDraft
from mejapop.setup.terms import TermsForm, first_game, typed_terms
from mejapop.views.setup import linked_evening, page_or_form, posted
from scoring.examples import Examples


@require_safe
@session_view(Role.WATCHER)
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    evening = visit.evening
    context = {
        "evening": evening,
        "examples": Examples(evening.sheet.game, len(evening.sheet.deal.seats)),
        "can_score": visit.can_score,
        "hosted": Table.objects.filter(pk=evening.table_id).first() if visit.hosts else None,
    }
    return render(request, "rules/page.html", context)


@require_safe
@table_view(Role.WATCHER)
def presets(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    listed = [(preset, preset.game, preset.stake) for preset in table.presets.all()]
    context = {"table": table, "presets": listed, "hosts": role is Role.HOST}
    return render(request, "rules/presets.html", context)


@page_or_form
@table_view(Role.HOST)
def edit_preset(
    request: HttpRequest, table: Table, role: Role, pk: int | None = None
) -> HttpResponse:
    preset = None if pk is None else get_object_or_404(table.presets, pk=pk)
    sent = request.method == "POST"
    typed = posted(request) if sent else _first_shown(request, preset)
    draft = SetupDraft.sent_with(typed) if sent else SetupDraft.opening_with(typed)
    terms, name, problems = TermsForm(typed), typed.get("name", ""), []
    if sent and terms.is_valid():
        try:
            saved.named(name, table, terms.columns, pk).save()
            return redirect("presets", table.token)
        except ValidationError as error:
            problems = error.messages
    context = {"table": table, "preset": preset, "terms": terms, "name": name, "problems": problems}
    state = {"draft": draft, "sent": sent}
    return render(request, "rules/preset.html", context | state, status=422 if sent else 200)


@require_POST
@table_view(Role.HOST)
def delete_preset(request: HttpRequest, table: Table, role: Role, pk: int) -> HttpResponse:
    table.presets.filter(pk=pk).delete()
    return redirect("presets", table.token)


def _first_shown(request: HttpRequest, preset: Preset | None) -> dict[str, str]:
    if preset:
        return typed_terms(preset.game, preset.stake) | {"name": preset.name}
    if evening := linked_evening(request, "from"):
        return typed_terms(evening.sheet.game, evening.stake)
    return typed_terms(first_game(), Stake())
