"""Text that is put into the reader's language only when it is shown."""

from collections.abc import Callable
from dataclasses import dataclass, field
from gettext import NullTranslations

_gettext: Callable[[str], str] = NullTranslations().gettext
_ngettext: Callable[[str, str, int], str] = NullTranslations().ngettext


def translate_with(single: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    """Choose the gettext functions that phrases use. Until then they are English."""
    global _gettext, _ngettext
    _gettext, _ngettext = single, plural


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message with `{named}` gaps. Its values may be phrases too."""

    message: str
    values: dict[str, object] = field(default_factory=dict, hash=False)
    plural: str = ""
    count: int = 1

    def __str__(self) -> str:
        if self.plural:
            text = _ngettext(self.message, self.plural, self.count)
            return text.format(count=self.count, **self.values)
        text = _gettext(self.message)
        return text.format(**self.values) if self.values else text


def _(message: str, /, **values: object) -> Phrase:
    return Phrase(message, values)


def ngettext(message: str, plural: str, count: int, /, **values: object) -> Phrase:
    """A phrase whose wording depends on `{count}`."""
    return Phrase(message, values, plural, count)
