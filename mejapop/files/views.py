"""Downloads. Whoever can see a session or a group may take a copy of it."""

from collections.abc import Iterator
from itertools import chain

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from mejapop.files import csv_export, json_export
from mejapop.ledger.batches import batched
from mejapop.models import Table
from mejapop.web import workload
from mejapop.web.access import Role, Visit, session_view, table_view
from mejapop.web.errors import refusal

# In characters, which take up to four of the 255 bytes that a file name may have.
LONGEST_TITLE = 40
TYPES = {"csv": "text/csv; charset=utf-8", "json": "application/json"}
CHUNK_CHARACTERS = 256 * 1024
SECONDS_A_CELL = 5e-8


@require_safe
@session_view(Role.WATCHER)
def session_csv(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    snapshot = visit.snapshot
    return _download(csv_export.session_file(snapshot), "csv", snapshot.table_name, snapshot.day)


@require_safe
@session_view(Role.WATCHER)
def session_json(request: HttpRequest, visit: Visit) -> HttpResponseBase:
    snapshot = visit.snapshot
    return _download(json_export.session_file(snapshot), "json", snapshot.table_name, snapshot.day)


@require_safe
@table_view(Role.WATCHER, weigh=False)
def table_csv(request: HttpRequest, table: Table, _role: Role) -> HttpResponseBase:
    if (cells := csv_export.cells_for(table)) > csv_export.MOST_CELLS:
        message = _(
            "With a column for each player, this file would have more than %(most)s cells. "
            "Export the group as JSON, or each session as CSV."
        ) % {"most": f"{csv_export.MOST_CELLS:,}"}
        return refusal(request, message, 422)
    workload.move_if_slow(request, workload.time_to_go_through(table.pk) + cells * SECONDS_A_CELL)
    return _download(csv_export.table_file(table), "csv", table.name)


@require_safe
@table_view(Role.WATCHER, weigh=False)
def table_json(request: HttpRequest, table: Table, _role: Role) -> HttpResponseBase:
    workload.move_if_slow(request, workload.time_to_go_through(table.pk))
    return _download(json_export.table_file(table), "json", table.name)


def _download(text: Iterator[str], kind: str, title: str, day: object = "") -> HttpResponseBase:
    """A file of more than one chunk is sent as it is written."""
    plain = slugify(title, allow_unicode=True)[:LONGEST_TITLE]
    name = "-".join(filter(None, ["mejapop", plain, str(day)]))
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{kind}")
    headers = {"Content-Type": TYPES[kind], "Content-Disposition": disposition}
    chunks = map("".join, batched(text, CHUNK_CHARACTERS, len))
    if len(first := next(chunks)) < CHUNK_CHARACTERS:
        return HttpResponse(first, headers=headers)
    return StreamingHttpResponse(chain([first], chunks), headers=headers)
