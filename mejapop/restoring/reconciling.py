"""Brings a backup up to date with what has happened to its groups since, other than play."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from django.contrib.sessions.models import Session as AdminLogin
from django.core.management.base import CommandError
from django.db import transaction

from mejapop import sql
from mejapop.ledger.markers import GroupId, GroupMarks, Groups, SessionMarks, write_marker
from mejapop.ledger.rewinds import rewind
from mejapop.ledger.tables import erase_table
from mejapop.models import Marker, Payment, Player, Preset, RestoreNotice, Session, Table
from mejapop.models.tables import new_secret
from mejapop.restoring.records import Records
from mejapop.server.terminal import describe_group

# Open pages and phones' storage name these by id, so none that was lost may be given out again.
NAMED_BY_ID = (Table, Session, Player, Payment, Preset)


@dataclass
class RestoreReport:
    # Whether the database that was replaced came from the backup's.
    descended: bool
    restored: int = 0
    new_scoring_links: int = 0
    # Each group's name and players, by its id.
    still_erased: dict[int, str] = field(default_factory=dict)
    # Made since the backup.
    groups_left_out: int = 0
    sessions_left_out: int = 0


@transaction.atomic
def reconcile(current: Records, bring_back: Collection[int]) -> RestoreReport:
    """The database is the backup by now, and `current` what stood in its place."""
    backup = Records.read()
    if unknown := set(bring_back) - {group.pk for group in backup.present}:
        raise CommandError(f"The backup has no group {min(unknown)} to bring back.")
    report, restored = RestoreReport(current.descends_from(backup.present)), {}
    for table in Table.objects.order_by("pk"):
        group = GroupId(table.pk, table.created)
        record, later = backup.present[group], current.groups.get(group)
        if later and later.erased and table.pk not in bring_back:
            report.still_erased[table.pk] = describe_group(table)
            erase_table(table)
        else:
            links_known = report.descended and later is not None
            _carry_over(group, record, current, links_known=links_known)
            _tell_host(table, record, current, links_known=links_known)
            restored[group] = record
            report.new_scoring_links += not links_known
    _mark_what_is_left_out(current, backup, restored)
    _count(report, current, restored)
    for model in NAMED_BY_ID:
        sql.skip_ids(model, to=int(time.time() * 1000))
    AdminLogin.objects.all().delete()
    return report


def _carry_over(group: GroupId, record: GroupMarks, current: Records, *, links_known: bool) -> None:
    """Unless it is known which links were replaced, the scoring link is replaced now."""
    later = current.groups.get(group, record)
    newest = later if current.follows(group, record) else record
    secrets = newest.secrets if links_known else newest.secrets | {"scoring_key": new_secret()}
    Table.objects.filter(pk=group.pk).update(**secrets)
    for name, session in record.sessions.items():
        if (token := newest.sessions[name].token) != session.token:
            Session.objects.filter(pk=session.pk).update(token=token)
        _pass_phones(session, later.sessions.get(name, session), links_known=links_known)


def _pass_phones(session: SessionMarks, later: SessionMarks, *, links_known: bool) -> None:
    """Give it a version beyond any that a phone has seen, unless nothing has changed."""
    if not links_known or later.last_key != session.last_key:
        rewind(session, later, links_known=links_known)
    elif later.version != session.version:
        # No entry is lost, but a name may be.
        Session.objects.filter(pk=session.pk).update(version=later.version + 1)


def _tell_host(table: Table, record: GroupMarks, current: Records, *, links_known: bool) -> None:
    """Only if something may be missing, or they have yet to read an earlier notice."""
    later = current.groups.get(GroupId(table.pk, table.created), record)
    later_version = current.versions.get(table.pk)
    is_whole = links_known and later_version == table.version and _keys(later) == _keys(record)
    if later_version not in (None, table.version):
        # Or other payments could reach that version again, and pass for the same next time.
        Table.objects.filter(pk=table.pk).update(version=max(later_version, table.version) + 1)
    RestoreNotice.objects.filter(table=table).delete()
    if not is_whole or table.pk in current.notices:
        new_link = not links_known or current.notices.get(table.pk, False)
        RestoreNotice.objects.create(table=table, new_scoring_link=new_link)


def _keys(record: GroupMarks) -> dict[str, str | None]:
    return {name: session.last_key for name, session in record.sessions.items()}


def _mark_what_is_left_out(current: Records, backup: Records, restored: Groups) -> None:
    """So that the next restore knows as much as this one, whichever backup it is given."""
    Marker.objects.all().delete()
    for group, record in (backup.marked | current.groups).items():
        older = backup.marked.get(group, record)
        here = restored[group].sessions if group in restored else {}
        sessions = (older.sessions | record.sessions).items()
        absent = {name: session.for_marker() for name, session in sessions if name not in here}
        if group not in restored:
            write_marker(group, GroupMarks(record.secrets, absent, record.erased or older.erased))
        elif absent:
            write_marker(group, replace(record, sessions=absent, erased=None))


def _count(report: RestoreReport, current: Records, restored: Groups) -> None:
    report.restored = len(restored)
    for group, record in current.present.items():
        if group in restored:
            report.sessions_left_out += len(record.sessions.keys() - restored[group].sessions)
        else:
            report.groups_left_out += 1
