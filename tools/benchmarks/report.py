"""The table of results, in Markdown."""

from typing import NamedTuple

HEADINGS = ("Measure", "Usual size", "Repeat view", "Large size", "Queries", "Target", "Result")


class Row(NamedTuple):
    measure: str
    usual: str
    repeat: str = ""
    large: str = ""
    queries: str = ""
    target: str = ""
    result: str = ""


def verdict(**held):
    missed = [what for what, met in held.items() if not met]
    return f"missed: {', '.join(missed)}" if missed else "met"


def at_most(measure, figure, most, unit="", note=""):
    shown = f"{round(figure, 2 if figure < 100 else None):g}{unit}"
    result = "met" if figure <= most else "missed"
    return Row(measure, shown + (note and f" ({note})"), target=f"≤ {most}{unit}", result=result)


def table(rows):
    widths = [max(map(len, column)) for column in zip(HEADINGS, *rows, strict=True)]
    lines = [HEADINGS, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
