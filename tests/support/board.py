"""Drives the board as a scorer does, by the names on its controls, and counts the taps."""

import re

from playwright.sync_api import expect

from tests.support.scorer import NAMES, Scorer


class Table:
    def __init__(self, page):
        self.page = page
        self.taps = 0

    @classmethod
    def start(cls, page, url, names=NAMES, game="malaysia_4p", **fields):
        """Open the board of a new session, as its host. `fields` are set-up's."""
        with Scorer(url.replace("mejapop.test", "127.0.0.1")) as scorer:
            scorer.start(names, game, **fields)
            keys = scorer.http.cookies["mejapop_keys"]
        return cls.open(page, url + scorer.path, keys)

    @classmethod
    def open(cls, page, link, keys=None):
        if keys:
            origin = "/".join(link.split("/")[:3])
            page.context.add_cookies([{"name": "mejapop_keys", "value": keys, "url": origin}])
        page.goto(link)
        return cls(page)

    def second_phone(self, page):
        keys = next(c for c in self.page.context.cookies() if c["name"] == "mejapop_keys")
        return Table.open(page, self.page.url, keys["value"])

    def control(self, name):
        page = self.page
        within = page.locator("dialog[open]").last if page.locator("dialog[open]").count() else page
        roles = [
            within.get_by_role(r, name=name, exact=True) for r in ("radio", "checkbox", "link")
        ]
        found = within.get_by_role("button", name=name, exact=True)
        for role in roles:
            found = found.or_(role)
        return found

    def tap(self, *names):
        for name in names:
            self.control(name).tap()
            self.taps += 1

    def tap_chair(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)} ")).tap()
        self.taps += 1

    def save(self, *names, button="Save"):
        """Tap these, then Save, and wait for the board to show the result."""
        version = self.version()
        self.tap(*names, button)
        expect(self.page.locator("#scores")).not_to_have_attribute("data-version", version)

    def win(self, winner, *names):
        self.tap_chair(winner)
        self.save(*names)

    def pad_row(self, name):
        rows = self.page.get_by_role("group", name="Each player’s points").get_by_role("button")
        return rows.filter(has=self.page.get_by_text(name, exact=True))

    def enter(self, name, keys=""):
        """Tap a player's row on the keypad, then these digits. "±" is the key for the sign."""
        self.pad_row(name).tap()
        self.taps += 1
        self.tap(*("Plus or minus" if key == "±" else key for key in keys))

    def undo(self):
        self.save(button="Undo")

    def version(self):
        return self.page.locator("#scores").get_attribute("data-version")

    def shows_totals(self, totals):
        """The points that the chairs show, by name."""
        for name, total in totals.items():
            figure = f"{total:+,}".replace("-", "−") if total else "0"
            chair = self.page.locator(".chair").filter(has=self.page.get_by_text(name, exact=True))
            # Under the money, where there is a stake.
            points = chair.locator("b, .points").last
            expect(points).to_have_text(re.compile(rf"^{re.escape(figure)}( \w+)?$"))

    def shows_dealer(self, name):
        expect(self.page.locator(".chair.deals strong")).to_have_text(name)
