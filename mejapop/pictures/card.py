"""The image to share, and its smaller form for link previews. Typst draws both from JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, cast

from mejapop.pictures.line_styles import Point, line_style
from mejapop.pictures.plot import plot
from mejapop.text.labels import short_labels
from mejapop.text.money import signed

if TYPE_CHECKING:
    from typst import Compiler

HIGHLIGHT_LIMIT = 4
# Each character is drawn in the first of these that has it.
# fmt: off
FAMILIES = (
    "Noto Sans", "Noto Color Emoji", "Noto Sans CJK SC", "Noto Sans Tamil", "Noto Sans Arabic",
    "Noto Sans Thai", "Noto Sans Devanagari", "Noto Sans Gurmukhi", "Noto Sans Bengali",
    "Noto Sans Malayalam", "Noto Sans Telugu", "Noto Sans Myanmar", "Noto Sans Khmer",
    "Noto Sans Lao", "Noto Sans Hebrew", "Noto Sans Symbols", "Noto Sans Symbols2",
)
# fmt: on

_HERE = Path(__file__).parent
_compiling = Lock()


@dataclass(frozen=True)
class Standing:
    """`money` is empty for plain points. `totals` holds the total after each round."""

    name: str
    points: int
    money: str = ""
    totals: Sequence[int] = ()


@dataclass(frozen=True)
class Highlight:
    """Such as "Biggest hand", "Mei Ling" and "5 tai, self-drawn"."""

    label: str
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Card:
    """Words come translated. Standings go in the order of the page's chart, to look like it."""

    title: str
    date: str
    game: str
    stake: str
    headline: str
    standings: Sequence[Standing]
    highlights: Sequence[Highlight] = ()
    language: str = "en"


def draw_card(card: Card) -> bytes:
    """A PNG of 1080 by 1350 pixels."""
    # The chart takes the height that the standings and highlights leave.
    players = len(card.standings)
    table = 96 * players if players <= 4 else 432
    chart = 724 - table + (0 if card.highlights else 170)
    return _draw("card", card, (690, chart), table=table)


def draw_preview(card: Card) -> bytes:
    """A PNG of 1200 by 630 pixels."""
    return _draw("preview", card, (400, 272))


def _draw(layout: str, card: Card, chart: Point, **sizes: int) -> bytes:
    return _compile(layout, json.dumps(_inputs(card, chart) | sizes, default=vars))


def _compile(layout: str, data: str) -> bytes:
    with _compiling:
        png = _compiler().compile(
            _HERE / "layouts" / f"{layout}.typ", format="png", ppi=72, sys_inputs={"card": data}
        )
    return cast(bytes, png)


def _inputs(card: Card, chart: Point) -> dict[str, object]:
    label_height = min(34, chart[1] // max(len(card.standings) - 1, 1))
    names = [standing.name for standing in card.standings]
    # str() settles lazy translations.
    return {
        "families": FAMILIES,
        "region": "TW" if card.language.lower() == "zh-hant" else "CN",
        "title": str(card.title),
        "date": str(card.date),
        "headline": str(card.headline),
        "details": [str(detail) for detail in (card.game, card.stake) if detail],
        "standings": _ranked(card.standings),
        "labels": dict(zip(names, short_labels(names), strict=True)),
        "highlights": [
            {key: str(text) for key, text in vars(highlight).items()}
            for highlight in card.highlights[:HIGHLIGHT_LIMIT]
        ],
        "plot": plot([standing.totals for standing in card.standings], chart, label_height),
        "label-height": label_height,
    }


def _ranked(standings: Sequence[Standing]) -> list[dict[str, object]]:
    """Best first. Players who are level share a rank."""
    return [
        {
            "index": index,
            "rank": 1 + sum(other.points > standing.points for other in standings),
            "name": standing.name,
            "sign": (standing.points > 0) - (standing.points < 0),
            "points": signed(standing.points),
            "money": standing.money,
            "style": line_style(index),
        }
        for index, standing in sorted(enumerate(standings), key=lambda pair: -pair[1].points)
    ]


@cache
def _compiler() -> "Compiler":
    """One for the process, since it keeps the fonts loaded. Most requests never import Typst."""
    import typst

    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[_HERE / "fonts"]
    )
    return typst.Compiler(root=_HERE / "layouts", font_paths=fonts)
