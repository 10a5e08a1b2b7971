"""One evening and its ledger. Only `mejapop.ledger` writes these rows."""

import uuid
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from mejapop.models.stakes import RulesAndBase
from mejapop.models.tables import Player, Table, new_secret


def local_day(started: datetime, zone: str) -> date:
    """A session's date is the local one at its start, however late the evening ran."""
    return started.astimezone(ZoneInfo(zone)).date()


class Session(RulesAndBase):
    table = models.ForeignKey(Table, models.CASCADE, related_name="sessions")
    token = models.CharField(max_length=22, unique=True, default=new_secret, editable=False)
    # Travels in exports, so that importing a file twice is noticed.
    uid = models.UUIDField(default=uuid.uuid4, db_index=True, editable=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    started = models.DateTimeField(_("started"), default=timezone.now)
    ended = models.DateTimeField(_("ended"), null=True, blank=True)
    deleted = models.DateTimeField(_("deleted"), null=True, blank=True)
    # Rises with anything that a page of this session shows; caches and live boards go by it.
    version = models.PositiveIntegerField(default=0)
    # Sums of the current rounds, kept so that lists of sessions need not read them.
    totals = models.JSONField(default=list)
    rounds_played = models.PositiveIntegerField(_("rounds"), default=0)
    # What statistics need from the rounds. A save clears it, and `ledger.figures` counts it again.
    figures = models.JSONField(null=True, editable=False)
    next_ref = models.PositiveIntegerField(default=1)
    # The versions of the changes that Undo and Redo would act on, the next one last.
    undo = models.JSONField(default=list)
    redo = models.JSONField(default=list)

    class Meta:
        verbose_name = _("session")
        verbose_name_plural = _("sessions")

    def __str__(self) -> str:
        return f"{self.table}, {self.started:%Y-%m-%d}"


class Attendance(models.Model):
    """A player's place in a session's list of players, which is how events name them."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="attendances")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="attendances")
    index = models.PositiveSmallIntegerField()
    # False for someone whose seat was undone or corrected away. Undo can bring them back.
    seated = models.BooleanField(default=True)
    # A place with no entries, left behind when its name was merged into another of the session's.
    merged = models.BooleanField(default=False)

    class Meta:
        ordering = ("index",)
        constraints = (
            models.UniqueConstraint(fields=["session", "index"], name="one_player_an_index"),
            models.UniqueConstraint(fields=["session", "player"], name="one_index_a_player"),
        )

    def __str__(self) -> str:
        return str(self.player)


class Revision(models.Model):
    """A row that is never rewritten: it counts from version `added` until version `removed`.

    `ref` names the same round or event through all of its revisions.
    """

    session = models.ForeignKey(Session, models.CASCADE, db_index=False)
    ref = models.PositiveIntegerField()
    added = models.PositiveIntegerField()
    removed = models.PositiveIntegerField(null=True)

    class Meta:
        abstract = True
        indexes = (models.Index(fields=["session", "ref"], name="%(class)s_by_ref"),)


class Round(Revision):
    # Puts the rounds in order. It has gaps, so it is not the number that players see.
    position = models.PositiveBigIntegerField()
    # What was set by hand, and the seats, dealer and wind that followed.
    setup = models.JSONField()
    deal = models.JSONField()

    def __str__(self) -> str:
        return f"Round {self.ref}"


class Event(Revision):
    round_ref = models.PositiveIntegerField()
    # What was entered, and what it paid as [payer, payee, points, reason] rows.
    entered = models.JSONField()
    payments = models.JSONField()

    def __str__(self) -> str:
        return str(self.entered["type"])


class Change(models.Model):
    """One write to a session: a line of its change log, and the guard against a resend."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="changes", db_index=False)
    version = models.PositiveIntegerField()
    key = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now)
    detail = models.JSONField()
    # How many of the first rounds it left alone, so that catching up need not read them again.
    untouched = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["session", "version"], name="one_change_a_version"),
            models.UniqueConstraint(fields=["session", "key"], name="one_change_a_request"),
        )

    def __str__(self) -> str:
        return f"Version {self.version}"
