"""Adding a file's payments to a table, each once, however many files it arrives in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID, uuid5

from django.db.models import F

from mejapop.files.payment_records import FiledPayment
from mejapop.files.reading import FiledSession
from mejapop.ledger.batches import batched
from mejapop.ledger.hidden import Staging
from mejapop.models import Attendance, Payment, Table
from mejapop.models.payments import MOST_CENTS
from mejapop.text.names import fold
from scoring.errors import RuleError
from scoring.settle import Debt, netted
from scoring.words import _


class Arriving(NamedTuple):
    """A file's payment, with the session here on whose summary it belongs."""

    filed: FiledPayment
    session_id: int | None = None


class Staged(NamedTuple):
    added: int
    left_out: int
    # The ids of payments here that lacked parts, and must make way for the staging group's.
    replaced: list[int]


def stage_payments(
    staging: Staging,
    known: Table | None,
    whole: list[Arriving],
    held: Sequence[tuple[FiledSession, int]],
    renamed: Mapping[str, str],
    *,
    adds_players: bool,
) -> Staged:
    """Stage those that the `known` group lacks. One removed there stays removed.

    `whole` are the group's own, and `held` the file's sessions with their ids here. `renamed` has
    today's names by folded old ones.
    """
    whole = whole + [Arriving(each, pk) for session, pk in held for each in session.payments]
    parts = [Arriving(part, pk) for session, pk in held for part in session.parts]
    if not whole and not parts:
        return Staged(0, 0, [])
    here = {payment.uid: payment for payment in _here(staging, known, held)} if known else {}
    in_the_file = {each.filed.uid for each in (*whole, *parts)}
    whole = list({each.filed.uid: each for each in whole if each.filed.uid not in here}.values())
    parts = [each for each in parts if _is_missing(each.filed, here.get(each.filed.uid))]
    ids = _player_ids(staging, None if adds_players else known, [*whole, *parts], renamed)
    rows, pieces = (list(_rows(some, ids)) for some in (whole, parts))
    left_out = len(whole) + len(parts) - len(rows) - len(pieces)

    joined, replaced = _joined(pieces, here.values())
    ticked_here = [p for p in here.values() if p.uid not in in_the_file and not p.removed]
    new = list(_not_ticked_twice(_on_their_summaries(staging, rows + joined), ticked_here))
    staging.add_payments(new)
    return Staged(sum(p.payer_id != p.payee_id and not p.removed for p in new), left_out, replaced)


def _here(
    staging: Staging, known: Table, held: Sequence[tuple[FiledSession, int]]
) -> list[Payment]:
    """The group's payments, changed in memory so that they compare with the staging group's.

    They are between staged players, and those of a deleted session are on its new copy.
    """
    named = known.payments.annotate(by=F("payer__name"), to=F("payee__name"))
    payments = list(named.order_by("pk"))
    ids = staging.add_players(name for p in payments for name in (p.by, p.to))
    deleted = known.sessions.exclude(deleted=None).values_list("pk", "uid")
    copies = {session.uid: pk for session, pk in held}
    successors = {pk: copies[uid] for pk, uid in deleted if uid in copies}
    for p in payments:
        p.payer_id, p.payee_id = ids[p.by], ids[p.to]
        p.session_id = successors.get(p.session_id or 0, p.session_id)
    return list(payments)


def _is_missing(part: FiledPayment, known: Payment | None) -> bool:
    """A payment that is whole lists no sessions, and takes no more parts."""
    if known is None:
        return True
    return bool(known.parts_from) and any(str(s) not in known.parts_from for s in part.parts_from)


def _player_ids(
    staging: Staging,
    only_at: Table | None,
    arriving: Sequence[Arriving],
    renamed: Mapping[str, str],
) -> dict[str, int]:
    """Staged players' ids, by the names in the file. With `only_at`, those whom that group has."""
    filed = (name for each in arriving for name in (each.filed.paid.payer, each.filed.paid.payee))
    names = {name: renamed.get(fold(name), name) for name in dict.fromkeys(filed)}
    if only_at:
        there = set(only_at.players.values_list("folded", flat=True))
        names = {name: now for name, now in names.items() if fold(now) in there}
    ids = staging.add_players(names.values())
    return {name: ids[now] for name, now in names.items()}


def _rows(arriving: Iterable[Arriving], ids: Mapping[str, int]) -> Iterator[Payment]:
    for filed, session_id in arriving:
        if filed.paid.payer in ids and filed.paid.payee in ids:
            yield Payment(
                uid=filed.uid,
                payer_id=ids[filed.paid.payer],
                payee_id=ids[filed.paid.payee],
                cents=filed.paid.amount,
                currency=filed.currency,
                at=filed.at,
                session_id=None if filed.parts_from else session_id,
                batch=filed.batch,
                parts_from=[str(session) for session in filed.parts_from],
            )


def _joined(parts: Iterable[Payment], here: Iterable[Payment]) -> tuple[list[Payment], list[int]]:
    """Each tick's parts as one payment, and the ids of the incomplete payments that it replaces."""
    ticks = defaultdict(list)
    for part in parts:
        ticks[part.uid].append(part)
    replaced = []
    for payment in here:
        if (tick := payment.batch or payment.uid) in ticks:
            ticks[tick].insert(0, payment)
            replaced.append(payment.pk)
    return [row for tick, some in ticks.items() for row in _join(tick, some)], replaced


def _join(tick: UUID, parts: list[Payment]) -> Iterator[Payment]:
    """While parts are missing they may come to several payments, or to none.

    One of nothing, which no page lists, then remembers which sessions have been counted.
    """
    first = parts[0]
    if any(part.currency != first.currency for part in parts):
        raise RuleError(_("The parts of payment {uid} differ in currency.", uid=tick), "settled")
    paid = netted(Debt(part.payer_id, part.payee_id, part.cents) for part in parts)
    if any(debt.amount > MOST_CENTS for debt in paid):
        raise RuleError(_("That amount is too large."), "settled")
    is_own = all(part.session_id == first.session_id for part in parts)
    for number, debt in enumerate(paid or [Debt(first.payer_id, first.payer_id, 0)]):
        yield Payment(
            uid=uuid5(tick, str(number)) if number else tick,
            payer_id=debt.payer,
            payee_id=debt.payee,
            cents=debt.amount,
            currency=first.currency,
            at=first.at,
            session_id=first.session_id if is_own else None,
            batch=tick if len(paid) > 1 else None,
            removed=first.removed,
            parts_from=sorted({session for part in parts for session in part.parts_from}),
        )


def _on_their_summaries(staging: Staging, payments: list[Payment]) -> list[Payment]:
    """One whose players are not both in the copy of its session here stands on the group's page."""
    names = dict(staging.table.players.values_list("pk", "folded"))
    attending: set[tuple[int | None, str]] = set()
    for ids in batched({p.session_id for p in payments if p.session_id}):
        rows = Attendance.objects.filter(session__in=ids)
        attending.update(rows.values_list("session", "player__folded"))
    for p in payments:
        if not attending >= {(p.session_id, names[p.payer_id]), (p.session_id, names[p.payee_id])}:
            p.session_id = None
    return payments


def _not_ticked_twice(new: Iterable[Payment], here: Iterable[Payment]) -> Iterator[Payment]:
    """The same line, ticked on a summary both here and where the file was made, is one payment."""
    ticked: Counter[object] = Counter((p.session_id, p.substance) for p in here if p.session_id)
    for payment in new:
        if ticked[line := (payment.session_id, payment.substance)]:
            ticked[line] -= 1
        else:
            yield payment
