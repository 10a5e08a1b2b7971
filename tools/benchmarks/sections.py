"""The parts of a run. Each takes the `Bench` and gives rows for the table."""

import sys
from contextlib import redirect_stdout
from statistics import median
from time import perf_counter

from tools.benchmarks import hands
from tools.benchmarks.pages import sessions, tables
from tools.benchmarks.phone import browser
from tools.benchmarks.report import at_most
from tools.benchmarks.watchers import watchers
from tools.benchmarks.wire import exchange, get

__all__ = ["browser", "counting", "sessions", "start", "tables", "watchers"]

STARTS = 5


def start(bench):
    seconds = median(_to_first_page(bench.site) for _ in range(STARTS))
    return [at_most("`mejapop` to first page", seconds, 2, " s")]


def _to_first_page(site):
    site.stop()
    began = perf_counter()
    exchange(site.start().port, get("/"))[0].checked(200, "/new?game=")
    return perf_counter() - began


def counting(_bench):
    with redirect_stdout(sys.stderr):
        ratio, slowest = hands.zung_jung_ratio(), hands.worst_four_fei_ms()
    return [
        at_most("Count a Zung Jung hand, against `mahjong`", ratio, hands.MOST_RATIO, "×"),
        at_most("Count the worst four-fei hand", slowest, hands.MOST_FEI_MS, " ms"),
    ]
