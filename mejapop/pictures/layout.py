"""How the image to share divides its height, in pixels, however many players there are."""

from dataclasses import dataclass
from math import ceil

_TOP, _BOTTOM = 356, 1266
_HEADING, _GAP, _NOTE = 48, 18, 38
_HIGHLIGHTS = 124
_ONE_COLUMN, _TALLEST_ROW, _TALLEST_LIST = 4, 64, 330
_LEAST_CHART, _ROOMY_CHART = 190, 240


@dataclass(frozen=True)
class Part:
    """With no height, it is left out. A list runs down one column and then down the next."""

    top: int = 0
    height: int = 0
    columns: int = 1


@dataclass(frozen=True)
class Layout:
    places: Part
    payments: Part
    chart: Part
    highlights: Part


def lay_out(places: int, payments: int, *, note: bool, highlights: bool) -> Layout:
    """The lists come first. The chart takes what is left, and the highlights what it can spare."""
    standings = _list(_TOP, places)
    top = _TOP + standings.height + _GAP
    paying = _list(top + _HEADING, payments)
    if payments:
        top = paying.top + paying.height + _NOTE * note + _GAP
    room = _BOTTOM - top
    spare = room - _HIGHLIGHTS - _GAP
    with_chart = room >= _HEADING + _LEAST_CHART
    with_highlights = highlights and spare >= (_HEADING + _ROOMY_CHART if with_chart else 0)
    chart = Part(top + _HEADING, (spare if with_highlights else room) - _HEADING)
    feats = Part(_BOTTOM - _HIGHLIGHTS, _HIGHLIGHTS)
    return Layout(
        standings, paying, chart if with_chart else Part(), feats if with_highlights else Part()
    )


def _list(top: int, length: int) -> Part:
    columns = 1 if length <= _ONE_COLUMN else 2
    return Part(top, min(ceil(length / columns) * _TALLEST_ROW, _TALLEST_LIST), columns)
