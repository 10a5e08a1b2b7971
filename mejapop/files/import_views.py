"""The import page. A small file is imported in its request, and a large one shows its progress."""

import json
from hashlib import sha256

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from mejapop.files import long_imports, outcomes
from mejapop.files.forms import ImportForm
from mejapop.files.importing import Choices, Differs, import_file, time_to_import
from mejapop.files.parsing import check_beginning
from mejapop.models import LongImport, Table
from mejapop.server.background import Busy
from mejapop.web import access, rates, workload
from mejapop.web.htmx import from_htmx, redirect_page
from scoring.errors import RuleError

# About 100 evenings.
LARGEST_IN_ONE_REQUEST = 1024 * 1024


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        # After Back or a reload, the page takes up where it was.
        job = _own(request, LongImport.objects.all())
        return _show(request, 200, job=None if job and "told" in (job.outcome or {}) else job)
    form = ImportForm(access.own_tables(request), request.POST, request.FILES)
    if form.has_error("table"):
        raise PermissionDenied(form.errors["table"][0])
    rates.spend(request, rates.TABLES)
    if not form.is_valid():
        return _show(request, 422, error=next(iter(form.errors.values()))[0])
    data, into = form.cleaned_data["file"].read(), form.cleaned_data["table"]
    choices = Choices(access.held_keys(request), into and into.pk, form.cleaned_data["differing"])
    try:
        if len(data) > LARGEST_IN_ONE_REQUEST and workload.in_page_thread(request):
            return _start(request, data, choices)
        listing = workload.time_to_list([table.pk for table in form.tables])
        workload.move_if_slow(request, listing + time_to_import(data))
        result = import_file(data, choices)
    except (RuleError, Differs) as cause:
        return _show(request, 409 if isinstance(cause, Differs) else 422, **outcomes.stopped(cause))
    response = _done(request, result.table, outcomes.succeeded(result))
    if result.is_new:
        access.remember(request, response, result.table.host_key)
    return response


@require_safe
@never_cache
def import_progress(request: HttpRequest, number: int) -> HttpResponse:
    job = _own(request, LongImport.objects.filter(pk=number))
    # It leads to the group's present link, so it is not for a phone that has been shut out since.
    if job and job.table and access.role_at(request, job.table) < access.Role.SCORER:
        job.delete()
        job = None
    if job is None:
        return redirect_page(request, reverse("import"))
    if job.outcome is None:
        return _show(request, 200, job=job)
    LongImport.objects.filter(pk=number).update(outcome=job.outcome | {"told": True})
    if job.table:
        return _done(request, job.table, job.outcome)
    return _show(request, 409 if "differences" in job.outcome else 422, **job.outcome)


def _start(request: HttpRequest, data: bytes, choices: Choices) -> HttpResponse:
    """The phone gets the host key now, so it has the group even if it never looks again."""
    check_beginning(data)
    sent = [request.META["CSRF_COOKIE"], choices.into, choices.if_different]
    digest = sha256(json.dumps(sent).encode())
    digest.update(data)
    try:
        job = long_imports.start(data, choices, digest.hexdigest())
    except Busy as busy:
        response = _show(request, 503, error=workload.try_again_in(busy.seconds))
        response["Retry-After"] = str(busy.seconds)
        return response
    is_swapped = from_htmx(request)
    response = _show(request, 200, job=job) if is_swapped else redirect("import_progress", job.pk)
    access.remember(request, response, job.key)
    return response


def _own(request: HttpRequest, jobs: QuerySet[LongImport]) -> LongImport | None:
    jobs = jobs.filter(key__in=access.held_keys(request))
    long_imports.end_if_silent(jobs)
    return jobs.order_by("pk").last()


def _show(request: HttpRequest, status: int, **result: object) -> HttpResponse:
    """htmx swaps in only the result, so that the chosen file stays chosen."""
    if from_htmx(request):
        return render(request, "files/result.html", result, status=status)
    chosen = request.POST.get("table") or request.GET.get("table")
    form = ImportForm(access.own_tables(request), initial={"table": chosen})
    context = {"form": form, "limit": settings.MAX_IMPORT_BYTES}
    return render(request, "files/import.html", context | result, status=status)


def _done(request: HttpRequest, table: Table, outcome: outcomes.ImportReport) -> HttpResponse:
    for sentence in outcome["sentences"]:
        messages.success(request, sentence)
    return redirect_page(request, reverse("table", args=[table.token]))
