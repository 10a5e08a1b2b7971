"""What one copy of the database knows of its groups, and whether it came after another copy."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from django.db import connection

from mejapop.ledger.markers import (
    GroupId,
    GroupMarks,
    Groups,
    SessionMarks,
    read_groups,
    read_markers,
)
from mejapop.models import Change, Marker, RestoreNotice, Table


@dataclass
class Records:
    # Not the hidden groups: one that is being erased has a marker, and an import has not happened.
    present: Groups = field(default_factory=dict)
    marked: Groups = field(default_factory=dict)
    request_keys: set[str] = field(default_factory=set)
    # Each present group's `Table.version`, by its id. The first format has none.
    versions: dict[int, int] = field(default_factory=dict)
    # For each group whose host has yet to read a notice, whether that tells of a new link.
    notices: dict[int, bool] = field(default_factory=dict)
    # False if the database was missing or damaged.
    whole: bool = False

    @classmethod
    def read(cls) -> Self:
        """From a database of any format, since the current one is never migrated."""
        keys = set(Change.objects.values_list("key", flat=True))
        if Marker._meta.db_table not in connection.introspection.table_names():
            return cls(read_groups(Table.with_hidden.all()), request_keys=keys, whole=True)
        return cls(
            present=read_groups(Table.objects.all()),
            marked=read_markers(Marker.objects.all()),
            request_keys=keys,
            versions=dict(Table.objects.values_list("pk", "version")),
            notices=dict(RestoreNotice.objects.values_list("pk", "new_scoring_link")),
            whole=True,
        )

    @cached_property
    def groups(self) -> Groups:
        """The latest that is known of each, present or not."""
        groups = self.marked | self.present
        # Such a marker stands for sessions that an earlier restore left out.
        for group in self.present.keys() & self.marked.keys():
            sessions = self.marked[group].sessions | self.present[group].sessions
            groups[group] = replace(self.present[group], sessions=sessions)
        return groups

    def descends_from(self, backup: Groups) -> bool:
        """Whether this is what the backup's database went on to become."""
        ids = {group.pk for group in self.groups}
        return self.whole and all(
            self.follows(group, record)
            if group in self.groups
            # The first release left no marker on erasing, only a hole among the ids.
            else group.pk not in ids and group.pk < max(ids, default=0)
            for group, record in backup.items()
        )

    def follows(self, group: GroupId, earlier: GroupMarks) -> bool:
        """Whether this knows of every link that had been replaced in the earlier state."""
        later = self.groups.get(group)
        return later is not None and all(
            name in later.sessions and self._has_reached(later.sessions[name], session)
            for name, session in earlier.sessions.items()
        )

    def _has_reached(self, later: SessionMarks, earlier: SessionMarks) -> bool:
        for gap in later.gaps:
            if gap.start < earlier.version < gap.end:
                return gap.links_known
        same_history = not earlier.last_key or earlier.last_key in self.request_keys
        return same_history and earlier.version <= later.version
