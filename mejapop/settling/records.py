"""The payments made towards a session, as its session file holds them."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any
from uuid import UUID

from django.core.exceptions import ValidationError
from pydantic import AwareDatetime, Field, StrictBool, StrictInt, StrictStr

from mejapop.ledger.bulk import insert_all
from mejapop.ledger.evenings import Evening
from mejapop.models import Repayment
from mejapop.money import read_currency
from scoring.errors import RuleError, at
from scoring.events import Player
from scoring.validation import Record, validate
from scoring.words import _

MOST_RECORDS = 2000
MOST_CENTS = 10**18
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1900, 3000))


class RepaymentRecord(Record):
    tick: UUID
    at: Annotated[AwareDatetime, Field(ge=_EARLIEST, le=_LATEST)]
    payer: Player
    payee: Player
    cents: Annotated[StrictInt, Field(ge=1, le=MOST_CENTS)]
    currency: StrictStr | None
    pooled: StrictBool = False


class _Records(Record):
    settled: Annotated[list[Any], Field(max_length=MOST_RECORDS)]


def written(evenings: Sequence[Evening]) -> dict[int, list[dict[str, Any]]]:
    """JSON-ready records for the primary key of each session, in one query."""
    records: dict[int, list[dict[str, Any]]] = {evening.pk: [] for evening in evenings}
    rows = Repayment.objects.filter(session__in=list(records))
    for row in rows.values("session", *RepaymentRecord.model_fields):
        session_id = row.pop("session")
        records[session_id].append(row | {"tick": str(row["tick"]), "at": row["at"].isoformat()})
    return records


def checked(records: object, players: int) -> list[RepaymentRecord]:
    """The records of a session with this many players. Raises RuleError, with the place."""
    found = []
    for number, data in enumerate(validate(_Records, {"settled": records}).settled, 1):
        with at(_("settled payment {number}", number=number)):
            record = validate(RepaymentRecord, data)
            if record.payer == record.payee or max(record.payer, record.payee) >= players:
                raise RuleError(_("A payment must be between two of the session's players."))
            found.append(record.model_copy(update={"currency": _currency(record.currency)}))
    return found


def restore(sessions: Mapping[int, Sequence[RepaymentRecord]]) -> None:
    """Store checked records, by the primary keys of sessions that have just been made."""
    insert_all(
        [
            Repayment(session_id=session_id, **record.model_dump())
            for session_id, records in sessions.items()
            for record in records
        ]
    )


def _currency(sign: str | None) -> str | None:
    try:
        return None if sign is None else read_currency(sign)
    except ValidationError:
        raise RuleError(_("This value is not valid here."), "currency") from None
