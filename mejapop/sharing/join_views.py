"""Exchanging a scoring or host key for the cookie."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from mejapop.models import Attendance, Table
from mejapop.sharing import links
from mejapop.web import access


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "sharing/join.html")
    pasted = request.POST.get("code", "")
    secrets = links.secrets_in(pasted)
    table = access.tables_opened_by(secrets).first()
    # The key is after the link's "#", so the page must send it to learn whose table it opens.
    only_looks = "look" in request.POST
    if table is None:
        page = "sharing/inviter.html" if only_looks else "sharing/join.html"
        context = {"error": _why_not(secrets), "code": pasted[: links.LONGEST_PASTE]}
        return render(request, page, context, status=422)
    if only_looks:
        return render(request, "sharing/inviter.html", {"table": table, "names": _last_seen(table)})
    return _admit(request, table, hosts=table.host_key in secrets)


def _last_seen(table: Table) -> list[str]:
    """The players of its latest session, since many tables have no name."""
    latest = table.sessions.filter(deleted=None).order_by("started", "pk").last()
    seated = Attendance.objects.filter(session=latest, seated=True)
    return list(seated.values_list("player__name", flat=True))


def _admit(request: HttpRequest, table: Table, *, hosts: bool) -> HttpResponse:
    playing = table.sessions.filter(ended=None, deleted=None).order_by("started", "pk").last()
    response = redirect("board", playing.token) if playing else redirect("table", table.token)
    access.remember(request, response, table.host_key if hosts else table.scoring_key)
    return response


def _why_not(secrets: list[str]) -> str:
    if not secrets:
        return _("Paste the whole link, or all 22 characters of the code.")
    if links.is_watch_link(secrets):
        return _("That link is for watching. Ask a scorer for “Let another phone score” in Share.")
    return _(
        "That code opens no group here. It may have been replaced, or cut short. "
        "Ask the host to send it again."
    )
