"""Downloads. Whoever can see a session or a table may take a copy of it."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from mejapop.files import writing
from mejapop.files.spreadsheet import spreadsheet
from mejapop.models import Table
from mejapop.web.access import Role, Visit, session_view, table_view

# In characters, which take up to four of the 255 bytes that a file name may have.
LONGEST_TITLE = 40
TYPES = {"csv": "text/csv; charset=utf-8", "json": "application/json"}


@require_safe
@session_view(Role.WATCHER)
def session_csv(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    return _download(spreadsheet([snapshot]), "csv", snapshot.table_name, snapshot.day)


@require_safe
@session_view(Role.WATCHER)
def session_json(request: HttpRequest, visit: Visit) -> HttpResponse:
    snapshot = visit.snapshot
    document = writing.session_file(snapshot)
    return _download(writing.file_bytes(document), "json", snapshot.table_name, snapshot.day)


@require_safe
@table_view(Role.WATCHER)
def table_csv(request: HttpRequest, table: Table, _role: Role) -> HttpResponse:
    return _download(spreadsheet(writing.snapshots_of(table)), "csv", table.name)


@require_safe
@table_view(Role.WATCHER)
def table_json(request: HttpRequest, table: Table, _role: Role) -> HttpResponse:
    return _download(writing.file_bytes(writing.table_file(table)), "json", table.name)


def _download(content: bytes, kind: str, title: str, day: object = "") -> HttpResponse:
    plain = slugify(title, allow_unicode=True)[:LONGEST_TITLE]
    name = "-".join(filter(None, ["mejapop", plain, str(day)]))
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{kind}")
    return HttpResponse(content, TYPES[kind], headers={"Content-Disposition": disposition})
