"""Every page and action, at the usual size and at ten times that."""

import pstats
import re
from collections.abc import Callable, Mapping
from functools import partial
from statistics import median

from scoring.rulesets import RULESETS
from tests.support.routes import ADMIN, routes
from tools.benchmarks import at_group, at_session
from tools.benchmarks.bench import LARGE, USUAL, Bench, Size
from tools.benchmarks.meters import Meter, Profiler, QueryCounter, Stopwatch
from tools.benchmarks.report import Row, at_most, worst

MOST_FLOORS = {at_session.SAVE: 4.4, at_session.BOARD: 3.0}
MOST_MS = 50
MOST_GROWTH = 10
# Rows that begin so are shown but not judged.
FILES = ("Import a", "Export a")

Visit = Callable[[Meter, Size], None]
"""Goes through some pages and actions, at one size."""


def measure(bench: Bench) -> list[Row]:
    visits: dict[str, Visit] = {
        code: partial(at_session.visit, bench, code) for code in bench.games
    }
    visits[""] = partial(at_group.visit, bench)
    if bench.profile:
        _profile(bench, visits)
        return []
    timed = {game: _timed(bench, visit) for game, visit in visits.items()}
    counted = {USUAL: QueryCounter(), LARGE: QueryCounter()}
    for visit in visits.values():
        _at_each_size(bench, visit, counted)
    floors = [s for each in timed.values() for s in each[USUAL].floors[at_session.BOARD]]
    names = sorted(counted[USUAL].readings, key=lambda name: name not in MOST_FLOORS)
    rows = [Row("The floor", f"{median(floors) * 1000:.2f} ms")]
    rows += [_row(name, timed, counted) for name in names]
    if set(bench.games) == set(RULESETS):
        rows.append(_routes_left_out(counted[USUAL].routes))
    return rows


def _timed(bench: Bench, visit: Visit) -> dict[Size, Stopwatch]:
    """The sizes take turns, after a warm-up."""
    visit(Stopwatch(bench.site, bench.floor), USUAL)
    watches = {size: Stopwatch(bench.site, bench.floor) for size in (USUAL, LARGE)}
    for _pass in range(bench.passes):
        _at_each_size(bench, visit, watches)
    return watches


def _at_each_size(bench: Bench, visit: Visit, meters: Mapping[Size, Meter]) -> None:
    """From the same seed, since the queries for a correction depend on what it corrects."""
    seed = bench.rng.random()
    for size, meter in meters.items():
        bench.rng.seed(seed)
        visit(meter, size)


def _row(
    name: str, timed: dict[str, dict[Size, Stopwatch]], counted: dict[Size, QueryCounter]
) -> Row:
    timed = {game: each for game, each in timed.items() if name in each[USUAL].readings}
    usual, large = (
        {game: median(each[size].readings[name]) for game, each in timed.items()}
        for size in (USUAL, LARGE)
    )
    if name in MOST_FLOORS:
        ratios = {game: usual[game] / median(timed[game][USUAL].floors[name]) for game in timed}
        row = worst(name, ratios, MOST_FLOORS[name], "× the floor")
    else:
        row = worst(name, {game: usual[game] * 1000 for game in timed}, MOST_MS, " ms")
    growth = max(large[game] / usual[game] for game in timed)
    few, many = (max(counted[size].readings[name]) for size in (USUAL, LARGE))
    row = row._replace(growth=f"{growth:.1f}×", queries=f"{few} → {many}")
    if name.startswith(FILES):
        return row._replace(budget="", missed=[])
    over = {"growth": growth > MOST_GROWTH, "queries": many > few}
    return row._replace(missed=[*row.missed, *(what for what in over if over[what])])


def _routes_left_out(measured: set[str]) -> Row:
    """A new route needs a line in at_session.py or at_group.py."""
    covered = {re.sub(r"<\w+:", "<", route) for route in measured} | {ADMIN, *at_group.NOT_SERVED}
    left_out = sorted(set(routes()) - covered)
    return at_most("Routes that were not measured", len(left_out), 0, note=", ".join(left_out))


def _profile(bench: Bench, visits: dict[str, Visit]) -> None:
    profiler = Profiler(bench.profile)
    for visit in visits.values():
        visit(QueryCounter(), USUAL)
        for _pass in range(bench.passes):
            visit(profiler, USUAL)
    for name, profile in profiler.profiles.items():
        print(f"{name}: {len(profiler.readings[name])} requests")
        if profiler.readings[name]:
            stats = pstats.Stats(profile)
            stats.sort_stats("cumulative").print_stats("/mejapop/|/scoring/", 25)
            stats.sort_stats("tottime").print_stats(15)
