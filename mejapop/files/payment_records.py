"""Payments as files hold them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, NamedTuple
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo

from pydantic import Field, StrictBool, StrictInt, StrictStr

from mejapop.entry.fields import as_refusal
from mejapop.files.dates import read_moment
from mejapop.files.places import each
from mejapop.models.payments import MOST_CENTS
from mejapop.payments.currencies import read_cents
from mejapop.text.money import read_currency
from mejapop.text.names import fold
from scoring.errors import RuleError
from scoring.settle import Debt
from scoring.validation import Record, validate
from scoring.words import _

WRITTEN_COLUMNS = ("payer_id", "payee_id", "cents", "currency", "at", "uid", "batch", "parts_from")

_WRITTEN_BY_HAND = UUID("0b6f1c52-8e0d-4c3a-a7f4-5d92e3b17c68")


class _Between(Record):
    payer: Annotated[StrictInt, Field(ge=0)]
    payee: Annotated[StrictInt, Field(ge=0)]
    currency: StrictStr | None
    at: StrictStr


class PaymentRecord(_Between):
    amount: object
    uid: UUID | None = None
    batch: UUID | None = None
    parts_from: list[UUID] = Field(default_factory=list)


class PartRecord(_Between):
    """Format 1 has a session's part of each payment. The parts of one share their `tick`."""

    cents: Annotated[StrictInt, Field(ge=1, le=MOST_CENTS)]
    tick: UUID
    pooled: StrictBool = False


class FiledPayment(NamedTuple):
    """Its players are names. In a part of format 1, `uid` is the tick."""

    uid: UUID
    paid: Debt[str]
    currency: str | None
    at: datetime
    batch: UUID | None = None
    parts_from: tuple[UUID, ...] = ()


def read_payments(
    records: list[Any], names: Sequence[str], zone: ZoneInfo, session: UUID | None = None
) -> list[FiledPayment]:
    alike: Counter[str] = Counter()

    def read(data: object) -> FiledPayment:
        record = validate(PaymentRecord, data)
        sign, at = _sign(record), read_moment(record.at, zone, "at")
        paid = _debt(record, names, _cents(record.amount, sign))
        # One written by hand is known by what it says, and by how often that has been said.
        said = json.dumps([fold(paid.payer), fold(paid.payee), paid.amount, sign, at.isoformat()])
        alike[said] += 1
        uid = record.uid or uuid5(session or _WRITTEN_BY_HAND, f"{said} {alike[said]}")
        return FiledPayment(uid, paid, sign, at, record.batch, tuple(record.parts_from))

    return each("payments", read, records)


def read_parts(
    records: list[Any], names: Sequence[str], zone: ZoneInfo, session: UUID
) -> list[FiledPayment]:
    def read(data: object) -> FiledPayment:
        record = validate(PartRecord, data)
        paid, at = _debt(record, names, record.cents), read_moment(record.at, zone, "at")
        parts_from = (session,) if record.pooled else ()
        return FiledPayment(record.tick, paid, _sign(record), at, None, parts_from)

    return each("settled", read, records)


def check_distinct(payments: Iterator[FiledPayment]) -> None:
    """A line that was copied to make another payment must not pass for the first."""
    first: dict[UUID, FiledPayment] = {}
    for payment in payments:
        if first.setdefault(payment.uid, payment) != payment:
            cause = _("Two different payments have the uid {uid}.", uid=payment.uid)
            raise RuleError(cause, "payments")


def _debt(record: _Between, names: Sequence[str], cents: int) -> Debt[str]:
    if record.payer == record.payee or max(record.payer, record.payee) >= len(names):
        raise RuleError(_("A payment must be between two of the players listed."))
    return Debt(names[record.payer], names[record.payee], cents)


def _sign(record: _Between) -> str | None:
    with as_refusal("currency"):
        return None if record.currency is None else read_currency(record.currency)


def _cents(amount: object, sign: str | None) -> int:
    with as_refusal("amount"):
        cents, typed = read_cents(str(amount) if isinstance(amount, str | int | float) else "")
    if typed and typed != sign:
        raise RuleError(
            _("The amount says {typed}, but the currency does not.", typed=typed), "amount"
        )
    return cents


def write_payment(payment: Any, places: Mapping[int, int]) -> dict[str, Any]:
    """`payment` has the `WRITTEN_COLUMNS`, and `places` the file's players' places by their ids."""
    optional = {"batch": payment.batch and str(payment.batch), "parts_from": payment.parts_from}
    return {
        "payer": places[payment.payer_id],
        "payee": places[payment.payee_id],
        "amount": str(Decimal(payment.cents).scaleb(-2)),
        "currency": payment.currency,
        "at": payment.at.isoformat(),
        "uid": str(payment.uid),
        **{key: value for key, value in optional.items() if value},
    }
