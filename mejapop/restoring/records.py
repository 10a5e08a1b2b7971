"""What one copy of the database knows of its groups, and whether it came after another copy."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from django.db import connection

from mejapop.ledger.markers import Gap, GroupId, GroupLinks, SessionLinks, read_groups, read_markers
from mejapop.ledger.rewinds import REWIND
from mejapop.models import Change, Marker, RestoreNotice, Table


@dataclass
class Records:
    present: dict[GroupId, GroupLinks] = field(default_factory=dict)
    marked: dict[GroupId, GroupLinks] = field(default_factory=dict)
    request_keys: set[str] = field(default_factory=set)
    # By the group's id: its version, and for a notice that waits, whether it is of a new link.
    versions: dict[int, int] = field(default_factory=dict)
    notices: dict[int, bool] = field(default_factory=dict)
    # False if the database was missing or damaged.
    whole: bool = False

    @classmethod
    def read(cls) -> Self:
        """From a database of any format, since the current one is never migrated."""
        records = cls(read_groups(Table.with_hidden.all()), whole=True)
        records._read_changes()
        if Marker._meta.db_table in connection.introspection.table_names():
            records.marked = read_markers(Marker.objects.all())
            records.versions = dict(Table.objects.values_list("pk", "version"))
            records.notices = dict(RestoreNotice.objects.values_list("pk", "new_scoring_link"))
        return records

    def _read_changes(self) -> None:
        sessions = {s.pk: s for links in self.present.values() for s in links.sessions.values()}
        for session, key in Change.objects.order_by("version").values_list("session", "key"):
            self.request_keys.add(key)
            sessions[session].last_key = key
        rewinds = Change.objects.filter(detail__action=REWIND)
        for session, detail in rewinds.values_list("session", "detail"):
            sessions[session].gaps.append(Gap(**detail["before"]))

    @cached_property
    def groups(self) -> dict[GroupId, GroupLinks]:
        """The latest that is known of each, present or not."""
        groups = self.present | self.marked
        for group in self.present.keys() & self.marked.keys():
            links, marked = self.present[group], self.marked[group]
            # An erased group is still present while its rows are being deleted.
            if not marked.erased:
                groups[group] = replace(links, sessions=marked.sessions | links.sessions)
        return groups

    def descends_from(self, backup: dict[GroupId, GroupLinks]) -> bool:
        """Whether this is what the backup's database went on to become."""
        ids = {pk for pk, _created in self.groups}
        return self.whole and all(
            self.follows(group, links)
            if group in self.groups
            # The first release left no marker on erasing, only a hole among the ids.
            else group[0] not in ids and group[0] < max(ids, default=0)
            for group, links in backup.items()
        )

    def follows(self, group: GroupId, earlier: GroupLinks) -> bool:
        """Whether this knows of every link that had been replaced in the earlier state."""
        later = self.groups.get(group)
        return later is not None and all(
            name in later.sessions and self._has_reached(later.sessions[name], session)
            for name, session in earlier.sessions.items()
        )

    def _has_reached(self, later: SessionLinks, earlier: SessionLinks) -> bool:
        for gap in later.gaps:
            if gap.start < earlier.version < gap.end:
                return gap.known
        same_history = not earlier.last_key or earlier.last_key in self.request_keys
        return same_history and earlier.version <= later.version
