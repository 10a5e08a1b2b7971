"""What a site must remember so that going back to a backup undoes no erasure and no new link."""

from django.db import models

from mejapop.models.tables import Table


class Marker(models.Model):
    """Stands for a group, or for some of its sessions, that a backup may hold and this site not.

    It holds no name and no score. See `ledger.markers`.
    """

    # Together these name a group in any copy of the database.
    group_id = models.BigIntegerField()
    created = models.DateTimeField()
    # Null if a restore left it out, as newer than the backup.
    erased = models.DateTimeField(null=True)
    links = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["group_id", "created"], name="one_marker_a_group"),
        )

    def __str__(self) -> str:
        return f"Group {self.group_id}"


class RestoreNotice(models.Model):
    """A restore may have cost this group something, and its host has yet to read that."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    new_scoring_link = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.table)
