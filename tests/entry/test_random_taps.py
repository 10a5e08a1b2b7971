"""Taps at random in every game's sheets, with changes of mind, double taps, Back and reloads.

Whatever the route, what is stored is what the screen last showed, and is what the same choices
give when made directly. Controls are known only by what a user sees of them.
"""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.entry.hands import SOUTHS, correcting, tiles
from tests.entry.keypad import EIGHT, figures, rows_of, takes_the_rest
from tests.entry.screens import (
    controls,
    open_last_entry,
    other_phone,
    save_correction,
    sheet_of,
    stored,
)
from tests.support.board import Table
from tests.support.scorer import NAMES

# Each game with all its options on: its players, limit, house rules, and its other sheets.
GAMES = {
    "malaysia_4p": (
        4,
        5,
        {"rules-multiple_winners": "true", "rules-shooter_pays_kong": "true"},
        [["Instant bonus"], ["Draw"]],
    ),
    "malaysia_3p": (3, 10, {"rules-losers_compare": 20, "rules-burst": "above_limit"}, [["Draw"]]),
    "pao_ma": (4, None, {"rules-multiple_winners": "true"}, [["Kong"]]),
    "zung_jung": (4, None, {}, []),
    "hong_kong": (4, 8, {"rules-multiple_winners": "true"}, [["More", "False win"]]),
}
SEEDS = [1]
KEYS = [*"0158", "00", "Same", "Same", "Next", "Next", "Plus or minus", "Delete a digit"]
SQUARE = re.compile(r"(?:(\d+) \w+|win) (?:self-drawn|from (.+))")
# These stand in for a square, so a later tap on one may turn them off, in plain sight.
VALUE_CHIPS = ("Limit hand", "Other")

SHEETS = {"Draw": "draw", "False win": "false_win"}
FLAGS = {
    "Limit hand": "limit_hand",
    "Robbed kong (搶槓)": "robbed_kong",
    "There was a kong": "after_kong",
    "Held from the deal": "dealt",
}
PLAYERS = {
    "Winner": "winner",
    "Bao": "liable",
    "Liable (包自摸, 槓上食糊)": "liable",
    "Same-turn immunity": "responsible",
    "Who discarded it?": "discarder",
    "From one player": "only_from",
    "Who called it?": "player",
}
WHO = {name: index for index, name in enumerate(NAMES)} | {"Nobody": "nobody"}
NUMBERS = {"Fei": "fei", "Losers' hands": "loser_fan"}
INSTANTS = {
    "Kong from a discard": ("kong", "discard"),
    "Added kong": ("kong", "added"),
    "Concealed kong": ("kong", "concealed"),
    "Animal pair": ("bonus", "animal_pair"),
    "Own flowers": ("bonus", "flower_pair"),
    "Four animals": ("bonus", "four_animals"),
    "Four flowers": ("bonus", "four_flowers"),
}


def meaning(shown, opener, value_key):
    """The event that a player would say the screen shows."""
    event = {"type": SHEETS.get(opener, "win")} | ({"winner": WHO[opener]} if opener in WHO else {})
    for _index, _type, _question, legend, name, state in shown:
        what, _for, rest = name.partition(" for ")
        who, _colon, answer = rest.partition(": ")
        if square := SQUARE.fullmatch(name):
            event |= {value_key: int(square[1] or 0), "discarder": WHO.get(square[2])}
        elif name in FLAGS:
            event[FLAGS[name]] = True
        elif legend in PLAYERS:
            event[PLAYERS[legend]] = WHO[name]
        elif what in INSTANTS and who:
            event |= dict(zip(("type", "kind"), INSTANTS[what], strict=True), player=WHO[who])
        elif what in NUMBERS and answer != "0":
            event.setdefault(NUMBERS[what], {})[str(WHO[who])] = int(answer)
        elif what == "Several winners" and answer not in ("", "–"):
            worth = {value_key: int(answer)} if answer.isdigit() else {}
            limit = {"limit_hand": True} if answer == "Limit hand" else {}
            event.setdefault("also", []).append({"winner": WHO[who]} | worth | limit)
        elif name == "Exact value":
            event[value_key] = int(state)
    return {key: value for key, value in event.items() if (key, value) != ("horses", 0)}


def as_paid(event, limit):
    """A limit hand is paid as the limit, whatever value is stored with it."""
    return event | {"value": max(event["value"], limit)} if event.get("limit_hand") else event


