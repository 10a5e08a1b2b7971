"""Whole numbers, as people type them."""

import re
import unicodedata

_WHOLE = re.compile(r"([+-]?(?:\d{1,9}|\d{1,3}(?:[, ]\d{3}){1,2}))(?:\.0{0,2})?", re.ASCII)


def read_whole(text: str) -> int | None:
    """Takes full-width digits, "1,000" and "5.0" too."""
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text[:200]).strip().replace("−", "-"))
    return int(re.sub("[, ]", "", match[1])) if match else None
