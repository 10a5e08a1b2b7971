"""Text that is put into the reader's language only when it is shown."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from gettext import NullTranslations

_BEGIN, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

_gettext: Callable[[str], str] = NullTranslations().gettext
_ngettext: Callable[[str, str, int], str] = NullTranslations().ngettext


def translate_with(single: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    """Choose the gettext functions that phrases use. Until then they are English."""
    global _gettext, _ngettext
    _gettext, _ngettext = single, plural


def isolate(text: str) -> str:
    """A name or note that cannot reorder the words and figures around it on a screen.

    Only text with right-to-left letters, such as Arabic, is changed: unseen marks enclose it.
    """
    if text.isascii() or _BEGIN in text:
        return text
    if {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"{_BEGIN}{text}{_END}"


def with_sign(number: int) -> str:
    """A gain or a loss: "+8,000" or "−2,000"."""
    return f"{number:+,}".replace("-", "\N{MINUS SIGN}")


def without_isolates(text: str) -> str:
    """For files, where unseen marks would get in the way of searching and sorting."""
    return text.replace(_BEGIN, "").replace(_END, "")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message with `{named}` gaps. Its values may be phrases too, and names are isolated."""

    message: str
    values: dict[str, object] = field(default_factory=dict, hash=False)
    plural: str = ""
    count: int = 1

    def __str__(self) -> str:
        values = {
            gap: isolate(value) if isinstance(value, str) else value
            for gap, value in self.values.items()
        }
        if self.plural:
            text = _ngettext(self.message, self.plural, self.count)
            return text.format(count=self.count, **values)
        text = _gettext(self.message)
        return text.format(**values) if values else text


def _(message: str, /, **values: object) -> Phrase:
    return Phrase(message, values)


def ngettext(message: str, plural: str, count: int, /, **values: object) -> Phrase:
    """A phrase whose wording depends on `{count}`."""
    return Phrase(message, values, plural, count)
