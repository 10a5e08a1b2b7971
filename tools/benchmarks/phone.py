"""What Chromium fetches on plain HTTP, and how it responds when slowed down."""

from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Locator, Page, ViewportSize, sync_playwright

from tests.support.board import Table
from tests.support.phones import launch_chromium
from tools.benchmarks import club
from tools.benchmarks.bench import USUAL, Bench
from tools.benchmarks.report import Row, worst

SCREEN = ViewportSize(width=390, height=664)
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
SLOW_PROCESSOR = {"rate": 4}
WINS = 5
# Longer than the board ignores a second tap for, and than a paint takes to be reported.
PAUSE_MS = 600
READY = "dialog[open] [data-ready]"
ANSWERED = "#picker:not([aria-busy])"
TAPS = ("a chair", "a square", "a keypad's key", "Save", "a tile's key", "a pattern")


def measure(bench: Bench) -> list[Row]:
    sessions = {
        code: club.entered_session(bench.rng, bench.groups[USUAL], code) for code in bench.games
    }
    key = bench.groups[USUAL].host_key
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        phones = {
            code: _play(bench.rng, chromium, f"{bench.site.plain_url}/s/{session.token}/", key)
            for code, session in sessions.items()
        }
    club.forget(pk__in=[session.pk for session in sessions.values()])
    weights = {code: phone.first_visit / 1000 for code, phone in phones.items()}
    rows = [worst("First visit to a board, with headers", weights, 45, " KB")]
    for tap in TAPS:
        waits = {code: median(p.taps[tap]) for code, p in phones.items() if p.taps[tap]}
        rows += [worst(f"Slow phone: tap {tap}", waits, 100, " ms")] if waits else []
    return rows


def _play(rng: Random, chromium: Browser, link: str, key: str) -> "Phone":
    with chromium.new_context(viewport=SCREEN, has_touch=True, is_mobile=True) as context:
        phone = Phone(context.new_page())
        phone.visit(link, f"0.{key}")
        phone.slow_down()
        has_wins = phone.page.locator("#win").count()
        for _win in range(WINS):
            phone.win(rng, "win" if has_wins else "pad")
        if has_wins:
            phone.count()
    return phone


class Phone:
    def __init__(self, page: Page) -> None:
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.received = self.first_visit = 0
        # Milliseconds from each touch to the next paint.
        self.taps: dict[str, list[float]] = defaultdict(list)
        self.tools.on("Network.loadingFinished", self._ended)
        self.tools.send("Network.enable")
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    def _ended(self, event: dict[str, Any]) -> None:
        self.received += event["encodedDataLength"]

    def visit(self, link: str, keys: str) -> None:
        Table.open(self.page, link, keys)
        self.page.wait_for_timeout(1000)
        self.first_visit = self.received

    def slow_down(self) -> None:
        self.tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        self.tools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)

    def win(self, rng: Random, sheet: str) -> None:
        page = self.page
        saved = f'#scores[data-version="{int(Table(page).version()) + 1}"]'
        self._tap("a chair", rng.choice(page.locator(".chair").all()), f"#{sheet}[open]")
        for nobody in page.locator("#win [data-none]:visible").all():
            nobody.tap()
        if sheet == "win":
            self._tap("a square", page.locator("#win [name=cell]:enabled").first, READY)
        else:
            for key in ("8", "same", "same"):
                self._tap("a keypad's key", page.locator(f".keypad [value='{key}']"), READY)
        self._tap("Save", page.locator(f"#{sheet} [data-saves]"), saved)

    def count(self) -> None:
        """A key is drawn in the hand, and a pattern lit, before the server has answered."""
        page = self.page
        page.locator(".chair").first.tap()
        page.locator("#win [data-picker]").first.tap()
        page.wait_for_selector("#picker .picker-body")
        tabs = page.locator("#picker [value^='kind:']").count()
        if tabs:
            self._tap("a tab", page.locator("[value='kind:tiles']"), "#keys")
        for tile in ("1p", "4p", "7z", "7p"):
            self._tap("a tile's key", page.locator(f"[value='add:{tile}']"), ANSWERED)
        if tabs:
            self._tap("a tab", page.locator("[value='kind:patterns']"), "#catalogue")
            for _pattern in range(3):
                unpicked = page.locator("#catalogue [aria-pressed=false]:enabled").first
                self._tap("a pattern", unpicked, ANSWERED)

    def _tap(self, name: str, control: Locator, goal: str) -> None:
        self.page.evaluate("bench.begin()")
        control.tap()
        # Polling for the goal would take the slowed processor away from the page.
        self.page.wait_for_timeout(PAUSE_MS)
        self.page.wait_for_selector(goal, state="attached")
        self.taps[name].append(self.page.evaluate("bench.painted()"))
