"""Exchanging a scoring or host key for the cookie."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from mejapop.models import Attendance, Table
from mejapop.sharing.forms import JoinForm
from mejapop.web import access


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "sharing/join.html")
    form = JoinForm(request.POST)
    # The key is after the link's "#", so the page must send it to learn whose group it opens.
    only_looks = "look" in request.POST
    if not form.is_valid():
        page = "sharing/inviter.html" if only_looks else "sharing/join.html"
        return render(request, page, {"form": form}, status=422)
    if only_looks:
        context = {"table": form.table, "names": _last_seen(form.table)}
        return render(request, "sharing/inviter.html", context)
    response = _go_to(form.table)
    access.remember(request, response, form.key)
    return response


def _last_seen(table: Table) -> list[str]:
    """The players of its latest session, since many tables have no name."""
    latest = table.sessions.filter(deleted=None).order_by("started", "pk").last()
    seated = Attendance.objects.filter(session=latest, seated=True)
    return list(seated.values_list("player__name", flat=True))


def _go_to(table: Table) -> HttpResponse:
    playing = table.sessions.filter(ended=None, deleted=None).order_by("started", "pk").last()
    return redirect("board", playing.token) if playing else redirect("table", table.token)
