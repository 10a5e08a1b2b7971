"""Finding a table, reading its sessions, giving it a new host link and erasing it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Prefetch, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from mejapop.ledger.snapshots import read_snapshots
from mejapop.ledger.tables import erase_table
from mejapop.models import Player, Session, Table
from mejapop.models.sessions import local_day
from mejapop.models.tables import new_secret
from mejapop.sharing.links import replace_host_link
from mejapop.text.names import fold
from mejapop.web.addresses import absolute_url
from scoring.describe import describe
from scoring.rulesets import RULESETS

# Only the type stubs make this generic.
if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Table]
else:
    ModelAdmin = admin.ModelAdmin


@admin.register(Table)
class TableAdmin(ModelAdmin):
    """Sessions have no admin of their own, so nothing here can reach a score."""

    list_display = ("title", "names", "session_count", "last_played")
    list_per_page = 20
    fields = ("name", "names", "created")
    search_fields = ("name", "players__name")
    ordering = ("-created",)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("<int:pk>/host-link/", guarded(self.new_host_link), name="mejapop_host_link"),
            path("sessions/<int:pk>/", guarded(self.read_session), name="mejapop_session"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        players = Prefetch("players", Player.objects.known())
        own = Session.objects.filter(table=OuterRef("pk"))
        latest = own.order_by("-started")[:1]
        # Subqueries, which run only for the rows on the page.
        count = own.values("table").annotate(count=Count("pk")).values("count")
        tables = super().get_queryset(request).prefetch_related(players)
        return tables.annotate(
            held=Coalesce(Subquery(count), 0),
            played=Subquery(latest.values("started")),
            played_in=Subquery(latest.values("time_zone")),
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        by_name, _repeats = super().get_search_results(request, Table.objects.all(), search_term)
        by_player = Table.objects.filter(players__folded__contains=fold(search_term))
        return queryset.filter(pk__in=by_name) | queryset.filter(pk__in=by_player), False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        sessions = context["original"].sessions.order_by("-started")
        context["sessions"] = [(session, RULESETS[session.ruleset].title) for session in sessions]
        context["may_issue"] = super().has_change_permission(request)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_deleted_objects(
        self, objs: Iterable[Table], request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """A count of sessions, where Django would list every round and event."""
        tables = list(objs)
        counts = {
            gettext("groups"): len(tables),
            gettext("sessions"): Session.objects.filter(table__in=tables).count(),
        }
        return [f"{table}: {self.names(table)}" for table in tables], counts, set(), []

    def delete_model(self, request: HttpRequest, obj: Table) -> None:
        erase_table(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> None:
        for table in queryset:
            erase_table(table)

    @method_decorator(require_http_methods(["GET", "HEAD", "POST"]))
    def new_host_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not super().has_change_permission(request):
            raise PermissionDenied
        table = get_object_or_404(Table, pk=pk)
        if request.method != "POST":
            title = gettext("Issue a new host link for %(table)s?") % {"table": table}
            context = self.admin_site.each_context(request) | {"title": title, "table": table}
            return TemplateResponse(request, "admin/mejapop/host_link.html", context)
        replace_host_link(table, new_secret())
        self.log_change(request, table, gettext("Issued a new host link."))
        link = f"{absolute_url(request, reverse('join'))}#{table.host_key}"
        advice = render_to_string("admin/mejapop/new_host_link.html", {"link": link})
        messages.success(request, advice)
        return redirect("admin:mejapop_table_change", pk)

    @method_decorator(require_safe)
    def read_session(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        session = get_object_or_404(Session, pk=pk)
        snapshot = read_snapshots(Session.objects.filter(pk=pk))[0]
        sheet = snapshot.sheet
        lines = [
            (number, describe(sheet.game, entry.event, sheet.players), sheet.gains([entry]))
            for number, played in enumerate(sheet.rounds, 1)
            for entry in played.entries
        ]
        title = f"{snapshot.title}, {date_format(snapshot.day)}"
        context = {"title": title, "session": session, "snapshot": snapshot, "lines": lines}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/mejapop/session.html", context)

    @admin.display(description=_("name"), ordering="name")
    def title(self, table: Table) -> str:
        return str(table)

    @admin.display(description=_("players"))
    def names(self, table: Table) -> str:
        return ", ".join(player.name for player in table.players.all())

    @admin.display(description=_("sessions"), ordering="held")
    def session_count(self, table: Any) -> object:
        return table.held

    @admin.display(description=_("last played"), ordering="played")
    def last_played(self, table: Any) -> object:
        return table.played and local_day(table.played, table.played_in)
