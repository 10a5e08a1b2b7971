"""The largest requests that are allowed, and what they cost the other tables."""

import re
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from threading import Event
from typing import Any

from tests.support import large_files
from tests.support.pages import payments
from tests.support.scorer import Scorer
from tests.support.sites import Site
from tools.benchmarks.bench import Bench
from tools.benchmarks.memory import peak_megabytes, peak_of_family
from tools.benchmarks.report import Row, at_most

SESSIONS = 5000
# Shorter than an evening, to keep the run short. Standings do not read rounds.
ROUNDS = 8
# Close to three of the import's limits at once: sessions, rounds and events, and bytes.
LARGEST_IMPORT = {"sessions": 2000, "rounds": 38}
COLD_STARTS = 3
PAUSE_SECONDS = 0.05
PATIENCE_SECONDS = 600


class Group:
    """Its host's phone."""

    def __init__(self, site: Site) -> None:
        self.http = Scorer(site.url, timeout=PATIENCE_SECONDS).http
        self.path = ""

    def load(self, site: Site, file: bytes) -> "Group":
        (site.folder / "load.json").write_bytes(file)
        link = site.run("load", "load.json", "--new", timeout=PATIENCE_SECONDS).stdout.split()[-1]
        self.http.post("/join", data={"code": link})
        self.path = re.findall(r"/t/[\w-]+/", self.http.get("/").text)[0]
        return self

    def send(self, file: bytes) -> "Group":
        reply = self.http.post("/import", files={"file": file})
        self.path = reply.headers["Location"]
        while self.path.startswith("/import"):
            time.sleep(1)
            reply = self.http.get(self.path)
            assert reply.status_code in (200, 302), reply.text
            self.path = reply.headers.get("Location", self.path)
        return self

    def get(self, page: str, status: int = 200) -> bytes:
        reply = self.http.get(page if page.startswith("/") else self.path + page)
        assert reply.status_code == status, reply.text
        return bytes(reply.content)

    def post(self, page: str, **fields: object) -> None:
        reply = self.http.post(self.path + page, data=fields)
        assert reply.status_code == 302, reply.text

    def tick(self) -> float:
        """Returns the seconds that the tick took, apart from its page."""
        due = payments(self.get("settle/").decode())[0].fields
        return _seconds(partial(self.post, "tick", **due))


def measure(bench: Bench) -> list[Row]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=bench.site.folder.parent))
        site = Site(Path(folder))
        stack.callback(site.kill)
        site.start()
        large, rows = _growth(site)
        rows += _cold_standings(site, large)
        rows += _refusals(site)
        return rows + _at_once(site, large) + _awkward_balances(site)


