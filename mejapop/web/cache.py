"""The one cache: things that are slow to make, in each process's memory, up to a size in bytes.

Nothing in it is ever invalidated, so a key names all that its value depends on. For a session,
that is its version.
"""

import sys
from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Any, AnyStr, NamedTuple

from cachetools import LRUCache
from django.conf import settings
from django.utils.translation import get_language

MOST_BYTES = 32 * 1024 * 1024
# For an item's key, and the cache's own record of it.
OVERHEAD_BYTES = 1024


class _Item(NamedTuple):
    value: Any
    size: int


_items: LRUCache[Hashable, _Item] = LRUCache(MOST_BYTES, getsizeof=lambda item: item.size)
_lock = Lock()


def get(key: Hashable) -> Any:
    """The value, or None."""
    with _lock:
        item = _items.get(key)
    return item and item.value


def put(key: Hashable, value: object, size: int) -> None:
    """What was used longest ago makes room. A value larger than the whole cache is left out."""
    with _lock, suppress(ValueError):
        _items[key] = _Item(value, size + OVERHEAD_BYTES)


def get_or_render(key: Hashable, render: Callable[[], AnyStr]) -> AnyStr:
    """HTML or an image, rendered once for each key and language."""
    if settings.DEBUG:
        return render()  # So that an edit to a template shows.
    key = (key, get_language())
    rendered: AnyStr | None = get(key)
    if rendered is None:
        rendered = render()
        put(key, rendered, sys.getsizeof(rendered))
    return rendered
