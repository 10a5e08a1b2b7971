"""A group that meets again and again, and the people in it."""

import secrets
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def new_secret() -> str:
    """128 random bits, as 22 characters that are safe in a link or a cookie."""
    return secrets.token_urlsafe(16)


def table_title(name: str) -> str:
    return name or str(_("Our group"))


class VisibleTables(models.Manager["Table"]):
    def get_queryset(self) -> models.QuerySet["Table"]:
        return super().get_queryset().filter(hidden=None)


class Table(models.Model):
    name = models.TextField(_("name"), blank=True)
    created = models.DateTimeField(_("created"), default=timezone.now)
    token = models.CharField(max_length=22, unique=True, default=new_secret, editable=False)
    scoring_key = models.CharField(max_length=22, unique=True, default=new_secret, editable=False)
    host_key = models.CharField(max_length=22, unique=True, default=new_secret, editable=False)
    # Rises with whatever its pages show that no session's own version covers.
    version = models.PositiveIntegerField(default=0, editable=False)
    # Set while an import fills it or an erasure empties it. See `ledger.hidden`.
    hidden = models.DateTimeField(null=True, editable=False)

    objects = VisibleTables()
    with_hidden = models.Manager()  # noqa: DJ012

    class Meta:
        indexes = (
            models.Index(
                fields=["hidden"], condition=models.Q(hidden__isnull=False), name="hidden_tables"
            ),
        )
        verbose_name = _("group")
        verbose_name_plural = _("groups")

    def __str__(self) -> str:
        return table_title(self.name)


def raise_table_version(table_id: int) -> None:
    """Call it in the transaction that changes a table's payments, sessions or names.

    It locks the table's row, so call it before locking any of the table's sessions.
    """
    Table.objects.filter(pk=table_id).update(version=models.F("version") + 1)


class PlayerQuerySet(models.QuerySet["Player"]):
    def known(self) -> Self:
        """Those who have sat, paid or been paid: nobody who was only ever seated by mistake."""
        known = models.Q()
        for trace in (
            models.Q(attendances__seated=True, attendances__merged=False),
            models.Q(payments_made__isnull=False, payments_made__removed=None),
            models.Q(payments_received__isnull=False, payments_received__removed=None),
        ):
            known |= models.Q(models.Exists(Player.objects.filter(trace, pk=models.OuterRef("pk"))))
        return self.filter(known)


class Player(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="players")
    name = models.TextField(_("name"))
    # The name without case, width or spacing, so that "mei ling " is Mei Ling.
    folded = models.TextField(editable=False)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = (models.UniqueConstraint(fields=["table", "folded"], name="one_name_each"),)

    def __str__(self) -> str:
        return self.name
