"""The chart of running totals as inline SVG, styled by `static/pictures/chart.css`."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from math import ceil

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from mejapop.pictures.plot import ChartLine, Point, Trace, plot
from mejapop.text.money import signed
from mejapop.text.names import characters

# Two units to a pixel on a phone, so that whole numbers are fine enough.
_WIDTH, _LEAST_HEIGHT, _ABOVE, _BELOW = 720, 300, 26, 56
_LABEL_HEIGHT, _LETTER_WIDTH = 44, 14
_MARK_OFFSET, _NAME_OFFSET = 34, 62


def draw_chart(
    lines: Sequence[ChartLine],
    caption: Callable[[int], str] = str,
    figure: Callable[[int], str] = signed,
) -> SafeString:
    """The chart, or nothing if there are no totals. `caption` words steps 1, 2, 3…"""
    if not any(line.totals for line in lines):
        return SafeString()
    labels = [line.badge.label for line in lines]
    farthest = max(max(map(abs, line.totals), default=0) for line in lines)
    left = _LETTER_WIDTH * (len(figure(farthest)) + 1)
    width = _WIDTH - left - _NAME_OFFSET - _LETTER_WIDTH * (max(map(_letters, labels)) + 1)
    height = max(_LEAST_HEIGHT, _LABEL_HEIGHT * len(lines))
    layout = plot([line.totals for line in lines], (width, height), _LABEL_HEIGHT, caption, figure)
    drawn = [_line(*pair, figure) for pair in zip(lines, layout.traces, strict=True)]
    context = {
        "description": ", ".join(str(line["description"]) for line in drawn),
        "view_box": f"{-left} {-_ABOVE} {_WIDTH} {_ABOVE + height + _BELOW}",
        "plot": layout,
        "name_x": _NAME_OFFSET - _MARK_OFFSET,
        "lines": drawn,
    }
    return mark_safe(render_to_string("pictures/totals.html", context))


def _line(line: ChartLine, trace: Trace, figure: Callable[[int], str]) -> dict[str, object]:
    end = trace.points[-1]
    mark = (end[0] + _MARK_OFFSET, trace.label_y)
    return {
        "badge": line.badge,
        "description": f"{line.badge.name} {figure(line.totals[-1] if line.totals else 0)}",
        "dash": " ".join(map(str, line.dash)) or "none",
        "points": _points(trace.points),
        "leader": _points([end, mark]),
        "mark": _points([mark]),
    }


def _points(points: Iterable[Point]) -> str:
    return " ".join([f"{x},{y}" for x, y in points])


def _letters(text: str) -> int:
    return ceil(sum(map(_width, characters(text))))


def _width(character: str) -> float:
    """A generous guess in letters, since only the phone knows its fonts."""
    if character in "MWmw@":
        return 1.6
    if unicodedata.east_asian_width(character[0]) in "WF":
        return 2
    # A syllable of an Indic script is one character of several letters.
    return 1 if character < "\u0900" else 1 + min(len(character), 2)
