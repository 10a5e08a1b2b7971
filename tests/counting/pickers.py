"""Uses a picker as a person does: it taps only what is on the screen, over HTTP or in a browser."""

import json
import re
from html.parser import HTMLParser
from typing import NamedTuple

from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

HTMX = {"HX-Request": "true"}


class Button(NamedTuple):
    pressed: bool
    enabled: bool
    tiles: list


class Screen(HTMLParser):
    """What a picker's form shows. `buttons` are by the tap that each makes."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.buttons, self.pane, self.use, self.form = [], {}, "", None, {}
        self._texts, self._button, self._select = [], None, None
        self.feed(re.sub(r"(?s)<svg xmlns.*?</svg>|<dialog.*?</dialog>", "", html))
        self.words = " ".join(" ".join(self._texts).split())

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if has.get("id") == "picker":
            self.form = has
        elif tag == "input" and "name" in has:
            self.fields.append((has["name"], has["value"]))
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and "selected" in has:
            self.fields.append((self._select, has["value"]))
        elif "data-tap" in has:
            self._button = Button(has.get("aria-pressed") == "true", "disabled" not in has, [])
            self.buttons[has["value"]] = self._button
        elif tag == "use" and self._button:
            self._button.tiles.append(has["href"].partition("#t")[2])
        elif has.get("class") == "asking":
            self.pane = has["id"].removeprefix("pane-")
        elif has.get("data-use") and "disabled" not in has:
            self.use = json.loads(has["data-use"])

    def handle_endtag(self, tag):
        self._button = None if tag == "button" else self._button

    def handle_data(self, data):
        self._texts.append(data)

    @property
    def tiles(self):
        """The hand's tiles, by the tap that selects each."""
        return {tap: key.tiles[0] for tap, key in self.buttons.items() if tap.startswith("select")}

    def sets(self, mark):
        """The sets that a "claim" or "unclaim" tap is offered for, as (tap, sorted tiles)."""
        taps = [tap for tap in self.buttons if tap.startswith(f"{mark}:")]
        places = [tap.split(":")[-1].split(".") for tap in taps]
        held = [sorted(self.tiles[f"select:{place}"] for place in each) for each in places]
        return list(zip(taps, held, strict=True))

    def pressed(self, name):
        lit = [tap.split(":") for tap, button in self.buttons.items() if button.pressed]
        return [tap[1] for tap in lit if tap[0] == name]


class Thumb:
    """`screen` is what is showing, and `taps` how many it took."""

    taps = 0

    def tap(self, *taps):
        for tap in taps:
            button = self.screen.buttons.get(tap)
            assert button, f"There is no {tap} on: {self.screen.words}"
            assert button.enabled, f"{tap} is greyed out on: {self.screen.words}"
            self.taps += 1
            self.send(tap)
        return self

    def type(self, text):
        self.tap("pane:more", "pane:typing")
        self.send_text(text)
        return self


class HttpPicker(Thumb):
    def __init__(self, address, **query):
        self.response = Client().get(address, query or None, headers=HTMX)
        self.screen = Screen(self.response.text)

    @classmethod
    def at(cls, session, kind="tiles", **query):
        """For the second player, who sits South in the first round."""
        return cls(reverse("picker", args=[session.token, kind]), **{"winner": 1, **query})

    def send(self, *taps):
        fields = [*self.screen.fields, *(("tap", tap) for tap in taps)]
        self.response = Client().get(self.screen.form["hx-get"], query_params=fields, headers=HTMX)
        self.screen = Screen(self.response.text)
        return self

    def send_text(self, text):
        self.send(f"type:{text}")


class BrowserPicker(Thumb):
    def __init__(self, page):
        self.page, self.form = page, page.locator("form.picker")
        expect(self.form.locator(".picker-body")).to_be_visible()
        self.wait()

    def button(self, tap):
        return self.form.locator(f'button[value="{tap}"]').first

    def wait(self):
        self.page.wait_for_selector("form.picker:not([aria-busy])")
        self.screen = Screen(self.form.evaluate("form => form.outerHTML"))

    def send(self, tap):
        self.button(tap).tap()
        self.wait()

    def send_text(self, text):
        self.form.get_by_role("textbox", name="Type the tiles").fill(text)
        self.page.keyboard.press("Enter")
        self.wait()

    def use(self):
        self.taps += 1
        self.form.get_by_role("button", name=re.compile("^Use ")).tap()