def _growth(site: Site) -> tuple[Group, list[Row]]:
    figures = []
    for sessions in (SESSIONS // 10, SESSIONS):
        group, file = Group(site), large_files.regular_group(sessions, ROUNDS)
        figures.append(
            {
                "`mejapop load`": _seconds(partial(group.load, site, file)),
                "the database's size": _database_pages(site),
                "the JSON export's size": len(group.get("export.json")),
                "the JSON export": _seconds(partial(group.get, "export.json")),
                "standings": min(_seconds(partial(group.get, "statistics/")) for _ in range(3)),
            }
        )
    small, large = figures
    # The second group is in the same database as the first.
    large["the database's size"] -= small["the database's size"]
    name = f"From {SESSIONS // 10:,} to {SESSIONS:,} sessions, growth of"
    # Eleven leaves room for the clock's noise, and for longer ids.
    return group, [at_most(f"{name} {what}", large[what] / small[what], 11, "×") for what in small]


def _database_pages(site: Site) -> int:
    """The file's own size leaves out what is still in the write-ahead log."""
    with closing(sqlite3.connect(site.data_dir / "mejapop.sqlite3")) as database:
        return int(database.execute("PRAGMA page_count").fetchone()[0])


def _cold_standings(site: Site, large: Group) -> list[Row]:
    def first_view() -> float:
        site.restart()
        return _seconds(partial(large.get, "statistics/"))

    took = 1000 * median(first_view() for _ in range(COLD_STARTS))
    return [at_most(f"Standings of {SESSIONS:,} sessions, on a cold server", took, 300, " ms")]


def _refusals(site: Site) -> list[Row]:
    phone, file = Group(site), large_files.many_keys(1_700_000)
    began = time.perf_counter()
    assert phone.http.post("/import", files={"file": file}).status_code == 422
    keys = 1000 * (time.perf_counter() - began)
    wide = phone.send(large_files.strangers(750))
    cells = 1000 * _seconds(partial(wide.get, "export.csv", 422))
    return [
        at_most("Refuse an import of 1.7 million keys", keys, 500, " ms"),
        at_most("Refuse a CSV of 750 sessions, each with 16 new names", cells, 250, " ms"),
    ]


def _at_once(site: Site, large: Group) -> list[Row]:
    largest, longest = large_files.regular_group(**LARGEST_IMPORT), large_files.longest_session()
    site.restart()
    idle, done = peak_megabytes(site.pid), Event()

    def until_done(page: str) -> None:
        while not done.is_set():
            large.get(page)

    with _other_table(site) as waits, ThreadPoolExecutor(9) as phones:
        views = [phones.submit(until_done, page) for page in ("statistics/",) * 2 + ("settle/",)]
        exports = [phones.submit(large.get, f"export.{kind}") for kind in ("json", "csv")]
        work: list[Future[Any]] = [
            phones.submit(_use_longest_session, Group(site), longest),
            phones.submit(lambda: Group(site).send(largest).post("erase/", confirm="yes")),
            phones.submit(Group(site).send, large_files.strangers(1000) + b" " * 19_000_000),
            *exports,
            phones.submit(_manage, large, exports),
        ]
        try:
            for each in work:
                each.result()
        finally:
            done.set()
        for each in views:
            each.result()
    assert "Traceback" not in site.log, site.log
    rows = [at_most("Heavy work: most memory added", peak_of_family(site.pid) - idle, 150, " MB")]
    for what, times in waits.items():
        name, count = f"Heavy work: {what} at another table", f"of {len(times)}"
        rows += [
            at_most(
                f"{name}, 95th percentile", 1000 * quantiles(times, n=20)[-1], 250, " ms", count
            ),
            at_most(f"{name}, at worst", 1000 * max(times), 500, " ms"),
        ]
    return rows


def _use_longest_session(group: Group, file: bytes) -> None:
    board = re.findall(r"/s/[\w-]{22}/", group.send(file).get("").decode())[0]
    for page in ("", "rounds/", "summary/", "image.png", "export.json", "export.csv"):
        group.get(board + page)


def _manage(group: Group, exports: list[Future[bytes]]) -> None:
    first, second = re.findall(r"players/\d+/", group.get("players/").decode())[:2]
    group.get("")
    group.tick()
    group.post("manage/", name="Saturday kakis")
    wait(exports)  # Renaming a player would break them off.
    group.post(first, name="Ah Seng")
    merging = {"merge": "", "into": second.split("/")[1]}
    assert group.http.post(group.path + first, data=merging).status_code == 422
    group.post("share/replace/", link="scoring")


@contextmanager
def _other_table(site: Site) -> Iterator[dict[str, list[float]]]:
    """Gives the seconds that each of its requests takes, for as long as it is open."""
    waits: dict[str, list[float]] = {"a save": [], "a board": [], "/health": []}
    done = Event()

    def play(scorer: Scorer) -> None:
        while not done.wait(PAUSE_SECONDS):
            if scorer.version >= 32:
                scorer.start()
            waits["a save"].append(_seconds(partial(scorer.win, 0, 1, 3)))
            waits["a board"].append(_seconds(scorer.totals))
            waits["/health"].append(_seconds(lambda: scorer.http.get("/health").raise_for_status()))

    with Scorer(site.url) as scorer, ThreadPoolExecutor(1) as phone:
        playing = phone.submit(play, scorer.start())
        try:
            yield waits
        finally:
            done.set()
        playing.result()


def _awkward_balances(site: Site) -> list[Row]:
    group = Group(site).send(large_files.awkward_balances())
    page = median(_seconds(partial(group.get, "settle/")) for _ in range(5))
    return [
        at_most("Settle up 18 awkward balances", 1000 * page, 50, " ms"),
        at_most("Tick a payment of 18 awkward balances", 1000 * group.tick(), 50, " ms"),
    ]


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
