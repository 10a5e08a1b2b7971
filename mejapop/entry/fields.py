"""The fields of a posted sheet. One that nothing reads is refused, never ignored."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

import regex
from django.core.exceptions import ValidationError

from mejapop.text.money import Stake
from mejapop.text.numbers import read_whole
from scoring.errors import RuleError
from scoring.words import Phrase, _

Value = TypeVar("Value")

_WITH_A_UNIT = regex.compile(r"(?=.*\d).*[\p{L}\p{Sc}]")
_WITH_CENTS = regex.compile(r"[.,．]\d{1,2} *$")
_POINTS = regex.compile(r"(?i)(pts?|points?|mata|点|點) *$")


def whole_number(text: str, field: str) -> int:
    number = read_whole(text)
    if number is None:
        cause = _("This must be a whole number.") if text.strip() else _("This is missing.")
        raise RuleError(cause, field)
    return number


@contextmanager
def as_refusal(field: str = "") -> Iterator[None]:
    """Text passes the same checks as in a Django form, and is refused in the same words."""
    try:
        yield
    except ValidationError as error:
        raise RuleError(Phrase("{cause}", {"cause": error.messages[0]}), field) from None


class Fields:
    def __init__(self, posted: Mapping[str, str], stake: Stake | None = None) -> None:
        self._unread = dict(posted)
        self._stake = stake or Stake()

    def text(self, name: str) -> str:
        return self._unread.pop(name, "")

    def flag(self, name: str) -> bool:
        text = self.text(name)
        if text not in ("", "on"):
            raise RuleError(_("This value is not valid here."), name)
        return bool(text)

    def number(self, name: str) -> int:
        return whole_number(self.text(name), name)

    def points(self, name: str) -> int:
        """A bare number is points. Money, such as "RM5", is converted at the stake."""
        text = _POINTS.sub("", self.text(name)[:200])
        if _WITH_A_UNIT.match(text):
            with as_refusal(name):
                return self._stake.points_in(text)
        # "5.00" looks like money, and 5 points would be another amount.
        if _WITH_CENTS.search(text) and self._stake.base != 1:
            wanted = _(
                "Enter points here. This session is played for {stake}.", stake=self._stake.label
            )
            raise RuleError(wanted, name)
        return whole_number(text, name)

    def cleaned(self, name: str, clean: Callable[[str], Value]) -> Value:
        with as_refusal(name):
            return clean(self.text(name))

    def group(self, prefix: str) -> dict[str, str]:
        """The fields named "prefix.something", by their something."""
        names = [name for name in self._unread if name.startswith(f"{prefix}.")]
        return {name.partition(".")[2]: self._unread.pop(name) for name in names}

    def finish(self) -> None:
        if name := next((name for name, text in self._unread.items() if text), None):
            raise RuleError(_("This game's house rules do not allow this."), name[:40])
