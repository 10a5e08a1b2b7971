"""Imports that go on in a background process, while the sender's page shows their progress."""

import time
from concurrent.futures import Future, wait
from dataclasses import replace
from datetime import timedelta
from functools import partial
from threading import Thread

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from mejapop.files import outcomes
from mejapop.files.importing import Choices, Differs, ImportResult, import_file, time_to_import
from mejapop.files.progress import Progress
from mejapop.ledger.hidden import Abandoned
from mejapop.models import LongImport
from mejapop.server import background
from scoring.errors import RuleError

REPORT_SECONDS = 0.5
# The server vouches for an import this often. One that is silent for longer died with its server.
HEARTBEAT_SECONDS = 2
SILENT_FOR = timedelta(seconds=15)
KEPT_FOR = timedelta(hours=1)


def unfinished() -> QuerySet[LongImport]:
    return LongImport.objects.filter(outcome__isnull=True)


def start(data: bytes, choices: Choices, digest: str) -> LongImport:
    """The same `digest` again is a second tap, or a retry after a lost reply. Raises `Busy`."""
    earlier = LongImport.objects.filter(digest=digest)
    end_if_silent(earlier)
    earlier.filter(outcome__isnull=False, table=None).delete()
    earlier.filter(outcome__isnull=False, key__in=choices.keys).delete()
    job, is_new = LongImport.objects.get_or_create(digest=digest)
    if is_new:
        choices = replace(choices, host_key=job.key)
        work = partial(_run, job.pk, data, choices, translation.get_language())
        try:
            done = background.IMPORTS.submit(work, time_to_import(data))
        except background.Busy:
            job.delete()
            raise
        Thread(target=_vouch, args=[job.pk, done], daemon=True).start()
    return job


def end_if_silent(jobs: QuerySet[LongImport]) -> None:
    """Once this has said that nothing was imported, the import cannot commit after all."""
    silent = (jobs & unfinished()).filter(seen__lt=timezone.now() - SILENT_FOR)
    if silent.exists():
        cause = _("The server stopped part-way through. Choose the file and import it again.")
        silent.update(outcome={"error": cause})


def expired() -> QuerySet[LongImport]:
    return LongImport.objects.filter(seen__lt=timezone.now() - KEPT_FOR)


def _vouch(pk: int, done: Future[None]) -> None:
    job = unfinished().filter(pk=pk)
    try:
        while wait([done], HEARTBEAT_SECONDS).not_done:
            job.update(seen=timezone.now())
        job.update(seen=timezone.now() - SILENT_FOR)
    finally:
        connection.close()


def _run(pk: int, data: bytes, choices: Choices, language: str | None) -> None:
    job, reported = unfinished().filter(pk=pk), -REPORT_SECONDS

    def update(**columns: object) -> None:
        if not job.update(**columns):
            raise Abandoned

    def report(percent: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= REPORT_SECONDS:
            update(percent=percent)
            reported = time.monotonic()

    def record(result: ImportResult) -> None:
        update(outcome=outcomes.succeeded(result), table=result.table)

    with translation.override(language):
        try:
            import_file(data, choices, Progress(report), record)
        except (RuleError, Differs) as cause:
            job.update(outcome=outcomes.stopped(cause))
        except Abandoned:
            return
