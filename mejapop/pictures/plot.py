"""Where everything in a chart of running totals goes, for the page and the image alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from mejapop.text.badges import Badge
from mejapop.text.money import signed

Point = tuple[int, int]

# Red, green and amber look alike to many people, so the later colours have broken lines.
_DASHES = ((), (), (16, 9), (1, 8), (18, 8, 1, 8), (7, 8))
# A long line keeps only the highest and lowest point in each of this many stretches.
_STRETCHES = 60


@dataclass(frozen=True)
class ChartLine:
    """A player's total after each round or session. The chart adds the zero at the start."""

    badge: Badge
    totals: Sequence[int]

    @property
    def dash(self) -> tuple[int, ...]:
        return _DASHES[self.badge.colour % len(_DASHES)]


@dataclass(frozen=True)
class Tick:
    at: int
    text: str


@dataclass(frozen=True)
class Trace:
    points: list[Point]
    label_y: int


@dataclass(frozen=True)
class Plot:
    """Positions are measured from the top left corner."""

    width: int
    height: int
    traces: list[Trace]
    levels: list[Tick]
    steps: list[Tick]
    zero: int


def plot(
    series: Sequence[Sequence[int]],
    size: Point,
    label_height: int,
    caption: Callable[[int], str] = str,
    figure: Callable[[int], str] = signed,
) -> Plot:
    """Lay out lines that start from zero. A line that stops early stays level to the end."""
    width, height = size
    length = max(map(len, series), default=0)
    lines = [_from_zero(totals, length) for totals in series]
    low, high = _extent(lines)

    def x(step: int) -> int:
        return round(width * step / max(length, 1))

    def y(total: int) -> int:
        return round(height * (high - total) / (high - low))

    labels = _spread([y(line[-1]) for line in lines], label_height, height)
    traces = [
        Trace([(x(step), y(line[step])) for step in _turning_steps(line)], label_y)
        for line, label_y in zip(lines, labels, strict=True)
    ]
    levels = [Tick(y(level), figure(level)) for level in _levels(low, high)]
    steps = [Tick(x(n), caption(n)) for n in _named_steps(length)]
    return Plot(width, height, traces, levels, steps, zero=y(0))


def _from_zero(totals: Sequence[int], length: int) -> list[int]:
    line = [0, *totals]
    return line + line[-1:] * (length - len(totals))


def _extent(lines: list[list[int]]) -> tuple[int, int]:
    low, high = min(map(min, lines), default=0), max(map(max, lines), default=0)
    return (low, high) if low < high else (-1, 1)


def _levels(low: int, high: int) -> range:
    """Up to six round numbers, zero among them."""
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    stride: int = next(stride for stride in strides if 6 * stride > high - low)
    return range(-(-low // stride) * stride, high + 1, stride)


def _named_steps(length: int) -> list[int]:
    """The first, the last, and the middle one where it is clear of both."""
    if length > 6:
        return [1, (length + 1) // 2, length]
    return sorted({1, length}) if length else []


def _turning_steps(line: list[int]) -> Sequence[int]:
    if len(line) <= 2 * _STRETCHES:
        return range(len(line))
    stride = -(-len(line) // _STRETCHES)
    steps = {0, len(line) - 1}
    for start in range(0, len(line), stride):
        stretch = line[start : start + stride]
        steps.update(start + stretch.index(extreme(stretch)) for extreme in (min, max))
    return sorted(steps)


def _spread(wanted: list[int], gap: int, height: int) -> list[int]:
    """Move labels `gap` apart, in order. Those that touch form a stack, centred on their lines."""

    def top(stack: list[int]) -> int:
        span = gap * (len(stack) - 1)
        return max(0, min(sum(stack) // len(stack) - span // 2, height - span))

    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    stacks: list[list[int]] = []
    for index in order:
        stack = [wanted[index]]
        while stacks and top(stacks[-1]) + gap * len(stacks[-1]) > top(stack):
            stack = stacks.pop() + stack
        stacks.append(stack)
    spread = [top(stack) + gap * n for stack in stacks for n in range(len(stack))]
    return [y for _, y in sorted(zip(order, spread, strict=True))]
