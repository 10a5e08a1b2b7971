"""Tiles as text: `123m456p11z`, or the same as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from scoring.errors import RuleError
from scoring.hands.tiles import CODES, FEI, SEASONS, Tile
from scoring.words import _

LONGEST = 300

_TILES = {code: tile for tile, code in enumerate(CODES)}
_SPELLINGS = {
    "1z": "東風 东风 東 东",
    "2z": "南風 南风 南",
    "3z": "西風 西风 西",
    "4z": "北風 北风 北",
    "5z": "白板 白",
    "6z": "發財 发财 發 发 発",
    "7z": "紅中 红中 中",
    "m": "萬 万",
    "p": "筒 餅 饼",
    "s": "索 條 条",
    "j": "飛 飞",
    ",": "、 。",
    **dict(zip("123456789", "一二三四五六七八九", strict=True)),
}
_MEANINGS = {word: code for code, words in _SPELLINGS.items() for word in words.split()}
# Unicode's own tiles, in its order from U+1F000.
_PICTURED = [
    *(f"{number}z" for number in "1234765"),
    *(f"{number}{suit}" for suit in "msp" for number in range(1, 10)),
    # Plum, orchid, bamboo and chrysanthemum: the last two are 4 and 3 on a real set.
    *(f" {code} " for code in ("F1", "F2", "F4", "F3", *SEASONS)),
    "j",
]
_MEANINGS |= {chr(0x1F000 + place): code for place, code in enumerate(_PICTURED)}
# A phone's keyboard adds one of these to choose between a picture and a letter.
_MEANINGS |= {"\ufe0e": "", "\ufe0f": ""}
_CHINESE = re.compile("|".join(_MEANINGS))
# Digits, with any spaces and commas among them, up to and including the next other character.
_RUN = re.compile(r"[0-9\s,]*[^0-9\s,]|[0-9\s,]+")


def plain(text: str) -> str:
    """Lower-case text, with full-width forms, Chinese names and pictured tiles spelt in ASCII."""
    if len(text) > LONGEST:
        raise RuleError(_("Tiles can take at most {most} characters.", most=LONGEST))
    if not text.isascii():
        text = _CHINESE.sub(_spell, unicodedata.normalize("NFKC", text))
    return text.lower()


def _spell(word: re.Match[str]) -> str:
    code = _MEANINGS[word[0]]
    # Without the stop, the digits of `12東` would pass for honours.
    suited = len(code) == 2 and code[0].isdigit()
    unsuited = suited and word.string[: word.start()].rstrip(" ,")[-1:].isdigit()
    return "?" + code if unsuited else code


def parse_tiles(text: str) -> list[Tile]:
    """The tiles, in the order written."""
    tiles: list[Tile] = []
    for run in _RUN.findall(plain(text)):
        tiles += _parse_run(run)
    return tiles


def _parse_run(run: str) -> tuple[Tile, ...]:
    run = "".join(run.replace(",", " ").split())
    if run in ("", "j", "*"):
        return (FEI,) * len(run)
    digits, suit = run[:-1], run[-1]
    if suit in "0123456789" or (digits and suit in "j*?"):
        digits = run.rstrip("j*?")
        raise RuleError(_("Add m, p, s or z after “{digits}” to give the suit.", digits=digits))
    return tuple(_tile(digit + suit) for digit in digits or [""])


def _tile(code: str) -> Tile:
    if code not in _TILES:
        raise RuleError(_("“{text}” is not a tile. Write tiles like 123m 55z.", text=shown(code)))
    return _TILES[code]


def shown(text: str) -> str:
    """Refused input, made short and safe to quote."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:20])


def format_tiles(tiles: Iterable[Tile]) -> str:
    """The shortest notation that keeps the order."""
    runs = groupby((CODES[tile] for tile in tiles), key=lambda code: code[-1])
    return "".join(_format_run(suit, list(codes)) for suit, codes in runs)


def _format_run(suit: str, codes: list[str]) -> str:
    return "".join(codes) if suit == "j" else "".join(code[0] for code in codes) + suit
