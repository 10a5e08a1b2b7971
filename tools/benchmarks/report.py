"""The table of results, in Markdown."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

HEADINGS = ("Measure", "Figure", "At ten times the size", "Queries", "At most", "Result")


class Row(NamedTuple):
    """One with no `budget` is only for information. `missed` names what was over it."""

    measure: str
    figure: str
    growth: str = ""
    queries: str = ""
    budget: str = ""
    missed: Sequence[str] = ()

    def cells(self) -> tuple[str, ...]:
        result = f"MISSED {', '.join(self.missed)}" if self.missed else self.budget and "met"
        return self.measure, self.figure, self.growth, self.queries, self.budget, result


def at_most(measure: str, figure: float, most: float, unit: str = "", note: str = "") -> Row:
    shown = f"{figure:.{2 if figure < 10 else 1 if figure < 100 else 0}f}"
    shown = str(figure) if isinstance(figure, int) else shown
    return Row(
        measure,
        shown + unit + (note and f" ({note})"),
        budget=f"{most}{unit}",
        missed=["figure"] if figure > most else [],
    )


def worst(measure: str, figures: Mapping[str, float], most: float, unit: str) -> Row:
    """The highest of the figures, which are by game."""
    game = max(figures, key=figures.__getitem__)
    return at_most(measure, figures[game], most, unit, game)


def table(rows: Sequence[Row]) -> str:
    cells = [row.cells() for row in rows]
    widths = [max(map(len, column)) for column in zip(HEADINGS, *cells, strict=True)]
    lines = [HEADINGS, tuple("-" * width for width in widths), *cells]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
