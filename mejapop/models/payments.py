"""Money that one player has handed to another."""

import uuid
from typing import Self

from django.db import models
from django.utils import timezone

from mejapop.models.sessions import Session
from mejapop.models.tables import Player, Table

# Within what both databases can hold.
MOST_CENTS = 10**18


class PaymentQuerySet(models.QuerySet["Payment"]):
    def between_two(self) -> Self:
        """A merge can leave a payment from a player to themselves, which moves nothing."""
        return self.exclude(payer=models.F("payee"))

    def standing(self) -> Self:
        return self.between_two().filter(removed=None)


class VisiblePayments(models.Manager["Payment"]):
    """An import under way can hold payments, in its hidden table, for sessions that are here."""

    def get_queryset(self) -> models.QuerySet["Payment"]:
        return super().get_queryset().filter(table__hidden=None)


class Payment(models.Model):
    """A fact: nothing that happens to a session changes who paid whom, how much, or when."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="payments", db_index=False)
    # Comes with the request and travels in exports, so that neither records it twice.
    uid = models.UUIDField(default=uuid.uuid4)
    payer = models.ForeignKey(Player, models.RESTRICT, related_name="payments_made")
    payee = models.ForeignKey(Player, models.RESTRICT, related_name="payments_received")
    cents = models.PositiveBigIntegerField()
    # Empty is money with no sign, and null is plain points.
    currency = models.CharField(max_length=8, null=True, blank=True)  # noqa: DJ001
    at = models.DateTimeField(default=timezone.now)
    # The session on whose summary it was ticked. Both players are among that session's.
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="payments")
    # Shared by the payments that were recorded together, as by one tap on "All paid".
    batch = models.UUIDField(null=True)
    # The row stays, for Undo, and so that an older file or a late retry cannot bring it back.
    removed = models.DateTimeField(null=True)
    # Format 1 split a payment over sessions. These are the uids of those whose parts it holds.
    parts_from = models.JSONField(default=list)

    objects = VisiblePayments.from_queryset(PaymentQuerySet)()
    with_hidden = models.Manager()  # noqa: DJ012

    class Meta:
        constraints = (models.UniqueConstraint(fields=["table", "uid"], name="one_payment_a_uid"),)

    def __str__(self) -> str:
        return str(self.uid)

    @property
    def substance(self) -> tuple[int, int, int, str | None]:
        """What two records of the same payment would have in common."""
        return self.payer_id, self.payee_id, self.cents, self.currency
