"""A file's sessions, against the copies of them that are here already."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mejapop.files.fingerprints import fingerprint
from mejapop.files.progress import Progress
from mejapop.files.reading import FiledSession
from mejapop.ledger.batches import batched
from mejapop.ledger.snapshots import read_snapshots
from mejapop.models import Session, Table


class Copies(NamedTuple):
    """One session, in the file and here."""

    filed: FiledSession
    here: Session


class Comparison(NamedTuple):
    new: list[FiledSession]
    same: list[Copies]
    differences: list[Copies]


def compare(
    sessions: Sequence[FiledSession], tables: Sequence[Table], progress: Progress
) -> Comparison:
    found, by_id = Comparison([], [], []), {table.pk: table for table in tables}
    standing = Session.objects.filter(table__in=tables, deleted=None).defer("figures", "undo")
    copies = defaultdict(list)
    for uids in batched({filed.uid for filed in sessions}):
        for session in standing.filter(uid__in=uids).order_by("pk"):
            session.table = by_id[session.table_id]
            copies[session.uid].append(session)
    for filed in progress.through(sessions):
        if twin := next((copy for copy in copies[filed.uid] if _says_the_same(filed, copy)), None):
            found.same.append(Copies(filed, twin))
        elif copies[filed.uid]:
            found.differences.append(Copies(filed, copies[filed.uid][0]))
        else:
            found.new.append(filed)
    return found


def _says_the_same(filed: FiledSession, copy: Session) -> bool:
    """Payments are compared one by one, elsewhere."""
    there = filed.started or copy.started, filed.ended, filed.zone.key, filed.stake
    here = copy.started, copy.ended, copy.time_zone, copy.stake
    if there != here or (filed.played, filed.totals) != (copy.rounds_played, tuple(copy.totals)):
        return False
    stored = [
        fingerprint(each.sheet) for each in read_snapshots(Session.objects.filter(pk=copy.pk))
    ]
    return stored == [fingerprint(filed.read_sheet())]