class User:
    """Fills in one sheet, and remembers each answer given."""

    def __init__(self, table, rng, opening, *, counted=False):
        self.table, self.page, self.rng, self.opening = table, table.page, rng, opening
        self.values = (
            ["30", "75", "120"] if "Zung Jung" in self.page.content() else ["0", "6", "12"]
        )
        # A count may light another square than the one that was tapped.
        self.counted = counted
        self.said, self.steps = {}, []

    def open(self):
        """A correction's page is open already."""
        for name in self.opening:
            self.table.tap_chair(name) if name in EIGHT else self.table.tap(name)

    def input(self, control):
        return sheet_of(self.page).locator("input").nth(control.index)

    def wander(self, steps):
        self.open()
        for _step in range(steps):
            self.rng.choices([self.tap, self.tap_twice, self.leave], [10, 2, 1])[0]()
            self.finds_nothing_erased()
        for _step in range(60):
            if self.can_save():
                return
            self.tap(self.to_finish())
        pytest.fail(f"No way to save after {self.steps}")

    def can_save(self):
        controls(self.page)
        return sheet_of(self.page).get_by_role("button", name="Save", exact=True).is_enabled()

    def pick(self, shown=None):
        shown = shown or controls(self.page)
        questions = [control.question for control in shown]
        question = self.rng.choice(sorted(set(questions)) + ["cell"] * 2 * ("cell" in questions))
        # Most hands are small, and most players hold no fei.
        answers = [control for control in shown if control.question == question]
        if question != "cell":
            return self.rng.choice(answers[:1] * 2 * ("." in question) + answers)
        return self.rng.choice([one for one in answers if not re.match(r"\d{3}", one.name)])

    def to_finish(self):
        """Something unanswered, or else something that may be why the entry is refused."""
        shown = controls(self.page)
        answered = {control.question for control in shown if control.state}
        unanswered = [c for c in shown if c.type != "checkbox" and c.question not in answered]
        doubtful = [c for c in shown if c.type == "checkbox" and c.state]
        fei = [c for c in shown if c.name.startswith("Fei for")]
        return self.pick(unanswered or doubtful + fei)

    def tap(self, control=None):
        control = control or self.pick()
        if control.type == "text":
            text = self.rng.choice(self.values)
            self.input(control).clear()
            self.input(control).press_sequentially(text)
            return self.steps.append(f"{control.name}={text}")
        self.input(control).tap()
        self.steps.append(control.name)
        return self.note(control, lit=control.type == "radio" or not control.state)

    def tap_twice(self):
        control = self.pick()
        if control.type != "radio":
            return self.tap(control)
        self.input(control).dblclick()
        self.steps.append(f"{control.name} twice")
        return self.note(control, lit=True)

    def note(self, control, *, lit):
        if control.question == "cell" and (self.counted or has_value_chip(controls(self.page))):
            self.said.pop("cell", None)
        elif not (control.question.startswith("answer") or control.name in VALUE_CHIPS):
            self.said[control.question] = (control.name, lit)

    def leave(self):
        """Goes back or reloads, returns to the sheet, and takes up what was left if offered."""
        before = self.answers()
        how = self.rng.choice(["Back", "reload"])
        self.steps.append(how)
        if how == "reload":
            self.page.reload()
        elif self.opening:
            board = self.page.url
            self.page.go_back()
            if self.page.url != board:
                self.page.go_forward()
        else:
            self.page.go_back()
            self.page.go_forward()
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.open()
        controls(self.page)
        if self.table.control("Bring back my choices").is_visible():
            self.table.tap("Bring back my choices")
            assert self.answers() == before, self.steps
        else:
            self.said = {}

    def answers(self):
        shown = controls(self.page)
        return [control[1:] for control in shown if not control.question.startswith("answer")]

    def finds_nothing_erased(self):
        shown = controls(self.page)
        said = self.said | ({"cell": (None, None)} if has_value_chip(shown) else {})
        for control in shown:
            name, lit = said.get(control.question, (None, None))
            kept = name != control.name or control.state == lit
            assert kept, f"{name} changed: {[c.name for c in shown if c.state]} after {self.steps}"

    def enter(self, wanted):
        """Makes these choices directly: each once, from the top of the sheet down."""
        self.open()
        for choice in wanted:
            same = [c for c in controls(self.page) if c[1:5] == choice[1:5]]
            if same and same[0].type == "text":
                self.input(same[0]).fill(choice.state)
            elif same and not same[0].state:
                self.input(same[0]).tap()


def has_value_chip(shown):
    return any(control.state for control in shown if control.name in VALUE_CHIPS)


