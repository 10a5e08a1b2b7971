"""Times as a file gives them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from scoring.errors import RuleError
from scoring.words import _

EARLIEST = datetime(1900, 1, 1, tzinfo=UTC)


def read_moment(text: str, zone: ZoneInfo, key: str) -> datetime:
    """One with no offset is in `zone`. A refusal names `key`."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise RuleError(_("This must be a date such as 2026-12-31 20:30."), key) from None
    moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    if not EARLIEST <= moment <= timezone.now() + timedelta(days=366):
        raise RuleError(_("This date is before 1900, or over a year from now."), key)
    return moment.astimezone(UTC)
