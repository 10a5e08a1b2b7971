"""Tiles on a page. Pages that use these tags link css/tiles.css."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.events import Win
from scoring.hands.counter import Counted
from scoring.hands.notation import parse_tiles
from scoring.hands.tiles import BONUS_NAMES, CODES, FEI, LAID_FEI, NAMES
from scoring.ruleset import Ruleset

register = template.Library()

_NAMES = dict(zip(CODES, NAMES, strict=True)) | BONUS_NAMES


@cache
def _drawn(language: str) -> dict[str, SafeString]:
    sprite = static("icons/tiles.svg")
    markup = (
        '<svg class="tile" width="30" height="40" role="img" aria-label="{}">'
        '<use href="{}#t{}"/></svg>'
    )
    return {
        code: format_html(markup, name, sprite, CODES[FEI] if code in LAID_FEI else code)
        for code, name in _NAMES.items()
    }


@register.filter
def tile(code: str) -> SafeString:
    """One tile, by a code such as `5p`, `j` or `cat`."""
    return _drawn(get_language())[code]


def _codes_in(notation: str) -> list[str]:
    return [CODES[held] for held in sorted(parse_tiles(notation))]


def _run(codes: Iterable[str], kind: str = "", label: str = "") -> str:
    drawn = _drawn(get_language())
    tiles = mark_safe("".join(drawn[code] for code in codes))
    if tiles and label:
        return format_html(
            '<span class="{}" role="group" aria-label="{}">{}</span>', kind, label, tiles
        )
    return tiles and format_html('<span class="{}">{}</span>', kind, tiles)


def _row(runs: Iterable[str]) -> SafeString:
    return format_html('<span class="tiles">{}</span>', mark_safe("".join(runs)))


def _set(codes: Iterable[str], *, claimed: bool) -> str:
    return _run(codes, "claimed", _("Claimed")) if claimed else _run(codes)


@register.simple_tag
def split_hand(hand: Mapping[str, Any], counted: Counted) -> SafeString:
    """A counted hand, set by set."""
    if "horses" in hand:
        return _horses(hand, counted)
    sets = [_set([CODES[t] for t in group.held], claimed=group.claimed) for group in counted.sets]
    return _row([*sets, _run(hand.get("bonus", ()))])


def _as_it_lay(game: Ruleset, hand: Mapping[str, Any]) -> SafeString:
    """Nothing is split into sets, so a long history stays cheap."""
    if "horses" in hand:
        return _horses(hand, game.count(hand))
    melds = [
        _set(_codes_in(meld["tiles"]), claimed=meld["kind"] != "concealed_kong")
        for meld in hand.get("melds", ())
    ]
    won_on = _run(_codes_in(hand.get("win", "")), "winning", _("Winning tile"))
    concealed = _run(_codes_in(hand.get("concealed", "")), "loose")
    return _row([concealed, *melds, won_on, _run(hand.get("bonus", ()))])


def _horses(hand: Mapping[str, Any], counted: Counted) -> SafeString:
    hit = [CODES[group.tiles[0]] for group in counted.sets]
    missed = [code for code in _codes_in(hand["horses"]) if code not in hit]
    return _row([_run(hit, "winning", _("Horses hit")), _run(missed, "missed", _("Horses missed"))])


def pattern_names(game: Ruleset, codes: Iterable[str]) -> str:
    tally = [(game.counter.patterns[code].name, times) for code, times in Counter(codes).items()]
    return " · ".join(f"{name} ×{times}" if times > 1 else str(name) for name, times in tally)


@register.simple_tag
def counted_hand(game: Ruleset, win: Win) -> str:
    """The tiles and patterns stored with a win, if it has any."""
    if not (win.hand or win.patterns):
        return ""
    tiles = _as_it_lay(game, win.hand) if win.hand else ""
    names = pattern_names(game, win.patterns)
    return format_html('<span class="counted">{}<small>{}</small></span>', tiles, names)