class KeypadUser(User):
    """Taps keys and rows, and watches that nothing changes but the row that the keys go to."""

    def wander(self, steps):
        self.open()
        for _step in range(steps):
            self.rng.choices([self.press, self.pick_row, self.leave], [10, 3, 1])[0]()
            shown = figures(self.page).values()
            if any(shown):
                assert self.can_save() == (sum(shown) == 0), self.steps
        while not (any(figures(self.page).values()) and self.can_save()):
            self.pick_row()
            self.table.tap(*self.rng.choice([["4"], ["0", "Delete a digit"]]))

    def answers(self):
        controls(self.page)
        return figures(self.page), takes_the_rest(self.page)

    def current(self):
        return self.page.locator(".pad [aria-current=true] [data-name]").inner_text()

    def press(self):
        key, twice = self.rng.choice(KEYS), self.rng.random() < 0.15
        before, taker = self.answers()
        self.table.control(key).click(click_count=1 + twice)
        self.steps.append(f"{key} twice" if twice else key)
        after, new_taker = self.answers()
        changed = {name for name in before if before[name] != after[name]}
        unasked = changed - {taker, new_taker, self.current()}
        assert len(unasked) <= (twice and key == "Same"), self.steps

    def pick_row(self):
        self.rng.choice(rows_of(self.page).all()).tap()
        self.steps.append(self.current())

    def enter(self, wanted):
        """Types every figure in full, the self-filled one too."""
        self.open()
        for name, points in wanted.items():
            self.table.enter(name, str(abs(points)))
            if figures(self.page)[name] != points:
                self.table.tap("Plus or minus")


def play(table, rng, game, opening):
    """Logs an entry at random, then corrects it at random."""
    _players, limit, _rules, _sheets = GAMES[game]
    for is_correction in (False, True):
        if is_correction:
            open_last_entry(table)
        user = User(table, rng, [] if is_correction else opening)
        user.wander(14 if opening[0] in WHO else 4)
        shown = [control for control in controls(table.page) if control.state]
        reviewed = sheet_of(table.page).locator(".effects b").all_inner_texts()
        save_correction(table) if is_correction else table.save()

        event = stored(table)
        showed = meaning(shown, opening[-1], "horses" if game == "pao_ma" else "value")
        paid = {key: value for key, value in as_paid(event, limit).items() if key != "pairs"}
        assert paid == showed, f"Not what the screen showed, after {user.steps}"
        if not is_correction:
            gains = [int(figure.replace("−", "-").replace(",", "")) for figure in reviewed]
            table.shows_totals(dict(zip(NAMES, gains, strict=False)))

        start_over(table)
        winner = next((c.name for c in shown if c.legend == "Winner"), None)
        User(table, rng, [winner] if winner else opening).enter(shown)
        table.save()
        assert stored(table) == event, f"Not what the same choices give, after {user.steps}"
    start_over(table)


def start_over(table):
    with other_phone(table) as scorer:
        while scorer.http.get(f"{scorer.path}export.json").text.count('"type"'):
            scorer.send({"action": "undo"}).raise_for_status()
    table.page.evaluate("sessionStorage.clear()")
    table.page.reload()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_what_is_stored_is_what_was_on_the_screen(site, phone, game, seed):
    players, _limit, rules, other_sheets = GAMES[game]
    rng = random.Random(f"{game} {seed}")
    table = Table.start(phone(), site.url, NAMES[:players], game, **rules)
    for opening in ([rng.choice(NAMES[:players])], *other_sheets):
        play(table, rng, game, opening)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("game", "players", "opening"),
    [
        ("score_pad", 2, ["Ali"]),
        ("score_pad", 6, ["Raj"]),
        ("zung_jung", 4, ["More", "Another payment"]),
    ],
)
def test_the_keypad_stores_the_figures_that_it_showed(site, phone, game, players, opening, seed):
    rng = random.Random(f"{players} {seed}")
    table = Table.start(phone(), site.url, EIGHT[:players], game)
    for is_correction in (False, True):
        if is_correction:
            open_last_entry(table)
        user = KeypadUser(table, rng, [] if is_correction else opening)
        user.wander(16)
        shown = figures(table.page)
        save_correction(table) if is_correction else table.save()
        table.shows_totals(shown)
    event = stored(table)
    start_over(table)
    KeypadUser(table, rng, opening).enter(shown)
    table.save()
    assert stored(table) == event, f"Not what the same figures give, after {user.steps}"


@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_are_stored_only_if_shown_and_only_with_their_own_value(site, phone, seed):
    table = correcting(phone(), site, SOUTHS, 7)
    user = User(table, random.Random(seed), [], counted=True)
    user.wander(14)
    for goes_back in (False, True):
        if goes_back and table.control("Back to the count").is_visible():
            table.tap("Back to the count")
        shown = [control for control in controls(table.page) if control.state]
        has_tiles = tiles(table).count() > 0
        showed = meaning(shown, "", "value")
        # Only South has the seat wind and the flower.
        faan = 4 + 2 * (showed["winner"] == 1) + (showed["discarder"] is None)
        assert has_tiles == (showed["value"] == faan and "limit_hand" not in showed), user.steps
    save_correction(table)
    event = stored(table)
    assert ({key: event[key] for key in showed}, "hand" in event) == (showed, has_tiles), user.steps
