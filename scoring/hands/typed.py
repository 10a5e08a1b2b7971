"""A whole hand on one line, to be typed or to stand in a URL.

`2256789p (123p) [7777z] +4p F2 cat` and `2256789p.o123p.c7777z.w4p.F2.cat` are the same hand.
"""

import re
from collections.abc import Mapping
from typing import Any

from scoring.errors import RuleError
from scoring.hands.notation import format_tiles, parse_tiles, plain
from scoring.hands.tiles import BONUS_NAMES, FEI, SEATS
from scoring.words import _

_FLAGS = (
    *("final_draw", "final_discard", "win_on_kong", "kong_on_kong", "win_on_flower"),
    *("robbing_kong", "heaven", "earth", "man", "flower_win"),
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


def parse_hand(text: str) -> dict[str, Any]:
    """The hand's JSON. It has `seat`, `wind` and `self_draw` only if the text gives them.

    In a full hand with no winning tile marked, the last loose tile is the winning one.
    """
    hand: dict[str, Any] = {"concealed": "", "melds": [], "win": "", "bonus": [], "flags": []}
    for word in _WORD.findall(plain(text).translate(_BRACKETS)):
        _add_word(hand, word)
    loose = parse_tiles(hand["concealed"])
    if not hand["win"] and len(loose) + 3 * len(hand["melds"]) == 14 and loose:
        hand["win"] = format_tiles([loose.pop()])
    return hand | {"concealed": format_tiles(sorted(loose))}


def _add_word(hand: dict[str, Any], word: str) -> None:
    if word in _LISTED:
        key, code = _LISTED[word]
        hand[key].append(code)
    elif word in _SETTINGS:
        hand.update([_SETTINGS[word]])
    elif word in ("(", ")", "[", "]"):
        raise RuleError(_("The bracket “{bracket}” has no partner.", bracket=word))
    elif word[0] in "([oc":
        hand["melds"].append(_meld(word[1:].rstrip(")]"), concealed=word[0] in "[c"))
    elif word[0] in "+w":
        hand["win"] = _tidy(hand["win"] + word[1:])
    else:
        hand["concealed"] += "j" if word == "fei" else word


def _meld(text: str, *, concealed: bool) -> dict[str, str]:
    tiles = sorted(parse_tiles(text))
    kind = "kong" if len(tiles) > 3 else "chow" if len(set(tiles) - {FEI}) > 1 else "pung"
    return {"kind": "concealed_kong" if concealed else kind, "tiles": format_tiles(tiles)}


def format_hand(hand: Mapping[str, Any]) -> str:
    """The line for a hand's JSON, in characters that a URL leaves alone."""
    words = [
        _tidy(hand.get("concealed", "")),
        *(_format_meld(meld) for meld in hand.get("melds", ())),
        hand.get("win") and "w" + _tidy(hand["win"]),
        *hand.get("bonus", ()),
        *(key + hand[key] for key in ("seat", "wind") if key in hand),
        "self_draw" in hand and ("zimo" if hand["self_draw"] else "discard"),
        *hand.get("flags", ()),
    ]
    return ".".join(word for word in words if word)


def _format_meld(meld: Mapping[str, str]) -> str:
    return ("c" if meld["kind"] == "concealed_kong" else "o") + _tidy(meld["tiles"])


def _tidy(text: str) -> str:
    return format_tiles(sorted(parse_tiles(text)))
