"""The Share sheet, for a session or for a table, and replacing the links on it."""

from hashlib import sha256
from typing import NamedTuple

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from mejapop.models import Table
from mejapop.models.tables import new_secret
from mejapop.pictures.qr import qr_svg
from mejapop.sharing import links
from mejapop.web import access
from mejapop.web.access import Role, Visit, session_view, table_view
from mejapop.web.addresses import absolute_url, reach
from mejapop.web.htmx import from_htmx


class Link(NamedTuple):
    url: str
    code: str = ""

    @property
    def qr(self) -> SafeString:
        return qr_svg(self.url)


@require_safe
@never_cache
@session_view(Role.WATCHER)
def share(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    context = {
        "title": snapshot.title,
        "replace_at": reverse("replace_link", args=[snapshot.token]),
        "of_session": True,
    }
    if visit.can_score:
        context |= _keys(request, Table.objects.get(pk=snapshot.table_id))
    return _sheet(request, reverse("board", args=[snapshot.token]), context)


@require_safe
@never_cache
@table_view(Role.WATCHER)
def table_share(request: HttpRequest, table: Table, _role: Role) -> HttpResponse:
    context = {"title": str(table), "replace_at": reverse("table_replace_link", args=[table.token])}
    return _sheet(request, reverse("table", args=[table.token]), context | _keys(request, table))


def _keys(request: HttpRequest, table: Table) -> dict[str, object]:
    """The role is read from the same row as the keys, in case they have just been replaced."""
    role, join = access.role_at(request, table), absolute_url(request, reverse("join"))
    keys = [("scoring", Role.SCORER, table.scoring_key), ("host", Role.HOST, table.host_key)]
    return {name: Link(f"{join}#{key}", key) for name, least, key in keys if role >= least}


def _sheet(request: HttpRequest, path: str, context: dict[str, object]) -> HttpResponse:
    template = "sharing/sheet.html" if from_htmx(request) else "sharing/page.html"
    shown = {"to": path, "watch": Link(absolute_url(request, path)), "reach": reach()}
    return render(request, template, context | shown | {"opened": request.GET.get("link")})


@require_POST
@session_view(Role.HOST)
def replace_link(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    if request.POST.get("link") == "watch":
        return _replaced(request, reverse("share", args=[links.replace_session_link(snapshot.pk)]))
    table = Table.objects.get(pk=snapshot.table_id)
    return _replace_key(request, table, reverse("share", args=[snapshot.token]))


@require_POST
@table_view(Role.HOST)
def table_replace_link(request: HttpRequest, table: Table, _role: Role) -> HttpResponse:
    if request.POST.get("link") == "watch":
        links.replace_table_link(table)
        return _replaced(request, reverse("table_share", args=[table.token]))
    return _replace_key(request, table, reverse("table_share", args=[table.token]))


def _replace_key(request: HttpRequest, table: Table, sheet: str) -> HttpResponse:
    match request.POST.get("link"):
        case "scoring":
            links.replace_scoring_link(table)
        case "host" if key := _delivered_key(request):
            links.replace_host_link(table, key)
        case "host":
            return _deliver_key(request)
        case _:
            raise BadRequest
    return _replaced(request, sheet)


def _deliver_key(request: HttpRequest) -> HttpResponse:
    """The phone stores the next host key and asks again, so a lost reply cannot lock it out."""
    key = new_secret()
    response = redirect(f"{request.path}?holding={_digest(key)}", preserve_request=True)
    access.remember(request, response, key)
    return response


def _delivered_key(request: HttpRequest) -> str | None:
    held = [key for key in access.held_keys(request) if _digest(key) == request.GET.get("holding")]
    return held[0] if held and not access.tables_opened_by(held).exists() else None


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _replaced(request: HttpRequest, sheet: str) -> HttpResponse:
    messages.success(request, _("Here is the new link. The old one no longer works."))
    return redirect(f"{sheet}?link={request.POST['link']}")
