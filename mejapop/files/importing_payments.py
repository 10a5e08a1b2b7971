"""Adding a file's payments to a table, each once, however many files it arrives in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID, uuid5

from mejapop.files.payments import FiledPayment
from mejapop.ledger.bulk import insert_all
from mejapop.ledger.sessions import add_players
from mejapop.ledger.snapshots import players_of
from mejapop.models import Payment, Table
from mejapop.models.payments import MOST_CENTS
from mejapop.models.tables import raise_table_version
from mejapop.text.names import fold
from scoring.errors import RuleError
from scoring.settle import Debt, netted
from scoring.words import _


class Arriving(NamedTuple):
    """A file's payment, with the session here on whose summary it belongs."""

    filed: FiledPayment
    session_id: int | None = None


class Added(NamedTuple):
    payments: int
    left_out: int


def add_payments(
    table: Table,
    whole: Sequence[Arriving],
    parts: Sequence[Arriving],
    renamed: Mapping[str, str],
    *,
    adds_players: bool,
) -> Added:
    """`renamed` has today's names by folded old ones. A payment removed here stays removed."""
    if not whole and not parts:
        return Added(0, 0)
    here = {payment.uid: payment for payment in table.payments.order_by("pk")}
    in_the_file = {each.filed.uid for each in (*whole, *parts)}
    whole = list({each.filed.uid: each for each in whole if each.filed.uid not in here}.values())
    parts = [each for each in parts if _is_missing(each.filed, here.get(each.filed.uid))]
    ids = _player_ids(table, [*whole, *parts], renamed, adds_players=adds_players)
    rows, pieces = (list(_rows(table, some, ids)) for some in (whole, parts))
    left_out = len(whole) + len(parts) - len(rows) - len(pieces)

    joined, replaced = _joined(pieces, here.values())
    ticked_here = [p for p in here.values() if p.uid not in in_the_file and not p.removed]
    new = list(_not_ticked_twice(_on_their_summaries(rows + joined), ticked_here))
    Payment.objects.filter(pk__in=replaced).delete()
    insert_all(new)
    if new:
        raise_table_version(table.pk)
    return Added(sum(p.payer_id != p.payee_id and not p.removed for p in new), left_out)


def _is_missing(part: FiledPayment, known: Payment | None) -> bool:
    """A payment that is whole lists no sessions, and takes no more parts."""
    if known is None:
        return True
    return bool(known.parts_from) and any(str(s) not in known.parts_from for s in part.parts_from)


def _player_ids(
    table: Table, arriving: Sequence[Arriving], renamed: Mapping[str, str], *, adds_players: bool
) -> dict[str, int]:
    """By the names in the file."""
    filed = (name for each in arriving for name in (each.filed.paid.payer, each.filed.paid.payee))
    names = {name: renamed.get(fold(name), name) for name in filed}
    if adds_players:
        add_players(table.pk, names.values())
    ids = dict(table.players.values_list("folded", "pk"))
    return {name: ids[fold(now)] for name, now in names.items() if fold(now) in ids}


def _rows(table: Table, arriving: Iterable[Arriving], ids: Mapping[str, int]) -> Iterator[Payment]:
    for filed, session_id in arriving:
        if filed.paid.payer in ids and filed.paid.payee in ids:
            yield Payment(
                table=table,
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
            table_id=first.table_id,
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


def _on_their_summaries(payments: list[Payment]) -> list[Payment]:
    """One whose players are not both in the copy of its session here stands on the table's page."""
    players = players_of(list({p.session_id for p in payments if p.session_id}))
    for payment in payments:
        if not {payment.payer_id, payment.payee_id} <= players[payment.session_id or 0].keys():
            payment.session_id = None
    return payments


def _not_ticked_twice(new: Iterable[Payment], here: Iterable[Payment]) -> Iterator[Payment]:
    """The same line, ticked on a summary both here and where the file was made, is one payment."""
    ticked: Counter[object] = Counter((p.session_id, p.substance) for p in here if p.session_id)
    for payment in new:
        if ticked[line := (payment.session_id, payment.substance)]:
            ticked[line] -= 1
        else:
            yield payment
