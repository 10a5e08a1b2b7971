"""A whole hand on one line, to be typed or to stand in a URL.

`2256789p (123p) [7777z] +4p F2 cat` and `2256789p.o123p.c7777z.w4p.F2.cat` are the same hand.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scoring.errors import RuleError
from scoring.hands.notation import format_tiles, parse_tiles, plain
from scoring.hands.tiles import BONUS_NAMES, FEI, SEATS, Tile
from scoring.words import _

_FLAGS = (
    *("final_draw", "final_discard", "win_on_kong", "kong_on_kong", "win_on_flower"),
    *("robbing_kong", "heaven", "earth", "man", "flower_win", "fei_win"),
)
_LISTED = {
    **{code.lower(): ("bonus", code) for code in BONUS_NAMES},
    **{code: ("flags", code) for code in _FLAGS},
}
_SETTINGS: dict[str, tuple[str, object]] = {
    **{f"{key}{wind.lower()}": (key, wind) for key in ("seat", "wind") for wind in SEATS},
    **dict.fromkeys(("zimo", "自摸"), ("self_draw", True)),
    "discard": ("self_draw", False),
}
_BRACKETS = str.maketrans("【】", "[]")
_WORD = re.compile(r"\([^()]*\)|\[[^][]*\]|\+\s*[^][\s.,()+]*|[^][\s.,()+]+|[][()]")


class Run(NamedTuple):
    """Tiles that were written together. `kind` is "loose", "win" or a kind of meld."""

    kind: str
    tiles: tuple[Tile, ...]


class TypedHand(NamedTuple):
    """`given` has the hand's `bonus` and `flags`, and any `seat`, `wind` or `self_draw`."""

    runs: list[Run]
    given: dict[str, Any]


def read_line(text: str) -> TypedHand:
    """What a line says, with its tiles in the order written."""
    typed = TypedHand([], {"bonus": [], "flags": []})
    digits = ""
    for word in _WORD.findall(plain(text).translate(_BRACKETS)):
        if word in _LISTED:
            key, code = _LISTED[word]
            typed.given[key].append(code)
        elif word in _SETTINGS:
            typed.given.update([_SETTINGS[word]])
        elif word[0] in "()[]ocr+w":
            typed.runs.append(_marked_run(word))
        elif word[-1].isdigit():
            # "1 2 3 m": the suit is still to come.
            digits += word
        else:
            loose = parse_tiles(digits + ("j" if word == "fei" else word))
            typed.runs.append(Run("loose", tuple(loose)))
            digits = ""
    parse_tiles(digits)
    return typed


def _marked_run(word: str) -> Run:
    if word in ("(", ")", "[", "]"):
        raise RuleError(_("The bracket “{bracket}” has no partner.", bracket=word))
    tiles = tuple(sorted(parse_tiles(word[1:].rstrip(")]"))))
    kinds = {"+": "win", "w": "win", "[": "concealed_kong", "c": "concealed_kong", "r": "chow"}
    return Run(kinds.get(word[0]) or meld_kind(tiles), tiles)


def meld_kind(tiles: Sequence[Tile]) -> str:
    """What claimed tiles are taken for, where nobody says."""
    return "kong" if len(tiles) > 3 else "chow" if len(set(tiles) - {FEI}) > 1 else "pung"


def parse_hand(text: str) -> dict[str, Any]:
    """The hand's JSON. It has `seat`, `wind` and `self_draw` only if the text gives them.

    In a full hand with no winning tile marked, the last loose tile is the winning one.
    """
    runs, given = read_line(text)
    loose, win = ([t for run in runs if run.kind == k for t in run.tiles] for k in ("loose", "win"))
    melds = [
        {"kind": run.kind, "tiles": format_tiles(run.tiles)}
        for run in runs
        if run.kind not in ("loose", "win")
    ]
    if not win and len(loose) + 3 * len(melds) == 14 and loose:
        win = [loose.pop()]
    concealed = format_tiles(sorted(loose))
    return {"concealed": concealed, "melds": melds, "win": format_tiles(sorted(win)), **given}


def format_hand(hand: Mapping[str, Any]) -> str:
    """The line for a hand's JSON, in characters that a URL leaves alone."""
    words = [
        _tidy(hand.get("concealed", "")),
        *(format_meld(meld["kind"], parse_tiles(meld["tiles"])) for meld in hand.get("melds", ())),
        hand.get("win") and "w" + _tidy(hand["win"]),
        *hand.get("bonus", ()),
        *(key + hand[key] for key in ("seat", "wind") if key in hand),
        "self_draw" in hand and ("zimo" if hand["self_draw"] else "discard"),
        *hand.get("flags", ()),
    ]
    return ".".join(word for word in words if word)


def format_meld(kind: str, tiles: Sequence[Tile]) -> str:
    # Two fei and a tile would be read as a pung, so as a chow they are marked as a run.
    mark = "c" if kind == "concealed_kong" else "o" if kind == meld_kind(tiles) else "r"
    return mark + format_tiles(sorted(tiles))


def _tidy(text: str) -> str:
    return format_tiles(sorted(parse_tiles(text)))
