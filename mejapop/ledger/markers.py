"""A group's links and versions, without its names or scores: all that a restore carries over."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from pydantic import TypeAdapter

from mejapop.models import Marker, Session, Table

SECRETS = ("token", "scoring_key", "host_key")

GroupId = tuple[int, datetime]


class Gap(NamedTuple):
    """Versions of a session, strictly between these two, whose changes a database does not hold."""

    start: int
    end: int
    # Whether it knows, even so, of every link that was replaced in them.
    known: bool


@dataclass
class SessionLinks:
    pk: int
    token: str
    version: int
    next_ref: int
    # The request key of its latest change.
    last_key: str = ""
    gaps: list[Gap] = field(default_factory=list)

    def absent(self) -> "SessionLinks":
        return replace(self, gaps=[*self.gaps, Gap(-1, self.version + 1, known=True)])


@dataclass
class GroupLinks:
    secrets: dict[str, str]
    # By uid and id, since a group may hold a session and an imported copy of it.
    sessions: dict[str, SessionLinks] = field(default_factory=dict)
    erased: datetime | None = None


_STORED = TypeAdapter(GroupLinks)


def read_groups(tables: QuerySet[Table]) -> dict[GroupId, GroupLinks]:
    """Reads only columns that every format of the database has."""
    rows = tables.values_list("pk", "created", *SECRETS)
    groups = {row[:2]: GroupLinks(dict(zip(SECRETS, row[2:], strict=True))) for row in rows}
    by_pk = {pk: links for (pk, _created), links in groups.items()}
    sessions = Session.objects.filter(table__in=tables.values("pk"))
    columns = sessions.values_list("table", "uid", "pk", "token", "version", "next_ref")
    for table, uid, pk, token, version, next_ref in columns:
        by_pk[table].sessions[f"{uid.hex}{pk}"] = SessionLinks(pk, token, version, next_ref)
    return groups


def read_markers(markers: QuerySet[Marker]) -> dict[GroupId, GroupLinks]:
    return {
        (marker.group_id, marker.created): replace(
            _STORED.validate_python(marker.links), erased=marker.erased
        )
        for marker in markers
    }


def write_marker(group: GroupId, links: GroupLinks) -> None:
    stored = _STORED.dump_python(links, mode="json", exclude={"erased"})
    Marker.objects.update_or_create(
        group_id=group[0], created=group[1], defaults={"links": stored, "erased": links.erased}
    )


def mark_erased(table: Table) -> None:
    """Call it while the group still has its sessions and its links."""
    earlier = read_markers(Marker.objects.filter(group_id=table.pk))
    for group, links in read_groups(Table.objects.filter(pk=table.pk)).items():
        sessions = earlier[group].sessions if group in earlier else {}
        sessions |= {name: session.absent() for name, session in links.sessions.items()}
        write_marker(group, GroupLinks(links.secrets, sessions, timezone.now()))
