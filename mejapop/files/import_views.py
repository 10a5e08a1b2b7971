"""The import page."""

from collections.abc import Iterator
from typing import cast, get_args

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from mejapop.files.importing import Differs, IfDifferent, ImportResult, import_table
from mejapop.files.reading import read_file
from mejapop.models import Table
from mejapop.setup.presets import MOST_A_TABLE
from mejapop.web import access, rates
from mejapop.web.htmx import from_htmx
from scoring import words
from scoring.errors import RuleError


@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request, 200)
    into = _chosen_table(request)
    rates.spend(request, rates.TABLES)
    try:
        filed = read_file(_upload(request))
        outcome = import_table(filed, access.held_keys(request), into, _answer(request))
    except RuleError as error:
        return _form(request, 422, error=str(error))
    except Differs as question:
        return _form(request, 409, differences=question.differences)
    return _done(request, outcome)


def _chosen_table(request: HttpRequest) -> Table | None:
    if not (token := request.POST.get("table")):
        return None
    table = next((t for t in access.own_tables(request) if t.token == token), None)
    if table is None:
        raise PermissionDenied(_("This phone cannot score for that group. Nothing was imported."))
    return table


def _upload(request: HttpRequest) -> bytes:
    if not (uploads := request.FILES.getlist("file")):
        raise RuleError(words._("Choose a file."))
    if len(uploads) > 1:
        raise RuleError(words._("Choose one file at a time."))
    if (uploads[0].size or 0) > settings.MAX_IMPORT_BYTES:
        limit = filesizeformat(settings.MAX_IMPORT_BYTES)
        raise RuleError(words._("That file is too large. The limit is {size}.", size=limit))
    return bytes(uploads[0].read())


def _answer(request: HttpRequest) -> IfDifferent | None:
    answer = request.POST.get("differing")
    return cast("IfDifferent", answer) if answer in get_args(IfDifferent) else None


def _form(request: HttpRequest, status: int, **result: object) -> HttpResponse:
    """Only the result is swapped in, so that the chosen file stays chosen."""
    if request.method == "POST" and from_htmx(request):
        return render(request, "files/result.html", result, status=status)
    context = {
        "tables": access.own_tables(request).order_by("name", "pk"),
        "chosen": request.POST.get("table") or request.GET.get("table"),
        "limit": settings.MAX_IMPORT_BYTES,
    }
    return render(request, "files/import.html", context | result, status=status)


def _done(request: HttpRequest, outcome: ImportResult) -> HttpResponse:
    for sentence in (*_tally(outcome), *_remarks(outcome)):
        messages.success(request, sentence)
    to = reverse("table", args=[outcome.table.token])
    response = HttpResponseClientRedirect(to) if from_htmx(request) else redirect(to)
    if outcome.is_new:
        access.remember(request, response, outcome.table.host_key)
    return response


def _tally(outcome: ImportResult) -> Iterator[str]:
    added, same, skipped = len(outcome.added), len(outcome.same), len(outcome.skipped)
    if added or not (same or skipped):
        yield ngettext("Imported %(count)d session.", "Imported %(count)d sessions.", added) % {
            "count": added
        }
    if outcome.payments:
        yield ngettext(
            "Imported %(count)d payment.", "Imported %(count)d payments.", outcome.payments
        ) % {"count": outcome.payments}
    if same:
        yield ngettext(
            "%(count)d session was already here, at %(table)s.",
            "%(count)d sessions were already here, at %(table)s.",
            same,
        ) % {"count": same, "table": outcome.same[0].title}
    if skipped:
        yield ngettext(
            "%(count)d session that differs was left as it is here.",
            "%(count)d sessions that differ were left as they are here.",
            skipped,
        ) % {"count": skipped}


def _remarks(outcome: ImportResult) -> Iterator[str]:
    if outcome.payments_left:
        yield ngettext(
            "%(count)d payment was left out, as its players or sessions are not in this group.",
            "%(count)d payments were left out, as their players or sessions are not in this group.",
            outcome.payments_left,
        ) % {"count": outcome.payments_left}
    if outcome.presets_left:
        yield _(
            "Some saved house rules were left out: only the host can add them, "
            "and a group holds at most %(most)d sets."
        ) % {"most": MOST_A_TABLE}
    if overruled := sum(session.overruled for session in outcome.added):
        yield ngettext(
            "%(count)d round keeps its stored payments, though the rules would score it otherwise.",
            "%(count)d rounds keep their stored payments, though the rules would score them "
            "otherwise.",
            overruled,
        ) % {"count": overruled}
