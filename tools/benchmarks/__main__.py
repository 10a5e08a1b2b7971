"""Times the real server and prints a table: see docs/speed.md."""

import argparse
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from random import Random

import django

from scoring.rulesets import RULESETS
from tests.support.sites import Site
from tools.benchmarks.report import table

HERE = Path(__file__).parent
# Beside the checkout, since /tmp is often in memory, where a durable save would cost nothing.
SCRATCH = HERE.parents[1] / ".cache"
SECTIONS = ("sessions", "tables", "browser", "watchers", "start", "counting")


class Bench(argparse.Namespace):
    """The command line's options, with the two servers and their data."""

    rng = Random(1)

    @cached_property
    def tables(self):
        from tools.benchmarks.club import fill

        return fill(self.rng)


def _options():
    parser = argparse.ArgumentParser("python -m tools.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--games", nargs="+", choices=RULESETS, default=list(RULESETS))
    parser.add_argument("--passes", type=int, default=5, help="sessions of each game and size")
    parser.add_argument("--profile", nargs="+", metavar="ROW", help="profile these pages instead")
    parser.add_argument("--large", action="store_true", help="profile them at the large size")
    return parser.parse_args(namespace=Bench())


def _server(stack, **options):
    site = Site(stack.enter_context(tempfile.TemporaryDirectory(dir=SCRATCH)), **options)
    stack.callback(site.kill)
    return site.start()


def _rows(bench):
    from tools.benchmarks import sections

    for name in bench.only:
        began = time.monotonic()
        yield from getattr(sections, name)(bench)
        print(f"{name}: {time.monotonic() - began:.0f} s", file=sys.stderr)


def main():
    bench = _options()
    for name in [name for name in os.environ if name.startswith("MEJAPOP_")]:
        del os.environ[name]
    SCRATCH.mkdir(exist_ok=True)
    with ExitStack() as stack:
        bench.site = _server(stack)
        bench.floor = _server(stack, command=(sys.executable, "-P", HERE / "floor.py"))
        # This process generates play straight into the server's database.
        os.environ.update(bench.site.env, DJANGO_SETTINGS_MODULE="mejapop.settings")
        django.setup()
        rows = list(_rows(bench))
    if rows:
        print(f"Games, in order: {' / '.join(bench.games)}\n\n{table(rows)}")


if __name__ == "__main__":
    main()
