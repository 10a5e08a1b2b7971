"""Brings a backup up to date with what has happened to its groups since, other than play."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from django.contrib.sessions.models import Session as AdminLogin
from django.core.management.base import CommandError
from django.db import transaction

from mejapop import sql
from mejapop.ledger.markers import GroupId, GroupLinks, SessionLinks, write_marker
from mejapop.ledger.rewinds import rewind
from mejapop.ledger.tables import erase_table
from mejapop.models import Marker, Payment, Player, Preset, RestoreNotice, Session, Table
from mejapop.models.tables import new_secret
from mejapop.restoring.records import Records
from mejapop.server.terminal import describe_group

# Open pages and phones' storage name these by id.
NAMED_BY_ID = (Table, Session, Player, Payment, Preset)


@dataclass
class Outcome:
    restored: int = 0
    # How many groups have a new scoring link, and whether the current database knew the rest.
    rekeyed: int = 0
    descended: bool = False
    # In words, by id.
    still_erased: dict[int, str] = field(default_factory=dict)
    # Made since the backup.
    groups_left_out: int = 0
    sessions_left_out: int = 0


@transaction.atomic
def reconcile(current: Records, bring_back: Collection[int]) -> Outcome:
    """The database is the backup by now, and `current` what stood in its place."""
    backup = Records.read()
    tables = {(table.pk, table.created): table for table in Table.objects.order_by("pk")}
    erased = {group for group in tables if group in current.groups and current.groups[group].erased}
    if unknown := set(bring_back) - {pk for pk, _created in tables}:
        raise CommandError(f"The backup has no group {min(unknown)} to bring back.")
    outcome = Outcome(descended=current.descends_from({g: backup.present[g] for g in tables}))
    restored = {}
    for group, table in tables.items():
        if group in erased and table.pk not in bring_back:
            outcome.still_erased[table.pk] = describe_group(table)
            erase_table(table)
        else:
            restored[group] = backup.present[group]
            known = outcome.descended and group in current.groups
            _carry_over(group, restored[group], current, known=known)
            _tell_host(table, restored[group], current, known=known)
            outcome.rekeyed += not known
    _mark_what_is_left_out(current, backup, restored)
    _count(outcome, current, restored)
    for model in NAMED_BY_ID:
        sql.skip_ids(model, to=int(time.time() * 1000))
    AdminLogin.objects.all().delete()
    return outcome


def _carry_over(group: GroupId, links: GroupLinks, current: Records, *, known: bool) -> None:
    """Unless it is `known` which links were replaced, the scoring link is replaced now."""
    pk, later = group[0], current.groups.get(group, links)
    newest = later if current.follows(group, links) else links
    secrets = newest.secrets if known else newest.secrets | {"scoring_key": new_secret()}
    Table.objects.filter(pk=pk).update(**secrets)
    for name, session in links.sessions.items():
        token = newest.sessions[name].token
        _catch_up(session, later.sessions.get(name, session), token, known=known)


def _tell_host(table: Table, links: GroupLinks, current: Records, *, known: bool) -> None:
    """Only if something may be missing, or they have yet to read an earlier notice."""
    later = current.groups.get((table.pk, table.created), links)
    same_play = _last_keys(later) == _last_keys(links)
    same_payments = current.versions.get(table.pk, table.version) == table.version
    RestoreNotice.objects.filter(table=table).delete()
    if not (known and same_play and same_payments) or table.pk in current.notices:
        new_link = not known or current.notices.get(table.pk, False)
        RestoreNotice.objects.create(table=table, new_scoring_link=new_link)


def _last_keys(links: GroupLinks) -> dict[str, str]:
    return {name: session.last_key for name, session in links.sessions.items()}


def _catch_up(session: SessionLinks, later: SessionLinks, token: str, *, known: bool) -> None:
    row = Session.objects.filter(pk=session.pk)
    if token != session.token:
        row.update(token=token)
    if not known or later.last_key != session.last_key:
        rewind(session, later, known=known)
    elif later.version != session.version:
        # No entry is lost, but a name may be.
        row.update(version=later.version + 1)


def _mark_what_is_left_out(
    current: Records, backup: Records, restored: dict[GroupId, GroupLinks]
) -> None:
    """So that the next restore knows as much as this one, whichever backup it is given."""
    Marker.objects.all().delete()
    for group, links in (backup.marked | current.groups).items():
        older = backup.marked.get(group, links)
        here = restored[group].sessions if group in restored else {}
        sessions = (older.sessions | links.sessions).items()
        absent = {name: session.absent() for name, session in sessions if name not in here}
        if group not in restored:
            write_marker(group, GroupLinks(links.secrets, absent, links.erased or older.erased))
        elif absent:
            write_marker(group, replace(links, sessions=absent, erased=None))


def _count(outcome: Outcome, current: Records, restored: dict[GroupId, GroupLinks]) -> None:
    outcome.restored = len(restored)
    for group, links in current.present.items():
        if group in restored:
            outcome.sessions_left_out += len(links.sessions.keys() - restored[group].sessions)
        elif not current.groups[group].erased:
            outcome.groups_left_out += 1
