"""Payments ticked off when settling up. Only `mejapop.settling` writes these rows."""

import uuid

from django.db import models
from django.utils import timezone

from mejapop.models.sessions import Session


class Repayment(models.Model):
    """The part of a ticked payment that counts towards one session.

    The parts of one `tick` add up to the payment that was really made. Each belongs to its
    session alone, so it is exported, deleted and restored with it.
    """

    session = models.ForeignKey(Session, models.CASCADE, related_name="repayments")
    tick = models.UUIDField(default=uuid.uuid4)
    at = models.DateTimeField(default=timezone.now)
    # Places in the session's list of players, as in events.
    payer = models.PositiveSmallIntegerField()
    payee = models.PositiveSmallIntegerField()
    cents = models.PositiveBigIntegerField()
    # As it was when paid. Empty is money with no sign, and null is plain points.
    currency = models.CharField(max_length=8, null=True, blank=True)  # noqa: DJ001
    # Ticked for the whole table, and not for this session by itself.
    pooled = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return str(self.tick)
