"""Names and notes, as people type or paste them."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

NAME_LIMIT = 40

# The longest emoji has ten code points. Only a pile of combining marks needs more.
_CODE_POINTS_EACH = 12
# Joiners, variation selectors and flag tags are not listed: emoji and Indic text need them.
_UNWANTED = regex.compile(
    r"[[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\xad\u200b\u2060\ufeff]--\s]",
    regex.V1,
)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Cf}]")
# No script puts so many marks on one letter. A pile of them is drawn over its neighbours.
_PILE_OF_MARKS = regex.compile(r"((?:\p{M}\p{Cf}*){2})(?:\p{M}\p{Cf}*){7,}")
_CHARACTER = regex.compile(r"\X")
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def characters(text: str) -> list[str]:
    """Split text into what a reader sees as characters, so that a joined emoji is one."""
    return _CHARACTER.findall(text)


def clean_text(text: str, limit: int, *, stored: bool = False) -> str:
    """One tidy line of at most `limit` characters, which may be empty.

    Text that was `stored`, as in a file, may have a pile of accents, so that the file opens whole.
    """
    text = " ".join(_UNWANTED.sub("", text).split())
    if len(text) > limit * _CODE_POINTS_EACH or len(characters(text)) > limit:
        message = _("Use at most %(limit)d characters.")
        raise ValidationError(message, code="too_long", params={"limit": limit})
    text = unicodedata.normalize("NFC", text)
    if not stored and _PILE_OF_MARKS.search(text):
        raise ValidationError(_("One letter has too many accents."), code="too_many_marks")
    return text


def without_piles(text: str) -> str:
    """For drawing. A letter with a pile of accents keeps two."""
    return _PILE_OF_MARKS.sub(r"\1", text)


def clean_name(text: str, *, stored: bool = False) -> str:
    name = clean_text(text, NAME_LIMIT, stored=stored)
    if not _VISIBLE.search(_INVISIBLE.sub("", name)):
        raise ValidationError(_("Enter a name."), code="required")
    return name


def fold(name: str) -> str:
    """A key shared by names that differ only in case, width, spacing or unseen characters."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFKC", plain).translate(_PLAIN_QUOTES).split())
