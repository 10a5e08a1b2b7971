"""Tiles on a page. Pages that use these tags link counting/tiles.css."""

from typing import Any

from django import template
from django.contrib.staticfiles.storage import staticfiles_storage
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString

from mejapop.counting.reasons import Reasons
from mejapop.counting.saved import saved_tiles
from mejapop.web import cache
from scoring.events import Win
from scoring.hands.tiles import BONUS_NAMES, CODES, FEI, LAID_FEI, NAMES
from scoring.ruleset import Ruleset

register = template.Library()

SPRITE = "counting/tiles.svg"
_NAMES = dict(zip(CODES, NAMES, strict=True)) | BONUS_NAMES


def _drawn(code: str, *, inline: bool) -> SafeString:
    def render() -> str:
        art = CODES[FEI] if code in LAID_FEI else code
        context = {"name": _NAMES[code], "art": art, "sprite": "" if inline else static(SPRITE)}
        return render_to_string("counting/tile.html", context).strip()

    # A page of counted hands has hundreds of tiles.
    return SafeString(cache.get_or_render(("tile", code, inline), render))


@register.filter
def tile(code: str) -> SafeString:
    """One tile, by a code such as `5p`, `j` or `cat`."""
    return _drawn(code, inline=False)


@register.filter
def inline_tile(code: str) -> SafeString:
    """For a page with `tile_sprite`. WebKit fetches an outside sprite again for each new tile."""
    return _drawn(code, inline=True)


@register.simple_tag
def tile_sprite() -> SafeString:
    storage: Any = staticfiles_storage
    with storage.open(storage.stored_name(SPRITE)) as sprite:
        return SafeString(sprite.read().decode())


@register.simple_tag
def counted_hand(game: Ruleset, win: Win) -> SafeString:
    """The tiles and the reasons that were saved with a win, if it was counted.

    It is cached, because All rounds would otherwise count every hand again after each save.
    """

    def render() -> str:
        tiles = saved_tiles(game, win.hand, win.unasked) if win.hand else None
        context = {"tiles": tiles, "reasons": Reasons.of(game, win)}
        return render_to_string("counting/counted.html", context)

    if not win.is_counted:
        return SafeString()
    key = ("counted", game.code, game.model_dump_json(), win.model_dump_json())
    return SafeString(cache.get_or_render(key, render))
