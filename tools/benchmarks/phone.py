"""What Chromium fetches on plain HTTP, and how it responds when slowed down."""

import os
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.phones import launch_chromium
from tests.support.table import Table
from tools.benchmarks import club
from tools.benchmarks.report import at_most

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
SLOW_PROCESSOR = {"rate": 4}
WINS = 3
# Longer than the board ignores a second tap for, and than a paint takes to be reported.
PAUSE_MS = 600
READY = "#win [data-ready]"
ANSWERED = "#picker:not([aria-busy])"
BODY_BYTES = "performance.getEntries().reduce((sum, got) => sum + (got.encodedBodySize ?? 0), 0)"


def browser(bench):
    # Playwright keeps an event loop running, which Django mistakes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        phones = {code: _evening(bench, chromium, code) for code in bench.games}

    def worst(measure, figure, most, unit=""):
        code = max(phones, key=lambda code: figure(phones[code]))
        return at_most(measure, figure(phones[code]), most, unit, code)

    def round_trips(measure, tap):
        taps = [each for phone in phones.values() for each in phone.taps[tap]]
        waited = f"{median(each['waited'] for each in taps):.0f} ms"
        return at_most(measure, max(each["trips"] for each in taps), 1, note=waited)

    return [
        worst("First visit to a board", lambda phone: phone.without_headers / 1000, 40, " KB"),
        worst("First visit, with HTTP headers", lambda phone: phone.first_visit / 1000, 40, " KB"),
        worst("Response to a save", lambda phone: phone.largest_save / 1000, 4, " KB"),
        *(
            worst(f"Slow phone: tap {tap}", lambda phone, tap=tap: phone.painted(tap), 100, " ms")
            for tap in ("a chair", "a square", "Save", "a tile's key", "a pattern")
        ),
        round_trips("Slow phone: round trips to the review", "a square"),
        round_trips("Slow phone: round trips to the saved board", "Save"),
    ]


def _evening(bench, chromium, code):
    table = bench.tables[club.USUAL]
    evening = club.new_evening(bench.rng, table, code, club.USUAL.rounds)
    with chromium.new_context(**PHONE) as context:
        phone = Phone(context.new_page())
        phone.visit(f"{bench.site.plain_url}/s/{evening.token}/", f"0.{table.host_key}")
        phone.slow_down()
        for _win in range(WINS):
            phone.win(bench.rng)
        phone.count()
    club.forget(pk=evening.pk)
    return phone


class Phone:
    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.urls, self.fetched, self.taps = {}, [], defaultdict(list)
        self.tools.on("Network.requestWillBeSent", self._began)
        self.tools.on("Network.loadingFinished", self._ended)
        self.tools.send("Network.enable")
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    def _began(self, event):
        self.urls[event["requestId"]] = event["request"]["url"]

    def _ended(self, event):
        self.fetched.append((self.urls[event["requestId"]], event["encodedDataLength"]))

    def visit(self, link, keys):
        Table.open(self.page, link, keys)
        self.page.wait_for_timeout(1000)
        self.first_visit = sum(size for _url, size in self.fetched)
        self.without_headers = self.page.evaluate(BODY_BYTES)

    @property
    def largest_save(self):
        return max(size for url, size in self.fetched if url.endswith("/save"))

    def painted(self, tap):
        return median([each["painted"] for each in self.taps[tap]] or [0])

    def slow_down(self):
        self.tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        self.tools.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)

    def win(self, rng):
        page = self.page
        saved = f'#scores[data-version="{int(Table(page).version()) + 1}"]'
        self._tap("a chair", rng.choice(page.locator(".chair").all()), "#win[open]")
        for nobody in page.locator("#win [data-none]:visible").all():
            nobody.tap()
        self._tap("a square", page.locator("#win [name=cell]:enabled").first, READY)
        self._tap("Save", page.locator("#win [data-saves]"), saved)

    def count(self):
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

    def _tap(self, name, control, goal):
        self.page.evaluate("goal => bench.expect(goal)", goal)
        control.tap()
        # Polling for the goal would take the slowed processor away from the page.
        self.page.wait_for_timeout(PAUSE_MS)
        self.page.wait_for_selector(goal, state="attached")
        self.taps[name].append(self.page.evaluate("bench.result()"))
