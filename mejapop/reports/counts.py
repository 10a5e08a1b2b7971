"""Each session's figures, counted once for each version and kept by player id."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from mejapop.ledger.evenings import Evening, read_evenings
from mejapop.ledger.outlines import Outline
from mejapop.models import Session
from mejapop.payments.currencies import Currency, currency_of
from mejapop.recent import Recent
from scoring.ruleset import Ruleset
from scoring.statistics import Form, figures

KEPT_IN_MEMORY = 5000


class Counts(NamedTuple):
    """Amounts are in cents of the currency."""

    day: date
    game: Ruleset
    currency: Currency
    forms: dict[int, Form]
    gains: dict[int, int]
    paid: dict[tuple[int, int], int]


_kept: Recent[str, tuple[int, Counts]] = Recent(KEPT_IN_MEMORY)


def counts_of(evening: Evening) -> Counts:
    sheet, ids, cents = evening.sheet, evening.player_ids, evening.stake.cents
    found = figures(sheet)
    return Counts(
        evening.day,
        sheet.game,
        currency_of(evening.stake),
        {ids[player]: form for player, form in found.forms.items()},
        {ids[player]: sheet.totals[player] * cents for player in found.forms},
        {(ids[a], ids[b]): points * cents for (a, b), points in found.paid.items()},
    )


def read_counts(sessions: Sequence[Outline]) -> list[Counts]:
    """Reads the rounds only of sessions that have changed since they were last counted."""
    known = {
        s.pk: kept[1] for s in sessions if (kept := _kept.get(s.token)) and kept[0] == s.version
    }
    if missing := [session.pk for session in sessions if session.pk not in known]:
        for evening in read_evenings(Session.objects.filter(pk__in=missing)):
            known[evening.pk] = counts_of(evening)
            _kept.keep(evening.token, (evening.version, known[evening.pk]))
    return [known[session.pk] for session in sessions if session.pk in known]
