"""Drives a form with house rules by the words on its controls, and reads what it shows."""

import re
from contextlib import contextmanager
from decimal import Decimal

from playwright.sync_api import expect

from scoring.declarations import declarations
from scoring.rulesets import RULESETS
from tests.support.scorer import NAMES

BOARD = re.compile(r"/s/[\w-]{22}/$")
_LIT = "(input) => input.labels[0].textContent.trim()"


class Form:
    def __init__(self, page, address=None):
        self.page = page
        if address:
            page.goto(address)

    def control(self, role, name, within=None):
        return (within or self.page).get_by_role(role, name=name, exact=True)

    def choose(self, *names):
        for name in names:
            self.control("radio", name).tap()

    def press(self, name):
        self.control("button", name).tap()

    def preset(self, name):
        self.control("group", "Presets").get_by_text(name, exact=True).tap()

    def type(self, name, text):
        self.control("textbox", name).fill(text)

    def seat(self, names=NAMES):
        for number, name in enumerate(names, 1):
            self.type(f"Seat {number}", name)

    def catch_up(self):
        """Wait until the form no longer says that it is loading."""
        expect(self.page.locator("[data-behind]:not([data-behind=''])")).to_have_count(0)

    @contextmanager
    def house_rules(self):
        self.page.get_by_role("button", name=re.compile("^House rules")).tap()
        yield
        self.press("Done")
        self.page.wait_for_function("() => !history.state?.dialogs")

    def set_rule(self, rule, value):
        label = str(rule.about.label)
        if rule.kind == "number":
            self.type(label, str(value))
        elif rule.kind == "switch":
            self.control("switch", label).set_checked(value)
        else:
            answer = str(rule.about.choices[value])
            self.control("radio", answer, self.control("group", label)).tap()

    def switch_language(self, code):
        self.page.locator("[data-opens=languages]").tap()
        self.page.get_by_role("dialog").locator(f"[lang={code}]").tap()
        expect(self.page.locator("html")).to_have_attribute("lang", code)
        self.page.wait_for_load_state()

    def lit(self, group):
        radio = self.control("group", group).get_by_role("radio", checked=True)
        return radio.evaluate(_LIT)

    def start(self):
        """Tap Start, and return the session's file."""
        self.press("Start")
        self.page.wait_for_url(BOARD)
        return self.file()

    def file(self):
        """The session of the board that is open."""
        return self.page.evaluate("async () => (await fetch('export.json')).json()")

    def on_screen(self):
        """What the form shows, in the words of a session file."""
        self.catch_up()
        title = self.lit("Game")
        game = next(game for game in RULESETS.values() if str(game.title) == title)
        seats = self.page.get_by_role("textbox", name=re.compile(r"^Seat \d$")).all()
        dealers = self.page.get_by_role("radio", name="deals first").all()
        shown = {
            "ruleset": game.code,
            "players": [seat.input_value() for seat in seats],
            "dealer": [dealer.is_checked() for dealer in dealers].index(True),
            **self._stake(),
        }
        with self.house_rules():
            return shown | {"rules": self._rules(game)}

    def _stake(self):
        base = self.lit("One point is worth")
        if base == "Points":
            return {"base": "1.00", "currency": ""}
        if base == "Other":
            base = self.control("textbox", "Amount").input_value()
        sign = self.control("textbox", "Currency sign").input_value()
        return {"base": f"{Decimal(base):.2f}", "currency": sign}

    def _rules(self, game):
        rules = {}
        for rule in declarations(game):
            role = {"number": "textbox", "switch": "switch"}.get(rule.kind, "group")
            control = self.control(role, str(rule.about.label))
            if rule.kind != "patterns" and control.count():
                rules[rule.key] = self._value(rule, control)
        return rules

    def _value(self, rule, control):
        if rule.kind == "number":
            return int(control.input_value())
        if rule.kind == "switch":
            return control.is_checked()
        if rule.kind == "choice":
            lit = self.lit(str(rule.about.label))
            return next(value for value, label in rule.about.choices.items() if str(label) == lit)
        shares = [int(box.input_value()) for box in control.get_by_role("textbox").all()]
        return [shares[row : row + 2] for row in range(0, len(shares), 2)]


def terms_of(file):
    """The part of a session's file that set-up decides."""
    keys = ("ruleset", "players", "base", "currency", "rules")
    return {key: file[key] for key in keys} | {"dealer": file["rounds"][0].get("dealer", 0)}


def assert_stored(file, shown):
    stored = terms_of(file)
    stored["rules"] = {key: stored["rules"][key] for key in shown["rules"]}
    assert stored == shown
