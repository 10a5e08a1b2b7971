"""A group's players: renaming one, and merging two who are one person."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from mejapop.groups.forms import MergeForm, PlayerNameForm
from mejapop.ledger.tables import (
    NameTaken,
    PlayedTogether,
    merge_players,
    players_at,
    rename_player,
)
from mejapop.models import Player, Table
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
    sent = request.POST if request.method == "POST" else None
    merging = "merge" in request.POST
    name_form = PlayerNameForm(None if merging else sent, initial={"name": chosen.name})
    merge_form = MergeForm(chosen, sent if merging else None)
    holder = None
    try:
        if name_form.is_valid():
            rename_player(chosen, name_form.cleaned_data["name"])
            return redirect("players", table.token)
        if merge_form.is_valid():
            return _merge(request, chosen, merge_form.cleaned_data["into"])
    except NameTaken as taken:
        holder, message = taken.holder, _("This group already has a player called %(name)s.")
        name_form.add_error("name", message % {"name": holder})
    except PlayedTogether as together:
        message = _(
            "%(first)s and %(second)s cannot be merged: both scored in the session of %(day)s."
        )
        names = {"first": chosen, "second": merge_form.cleaned_data["into"]}
        merge_form.add_error("into", message % (names | {"day": date_format(together.day)}))
    context = {
        "table": table,
        "player": chosen,
        "others": players_at(table).exclude(pk=chosen.pk).order_by("folded"),
        "holder": holder,
        "name_form": name_form,
        "merge_form": merge_form,
    }
    return render(request, "groups/player.html", context, status=200 if sent is None else 422)


def _merge(request: HttpRequest, gone: Player, staying: Player) -> HttpResponse:
    names = {"first": gone, "second": staying}
    merge_players(gone, staying)
    messages.info(request, _("%(first)s is now merged into %(second)s.") % names)
    return redirect("players", gone.table.token)
