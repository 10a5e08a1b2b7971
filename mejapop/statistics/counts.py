"""Each session's figures, by player id."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from mejapop.ledger.overviews import Overview
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Session
from mejapop.payments.currencies import Currency, currency_of
from scoring.ruleset import Ruleset
from scoring.statistics import PlayerStats, figures


class Counts(NamedTuple):
    """Amounts are in cents of the currency."""

    day: date
    game: Ruleset
    currency: Currency
    forms: dict[int, PlayerStats]
    gains: dict[int, int]
    paid: dict[tuple[int, int], int]


def counts_of(snapshot: Snapshot) -> Counts:
    sheet, ids, cents = snapshot.sheet, snapshot.player_ids, snapshot.stake.cents
    found = figures(sheet)
    return Counts(
        snapshot.day,
        sheet.game,
        currency_of(snapshot.stake),
        {ids[player]: form for player, form in found.forms.items()},
        {ids[player]: sheet.totals[player] * cents for player in found.forms},
        {(ids[a], ids[b]): points * cents for (a, b), points in found.paid.items()},
    )


def read_counts(sessions: Sequence[Overview]) -> list[Counts]:
    found = read_snapshots(Session.objects.filter(pk__in=[session.pk for session in sessions]))
    known = {snapshot.pk: counts_of(snapshot) for snapshot in found}
    return [known[session.pk] for session in sessions if session.pk in known]
