"""An import that goes on after its request has been answered."""

from django.db import models
from django.utils import timezone

from mejapop.models.tables import Table, new_secret


class LongImport(models.Model):
    """What the import's page shows. It is kept for an hour after it ends."""

    # Stands for one browser sending one file with the same answers, so a double tap starts one.
    digest = models.CharField(max_length=64, unique=True)
    # The sender's phone holds it from the start. If a group is made, this is its host key.
    key = models.CharField(max_length=22, default=new_secret)
    # When the server last said that it was still at it.
    seen = models.DateTimeField(default=timezone.now)
    # Null while it waits for its turn.
    percent = models.PositiveSmallIntegerField(null=True)
    # What to tell the sender, once it has ended: `sentences`, an `error` or a `question`.
    outcome = models.JSONField(null=True)
    # Where it went.
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Import {self.pk}"
