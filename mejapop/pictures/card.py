"""The image to share, and its smaller form for link previews. Typst draws both from JSON."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, cast

from django.utils.translation import gettext as _

from mejapop.pictures.layout import lay_out
from mejapop.pictures.plot import ChartLine, Point, plot
from mejapop.text.badges import COLOURS, Badge
from mejapop.text.money import signed
from mejapop.text.names import without_piles
from mejapop.text.places import Place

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
class Owing:
    """Such as Raj's badge, "Raj pays Ali" and "RM4.00"."""

    badge: Badge | None
    words: str
    amount: str


@dataclass(frozen=True)
class Highlight:
    """Such as "Biggest hand", "Mei Ling" and "5 tai, self-drawn"."""

    label: str
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Card:
    """Words come translated. `caption` goes over the leaders, and `headline` stands in for none."""

    title: str
    date: str
    game: str
    stake: str
    headline: str
    caption: str
    places: Sequence[Place]
    lines: Sequence[ChartLine] = ()
    axis: Callable[[int], str] = signed
    highlights: Sequence[Highlight] = ()
    owing: Sequence[Owing] = ()
    owing_note: str = ""
    language: str = "en"


def draw_card(card: Card) -> bytes:
    """A PNG of 1080 by 1350 pixels."""
    layout = lay_out(
        sum(not place.leads for place in card.places),
        len(card.owing),
        note=bool(card.owing_note),
        highlights=bool(card.highlights),
    )
    headings = {"payments": _("Who pays whom"), "chart": _("How it went")}
    chart = (770, max(layout.chart.height - 76, 1))
    return _draw("card", card, chart, layout=layout, headings=headings)


def draw_preview(card: Card) -> bytes:
    """A PNG of 1200 by 630 pixels."""
    return _draw("preview", card, (376, 186))


def _draw(name: str, card: Card, chart: Point, **more: object) -> bytes:
    data = json.dumps(_inputs(card, chart) | more, default=vars, ensure_ascii=False)
    return _compile(name, without_piles(data))


def _compile(layout: str, data: str) -> bytes:
    with _compiling:
        png = _compiler().compile(
            _HERE / "layouts" / f"{layout}.typ", format="png", ppi=72, sys_inputs={"card": data}
        )
    return cast(bytes, png)


def _inputs(card: Card, chart: Point) -> dict[str, object]:
    label_height = min(40, chart[1] // max(len(card.lines) - 1, 1))
    # str() settles lazy translations.
    return {
        "families": FAMILIES,
        "region": "TW" if card.language.lower() == "zh-hant" else "CN",
        "title": str(card.title),
        "date": str(card.date),
        "headline": str(card.headline),
        "game": str(card.game),
        "stake": str(card.stake),
        "caption": str(card.caption),
        "colours": COLOURS,
        "leaders": [place for place in card.places if place.leads],
        "others": [place for place in card.places if not place.leads],
        "labels": {place.name: place.badge.label for place in card.places if place.badge},
        "owing": card.owing,
        "owing-note": card.owing_note,
        "lines": [{"badge": line.badge, "dash": line.dash} for line in card.lines],
        "highlights": [
            {key: str(text) for key, text in vars(highlight).items()}
            for highlight in card.highlights[:HIGHLIGHT_LIMIT]
        ],
        "plot": plot([line.totals for line in card.lines], chart, label_height, figure=card.axis),
        "label-height": label_height,
    }


@cache
def _compiler() -> "Compiler":
    """One for the process, since it keeps the fonts loaded. Most requests never import Typst."""
    import typst

    fonts = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=[_HERE / "fonts"]
    )
    return typst.Compiler(root=_HERE / "layouts", font_paths=fonts)
