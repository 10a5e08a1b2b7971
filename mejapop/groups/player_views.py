"""A table's players: renaming one, and merging two who are one person."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from mejapop.ledger.tables import (
    NameTaken,
    PlayedTogether,
    merge_players,
    players_at,
    rename_player,
)
from mejapop.models import Player, Table
from mejapop.text.names import clean_name
from mejapop.web.access import Role, table_view


@require_safe
@table_view(Role.WATCHER)
def players(request: HttpRequest, table: Table, role: Role) -> HttpResponse:
    attended = Count(
        "attendances", filter=Q(attendances__session__deleted=None, attendances__seated=True)
    )
    context = {
        "table": table,
        "players": players_at(table).annotate(attended=attended).order_by("-attended", "folded"),
        "can_score": role >= Role.SCORER,
    }
    return render(request, "groups/players.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@table_view(Role.SCORER)
def player(request: HttpRequest, table: Table, role: Role, pk: int) -> HttpResponse:
    chosen = get_object_or_404(table.players, pk=pk)
    if request.method != "POST":
        return _page(request, chosen)
    return _merge(request, chosen) if "merge" in request.POST else _rename(request, chosen)


def _rename(request: HttpRequest, chosen: Player) -> HttpResponse:
    try:
        rename_player(chosen, clean_name(request.POST.get("name", "")))
    except ValidationError as refused:
        return _page(request, chosen, name_error=refused.messages[0])
    except NameTaken as taken:
        message = _("This group already has a player called %(name)s.") % {"name": taken.holder}
        return _page(request, chosen, name_error=message, holder=taken.holder)
    return redirect("players", chosen.table.token)


def _merge(request: HttpRequest, chosen: Player) -> HttpResponse:
    others = {str(other.pk): other for other in chosen.table.players.exclude(pk=chosen.pk)}
    kept = others.get(request.POST.get("into", ""))
    if kept is None:
        return _page(request, chosen, merge_error=_("Choose who this player really is."))
    names = {"first": chosen, "second": kept}
    try:
        merge_players(chosen, kept)
    except PlayedTogether as together:
        message = _(
            "%(first)s and %(second)s cannot be merged: both scored in the session of %(day)s."
        )
        day = date_format(together.day)
        return _page(request, chosen, merge_error=message % (names | {"day": day}))
    messages.info(request, _("%(first)s is now merged into %(second)s.") % names)
    return redirect("players", chosen.table.token)


def _others(chosen: Player) -> list[Player]:
    return list(players_at(chosen.table).exclude(pk=chosen.pk).order_by("folded"))


def _page(request: HttpRequest, chosen: Player, **refused: object) -> HttpResponse:
    context = {
        "table": chosen.table,
        "player": chosen,
        "name": request.POST.get("name", chosen.name),
        "others": _others(chosen),
    }
    return render(request, "groups/player.html", context | refused, status=422 if refused else 200)
