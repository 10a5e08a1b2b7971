"""Adding what a file holds to a group: all of it or nothing. Nothing already here is changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from mejapop.files.comparing import Comparison, Copies, compare
from mejapop.files.importing_payments import Arriving, stage_payments
from mejapop.files.importing_presets import add_presets
from mejapop.files.limits import WEB
from mejapop.files.progress import UNWATCHED, Progress
from mejapop.files.reading import FiledSession, FiledTable, read_file
from mejapop.files.renamed_players import todays_names, with_names
from mejapop.ledger.batches import batched
from mejapop.ledger.hidden import Staging, new_staging
from mejapop.ledger.sessions import NewSession
from mejapop.ledger.tables import hand_payments_to_copies
from mejapop.models import Payment, Table
from mejapop.models.tables import new_secret
from mejapop.text.names import fold
from mejapop.web.access import tables_opened_by
from scoring.errors import RuleError
from scoring.words import _

ATTEMPTS = 10
SECONDS_A_BYTE, SECONDS_A_SESSION = 1.5e-6, 2e-3

# What to do with a session that differs from its copy here.
IfDifferent = Literal["skip", "both"]


@dataclass(frozen=True)
class Choices:
    """Only the groups that the phone's `keys` open are looked at."""

    keys: Sequence[str] = ()
    into: int | None = None
    if_different: IfDifferent | None = None
    # For the group, if a new one is made.
    host_key: str | None = None


class Differs(Exception):
    """Only the person importing can say what becomes of these."""

    def __init__(self, differences: list[Copies]) -> None:
        super().__init__()
        self.differences = differences


class ImportResult(NamedTuple):
    table: Table
    is_new: bool
    added: list[FiledSession]
    same: list[Copies]
    skipped: list[Copies]
    payments: int
    payments_left: int
    presets_left: int = 0


class _Overtaken(Exception):
    """One of the phone's groups has changed since the file was compared with it."""


def time_to_import(data: bytes) -> float:
    """A guess in seconds, before the file is parsed. Every session names its game."""
    return len(data) * SECONDS_A_BYTE + data.count(b'"ruleset"') * SECONDS_A_SESSION


def import_file(
    data: bytes,
    choices: Choices,
    progress: Progress = UNWATCHED,
    record: Callable[[ImportResult], None] = lambda _result: None,
) -> ImportResult:
    """Raises RuleError or Differs. `record` is called in the commit that reveals the import."""
    filed = read_file(data, WEB, progress.part(0, 0.4))
    return import_table(filed, choices, progress.part(0.4, 1), record)


def import_table(
    filed: FiledTable,
    choices: Choices,
    progress: Progress = UNWATCHED,
    record: Callable[[ImportResult], None] = lambda _result: None,
) -> ImportResult:
    for _attempt in range(ATTEMPTS):
        try:
            return _Attempt(filed, choices, progress).run(record)
        except _Overtaken:
            continue
    raise RuleError(_("The group kept changing during the import. Try again when it is quiet."))


class _Attempt:
    """It holds no lock until the end, and then checks that the groups are as it found them."""

    def __init__(self, filed: FiledTable, choices: Choices, progress: Progress) -> None:
        self.filed, self.choices, self.progress = filed, choices, progress
        self.tables = list(self._own_tables())
        self.found = compare(filed.sessions, self.tables, progress.part(0, 0.1))
        if self.found.differences and choices.if_different is None:
            raise Differs(self.found.differences)
        self.known = self._chosen() if choices.into else _home(filed, self.tables, self.found)

    def run(self, record: Callable[[ImportResult], None]) -> ImportResult:
        filed, known = self.filed, self.known
        columns = {"name": filed.name, "created": filed.created or timezone.now()}
        if not known:
            columns["host_key"] = self.choices.host_key or new_secret()
        with new_staging(**columns) as staging:
            result, replaced = self._fill(staging)
            with transaction.atomic():
                self._reveal(staging, replaced, has_sessions=bool(result.added))
                hosts = not known or known.host_key in self.choices.keys
                left = add_presets(result.table, filed.presets, hosts=hosts)
                result = result._replace(presets_left=left)
                record(result)
        return result

    def _fill(self, staging: Staging) -> tuple[ImportResult, list[int]]:
        """Also returns the ids of the incomplete payments here that the staging group's replace."""
        filed, found, known = self.filed, self.found, self.known
        both = self.choices.if_different == "both"
        doubled, skipped = (found.differences, []) if both else ([], found.differences)
        renamed = todays_names(known, filed.sessions) if known else {}
        added = [with_names(each, renamed) for each in found.new] + [d.filed for d in doubled]
        if added and not known:
            staging.add_players(filed.players)
        ids = staging.add_sessions(map(_new_session, self.progress.part(0.1, 0.98).through(added)))
        table, copies = known or staging.table, [*found.same, *skipped]
        held = list(zip(added, ids, strict=True))
        held += [(each.filed, each.here.pk) for each in copies if each.here.table == table]
        # Payments for the whole group belong where its sessions are.
        belong = filed.created == table.created or all(c.here.table == table for c in copies)
        whole = [Arriving(payment) for payment in filed.payments if belong]
        paid = stage_payments(staging, known, whole, held, renamed, adds_players=bool(added))
        left_out = paid.left_out + (len(filed.payments) if added and not belong else 0)
        result = ImportResult(table, not known, added, found.same, skipped, paid.added, left_out)
        return result, paid.replaced

    def _reveal(self, staging: Staging, replaced: list[int], *, has_sessions: bool) -> None:
        now = self._own_tables().select_for_update(no_key=True).values_list("pk", "version")
        if list(now) != [(table.pk, table.version) for table in self.tables]:
            raise _Overtaken
        if not self.known:
            staging.reveal()
            return
        for some in batched(replaced):
            Payment.objects.filter(pk__in=some).delete()
        staging.move_into(self.known.pk)
        if has_sessions:
            hand_payments_to_copies(self.known.pk)

    def _own_tables(self) -> QuerySet[Table]:
        return tables_opened_by(self.choices.keys).order_by("pk")

    def _chosen(self) -> Table:
        for table in self.tables:
            if table.pk == self.choices.into:
                return table
        raise RuleError(_("This phone cannot score for that group. Nothing was imported."))


def _home(filed: FiledTable, tables: list[Table], found: Comparison) -> Table | None:
    """The group that a file came from. It keeps its moment of creation from server to server."""
    holding = {each.here.table_id for each in [*found.same, *found.differences]}
    if filed.created:
        likely = [table for table in tables if table.created == filed.created]
    else:
        likely = [table for table in tables if filed.name and fold(table.name) == fold(filed.name)]
    likely = [table for table in [*likely, *tables] if table.pk in holding] or likely
    return likely[0] if likely else None


def _new_session(filed: FiledSession) -> NewSession:
    columns = {
        "uid": filed.uid,
        "time_zone": filed.zone.key,
        "started": filed.started or timezone.now(),
        "ended": filed.ended,
    }
    sheet = replace(filed.read_sheet(), players=filed.players)
    return NewSession(sheet, filed.stake, columns, filed.merged)
