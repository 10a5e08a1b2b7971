"""Measures the real server against the speed budget, and exits with 1 on a miss."""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

import django

from scoring.rulesets import RULESETS
from tests.support.sites import Site
from tools.benchmarks.bench import Bench
from tools.benchmarks.report import Row, table

HERE = Path(__file__).parent
# Beside the checkout, since /tmp is often in memory, where a durable save would cost nothing.
SCRATCH = HERE.parents[1] / ".cache"
# Each is a module of this package, with a function `measure(bench)` that returns its rows.
SECTIONS = ("pages", "phone", "watchers", "heavy")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tools.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--games", nargs="+", choices=RULESETS, default=list(RULESETS))
    parser.add_argument("--passes", type=int, default=3, help="sessions of each game and size")
    parser.add_argument("--profile", nargs="+", metavar="ROW", help="profile these pages instead")
    return parser.parse_args()


def _server(stack: ExitStack, **options: Any) -> Site:
    site = Site(stack.enter_context(tempfile.TemporaryDirectory(dir=SCRATCH)), **options)
    stack.callback(site.kill)
    site.start()
    return site


def _measure(section: str, bench: Bench) -> list[Row]:
    began = time.monotonic()
    rows: list[Row] = import_module(f"{__package__}.{section}").measure(bench)
    print(f"{section}: {time.monotonic() - began:.0f} s", file=sys.stderr)
    return rows


def main() -> int:
    options = _options()
    for name in [name for name in os.environ if name.startswith("MEJAPOP_")]:
        del os.environ[name]
    SCRATCH.mkdir(exist_ok=True)
    with ExitStack() as stack:
        site = _server(stack)
        floor = _server(stack, command=(sys.executable, "-P", HERE / "floor.py"))
        # This process generates play straight into the server's database.
        os.environ.update(site.env, DJANGO_SETTINGS_MODULE="mejapop.settings")
        django.setup()
        bench = Bench(site, floor, options.games, options.passes, options.profile or [])
        sections = ["pages"] if bench.profile else options.only
        rows = [row for section in sections for row in _measure(section, bench)]
    if rows:
        print(table(rows))
    if missed := [row.measure for row in rows if row.missed]:
        print(f"\nMissed: {'; '.join(missed)}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
