"""A group's links and versions, without its names or scores: all that a restore carries over.

A record is read from the group's rows. A marker stores one for a group that has none left.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone
from pydantic import TypeAdapter

from mejapop.models import Change, Marker, Session, Table

SECRETS = ("token", "scoring_key", "host_key")
# The action of the change that a restore adds to a session. See `rewinds`.
REWIND = "rewind"


class GroupId(NamedTuple):
    """Names a group in any copy of the database. Another site has the same `pk` for another."""

    pk: int
    created: datetime


class Gap(NamedTuple):
    """Versions of a session, strictly between these two, whose changes a database does not hold."""

    start: int
    end: int
    # Whether it knows, even so, of every link that was replaced in them.
    links_known: bool


@dataclass
class SessionMarks:
    pk: int
    token: str
    version: int
    next_ref: int
    # The request key of its latest change. Copies with the same one have the same entries.
    last_key: str | None
    gaps: list[Gap] = field(default_factory=list)

    def for_marker(self) -> "SessionMarks":
        """Its changes are going, so its whole history becomes a gap."""
        return replace(self, gaps=[*self.gaps, Gap(-1, self.version + 1, links_known=True)])


@dataclass
class GroupMarks:
    secrets: dict[str, str]
    # By uid and id, since a group may hold a session and an imported copy of it.
    sessions: dict[str, SessionMarks] = field(default_factory=dict)
    erased: datetime | None = None


Groups = dict[GroupId, GroupMarks]

_STORED = TypeAdapter(GroupMarks)


def read_groups(tables: QuerySet[Table]) -> Groups:
    """Reads only columns that every format of the database has."""
    groups = {
        GroupId(pk, created): GroupMarks(dict(zip(SECRETS, secrets, strict=True)))
        for pk, created, *secrets in tables.values_list("pk", "created", *SECRETS)
    }
    by_pk = {group.pk: record for group, record in groups.items()}
    sessions = Session.objects.filter(table__in=tables.values("pk"))
    latest = Change.objects.filter(session=OuterRef("pk")).order_by("-version").values("key")[:1]
    rows = sessions.annotate(last_key=Subquery(latest)).values_list(
        "table", "uid", "pk", "token", "version", "next_ref", "last_key"
    )
    gaps = _read_gaps(sessions)
    for table, uid, pk, token, version, next_ref, last_key in rows:
        record = SessionMarks(pk, token, version, next_ref, last_key, gaps.get(pk, []))
        by_pk[table].sessions[f"{uid.hex}{pk}"] = record
    return groups


def _read_gaps(sessions: QuerySet[Session]) -> dict[int, list[Gap]]:
    gaps: dict[int, list[Gap]] = {}
    rewinds = Change.objects.filter(session__in=sessions, detail__action=REWIND)
    for session, detail in rewinds.values_list("session", "detail"):
        gaps.setdefault(session, []).append(Gap(**detail["before"]))
    return gaps


def read_markers(markers: QuerySet[Marker]) -> Groups:
    return {
        GroupId(marker.group_id, marker.created): replace(
            _STORED.validate_python(marker.links), erased=marker.erased
        )
        for marker in markers
    }


def write_marker(group: GroupId, record: GroupMarks) -> None:
    stored = _STORED.dump_python(record, mode="json", exclude={"erased"})
    columns = {"links": stored, "erased": record.erased}
    Marker.objects.update_or_create(group_id=group.pk, created=group.created, defaults=columns)


def mark_erased(table: Table) -> None:
    """Call it while the group still has its sessions and its links."""
    earlier = read_markers(Marker.objects.filter(group_id=table.pk))
    for group, record in read_groups(Table.objects.filter(pk=table.pk)).items():
        sessions = earlier[group].sessions if group in earlier else {}
        sessions |= {name: session.for_marker() for name, session in record.sessions.items()}
        write_marker(group, GroupMarks(record.secrets, sessions, timezone.now()))
