"""Every page and action, at both sizes, against the floor."""

import pstats
from functools import partial
from statistics import median

from tools.benchmarks import at_session, club
from tools.benchmarks.at_table import use_table
from tools.benchmarks.club import LARGE, USUAL
from tools.benchmarks.meters import FLOOR, REPEAT, Profiler, QueryCounter, Stopwatch
from tools.benchmarks.report import Row, verdict

MOST_FLOORS = {
    at_session.BOARD: 1.3,
    at_session.CHANGED_BOARD: 1.3,
    at_session.SAVE: 2.6,
    at_session.IMAGE: 40,
    at_session.PREVIEW: 40,
}
OTHER_FLOORS = 15
FLAT = (at_session.BOARD, at_session.CHANGED_BOARD, at_session.SAVE, at_session.REVIEW)
FLAT_GROWTH = 1.5
LARGE_TABLE_PASSES = 3


def sessions(bench):
    def use(code, meter, size):
        table = bench.tables[size]
        evening = club.new_evening(bench.rng, table, code, size.rounds)
        at_session.use_session(meter, bench.rng, table, evening)

    uses = [partial(use, code) for code in bench.games]
    return _measure(bench, uses, bench.passes, LARGE.rounds // USUAL.rounds)


def tables(bench):
    def use(meter, size):
        use_table(meter, bench.rng, bench.tables[size])

    return _measure(bench, [use], LARGE_TABLE_PASSES, LARGE.sessions // USUAL.sessions)


def _measure(bench, uses, large_passes, scale):
    if bench.profile:
        return _profile(bench, uses)
    timed = [_timed(bench, use, large_passes) for use in uses]
    queries = {size: QueryCounter() for size in (USUAL, LARGE)}
    for use in uses:
        for size, counter in queries.items():
            use(counter, size)
    names = dict.fromkeys(name for usual, _large in timed for name in usual if name != FLOOR)
    judged = sorted(names, key=lambda name: name not in FLAT)
    floors = " / ".join(f"{usual[FLOOR] * 1000:.2f}" for usual, _large in timed)
    rows = [_row(name, timed, queries, scale) for name in judged if not name.endswith(REPEAT)]
    return [Row(FLOOR, f"{floors} ms"), *rows]


def _timed(bench, use, large_passes):
    """The median seconds for each name, at each size. The sizes take turns, after a warm-up."""
    warm_up, usual, large = (Stopwatch(bench.site, bench.floor) for _ in range(3))
    use(warm_up, USUAL)
    for done in range(bench.passes):
        use(usual, USUAL)
        if done < large_passes:
            use(large, LARGE)
    return [{name: median(all_) for name, all_ in each.readings.items()} for each in (usual, large)]


def _row(name, timed, queries, scale):
    floors = _in_floors(name, timed)
    growth = max(large[name] / usual[name] for usual, large in timed if name in usual)
    few, many = (max(counter.readings[name]) for counter in queries.values())
    most, most_growth = MOST_FLOORS.get(name, OTHER_FLOORS), FLAT_GROWTH if name in FLAT else scale
    repeat = max(filter(None, _in_floors(name + REPEAT, timed)), default=None)
    return Row(
        name,
        " / ".join(map(_shown, floors)) + "×",
        f"{_shown(repeat)}×" if repeat else "",
        f"{_shown(growth)}×",
        f"{few} → {many}",
        f"≤ {most}×; large ≤ {most_growth}×",
        verdict(
            time=max(filter(None, floors)) <= most,
            growth=growth <= most_growth,
            queries=many <= few,
        ),
    )


def _in_floors(name, timed):
    return [usual[name] / usual[FLOOR] if name in usual else None for usual, _large in timed]


def _shown(ratio):
    return "–" if ratio is None else f"{ratio:.{2 if ratio < 3 else 1 if ratio < 100 else 0}f}"


def _profile(bench, uses):
    profiler = Profiler(bench.profile)
    for use in uses:
        use(QueryCounter(), USUAL)
        for _pass in range(bench.passes):
            use(profiler, LARGE if bench.large else USUAL)
    for name, profile in profiler.profiles.items():
        print(f"{name}: {len(profiler.readings[name])} requests in this section")
        if profiler.readings[name]:
            stats = pstats.Stats(profile)
            stats.sort_stats("cumulative").print_stats("/mejapop/|/scoring/", 25)
            stats.sort_stats("tottime").print_stats(15)
    return []
