"""How each player's line is drawn, so that sixteen can be told apart without colour."""

from dataclasses import dataclass

Point = tuple[int, int]

# Outlines within 10 units of their centre.
# fmt: off
_SHAPES: tuple[tuple[Point, ...], ...] = (
    ((8, 0), (7, 4), (4, 7), (0, 8), (-4, 7), (-7, 4),
     (-8, 0), (-7, -4), (-4, -7), (0, -8), (4, -7), (7, -4)),
    ((-7, -7), (7, -7), (7, 7), (-7, 7)),
    ((0, -8), (9, 7), (-9, 7)),
    ((0, -9), (9, 0), (0, 9), (-9, 0)),
    ((0, 8), (9, -7), (-9, -7)),
    ((0, -10), (3, -3), (10, -3), (4, 2), (6, 9), (0, 5), (-6, 9), (-4, 2), (-10, -3), (-3, -3)),
    ((-3, -9), (3, -9), (3, -3), (9, -3), (9, 3), (3, 3),
     (3, 9), (-3, 9), (-3, 3), (-9, 3), (-9, -3), (-3, -3)),
    ((-8, -8), (8, -8), (2, 0), (8, 8), (-8, 8), (-2, 0)),
)
# fmt: on
_DASHES = ((), (14, 9), (1, 8), (18, 8, 1, 8), (6, 8))


@dataclass(frozen=True)
class LineStyle:
    colour: int
    dash: tuple[int, ...]
    shape: tuple[Point, ...]
    hollow: bool


def line_style(index: int) -> LineStyle:
    """The style of the line at this index. Colours and shapes come round again hollow."""
    lap, colour = divmod(index, len(_SHAPES))
    return LineStyle(colour, _DASHES[index % len(_DASHES)], _SHAPES[colour], hollow=lap % 2 == 1)
