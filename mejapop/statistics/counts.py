"""Each session's figures, counted once for each version and kept by player id."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from mejapop.ledger.overviews import Overview
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Session
from mejapop.payments.currencies import Currency, currency_of
from mejapop.web.recent import Recent
from scoring.ruleset import Ruleset
from scoring.statistics import PlayerStats, figures

KEPT_IN_MEMORY = 5000


class Counts(NamedTuple):
    """Amounts are in cents of the currency."""

    day: date
    game: Ruleset
    currency: Currency
    forms: dict[int, PlayerStats]
    gains: dict[int, int]
    paid: dict[tuple[int, int], int]


_kept: Recent[str, tuple[int, Counts]] = Recent(KEPT_IN_MEMORY)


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
    """Reads the rounds only of sessions that have changed since they were last counted."""
    known = {
        s.pk: kept[1] for s in sessions if (kept := _kept.get(s.token)) and kept[0] == s.version
    }
    if missing := [session.pk for session in sessions if session.pk not in known]:
        for snapshot in read_snapshots(Session.objects.filter(pk__in=missing)):
            known[snapshot.pk] = counts_of(snapshot)
            _kept.keep(snapshot.token, (snapshot.version, known[snapshot.pk]))
    return [known[session.pk] for session in sessions if session.pk in known]
