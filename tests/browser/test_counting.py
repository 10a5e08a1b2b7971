"""The pickers in a real browser, from the win sheet and on the calculator."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.scorer import NAMES

TILES = "Count from tiles"
# Three chows, a pung of red dragons and a pair. The pair needs no tap to choose its shape.
USUAL_HAND = ("1 of dots", "4 of dots", "7 of dots", "Red dragon", "2 of dots")


class Picker:
    """Taps the open picker's controls by name, and counts the taps."""

    def __init__(self, page):
        self.page, self.root, self.taps = page, page.locator("hand-picker"), 0
        self.answer = self.root.get_by_role("status")

    def control(self, name, within=None):
        within = within or self.root.locator(".pad, .bar, .sources")
        button, radio, box = (
            within.get_by_role(role, name=name, exact=True)
            for role in ("button", "radio", "checkbox")
        )
        return button.or_(radio).or_(box)

    def tap(self, *names, within=None):
        for name in names:
            self.control(name, within).first.tap()
            self.taps += 1

    def group(self, name):
        return self.root.get_by_role("group", name=name, exact=True)

    def win_on(self, tile):
        self.tap(tile, within=self.group("The hand"))

    def claim(self, *sets):
        self.tap(*sets, within=self.group("Sets claimed before the win"))

    def bonus(self, *tiles):
        self.tap(*tiles, within=self.group("Bonus tiles"))

    def pattern(self, name):
        return self.root.get_by_role("button", name=re.compile(f"^{name} \\W*[^ -~]")).first

    def pick(self, *names):
        for name in names:
            self.pattern(name).tap()

    def holds(self, count):
        expect(self.root.locator(".held .tile")).to_have_count(count)


def opened(page, site, game, chip=TILES, winner="Mei Ling"):
    """Mei Ling sits South."""
    table = Table.start(page, site.url, NAMES[: 3 if game == "malaysia_3p" else 4], game)
    table.tap_chair(winner)
    table.tap(chip)
    return table, Picker(page)


def usual_hand(picker, *bonus):
    picker.tap(*USUAL_HAND)
    picker.win_on("4 of dots")
    picker.claim("Red dragon Red dragon Red dragon")
    picker.bonus(*bonus)
    picker.tap("From Raj")


def serious_faults(page, part):
    found = Axe().run(page, part).response["violations"]
    return [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def calculator(page, site, query=""):
    page.goto(f"{site.url}/count/{query}")
    return Picker(page)


@pytest.mark.parametrize(
    ("game", "bonus", "worth", "gain"),
    [
        # Half colour 2 and the dragon 1: 8 from the discarder and 4 from each other.
        ("malaysia_4p", ["None"], "3 tai", 16),
        # Half colour 3, the dragon 1 and no flowers 1: the shooter pays 48 + 24 + 24.
        ("hong_kong", ["None"], "5 faan", 96),
        # Mixed One-Suit 40, Nine-Tile Straight 40 and Value Honor 10, three times over.
        ("zung_jung", [], "90 points", 270),
    ],
)
def test_a_usual_hand_is_logged_from_its_tiles_in_ten_taps(site, phone, game, bonus, worth, gain):
    table, picker = opened(phone(), site, game)
    usual_hand(picker, *bonus)
    picker.tap(f"Use {worth}")
    assert picker.taps == 9 + len(bonus)
    table.save()
    table.shows_totals({"Mei Ling": gain})
    table.page.goto(table.page.url + "rounds/")
    expect(table.page.locator(".counted .tile")).to_have_count(14)


def test_a_three_player_hand_is_logged_with_a_fei_in_a_claimed_set(site, phone):
    table, picker = opened(phone(), site, "malaysia_3p")
    picker.tap(
        "Fei", "Red dragon", "Red dragon", "1 of dots", "4 of dots", "7 of dots", "2 of dots"
    )
    picker.win_on("4 of dots")
    picker.claim("Fei Red dragon Red dragon")
    picker.bonus("Cat", "Face 1", "Flower 2")
    picker.tap("Self-draw", "Use 5 fan")
    for name in ("Ali", "Raj"):
        table.page.locator(f"#win-form [name='fei.{NAMES.index(name)}'][value='0']").check()
    table.save()
    # Each loser pays 2 × 5 × 20 for the hand and 50 for the fei.
    table.shows_totals({"Mei Ling": 500, "Ali": -250})


def test_a_win_is_logged_from_zung_jung_patterns(site, phone):
    table, picker = opened(phone(), site, "zung_jung", "Pick patterns")
    picker.tap("From Raj")
    expect(picker.answer).to_contain_text("Chicken hand")
    picker.pick("Pure One-Suit", "Mixed One-Suit", "Value Honor", "Value Honor")
    expect(picker.pattern("Pure One-Suit")).to_have_attribute("aria-pressed", "false")
    expect(picker.pattern("All Sequences")).to_be_disabled()
    picker.tap("Use 60 points")
    table.save()
    table.shows_totals({"Mei Ling": 180, "Raj": -130, "Ali": -25})


def test_a_pattern_brings_those_that_it_implies(site, phone):
    picker = calculator(phone(), site, "?game=zung_jung&kind=patterns&source=self")
    picker.pick("Big Three Dragons")
    expect(picker.answer).to_contain_text("160 points")
    picker.pick("Big Three Dragons")
    expect(picker.answer).to_contain_text("Chicken hand")


def test_a_win_is_logged_from_the_horses_drawn(site, phone):
    table, picker = opened(phone(), site, "pao_ma", "Tap the horses")
    picker.tap("2 of dots", "5 of bamboo", "Red dragon", "East wind", "Use 2 horses")
    table.save()
    table.shows_totals({"Mei Ling": 90, "Raj": -30})


def test_a_count_reopens_as_it_was_left(site, phone):
    table, picker = opened(phone(), site, "malaysia_4p")
    usual_hand(picker, "None")
    picker.tap("Use 3 tai")
    table.tap(TILES)
    picker.holds(14)
    picker.bonus("Cat")
    expect(picker.control("Use 4 tai")).to_be_enabled()


def test_there_is_no_value_until_every_question_is_answered(site, phone):
    _table, picker = opened(phone(), site, "malaysia_4p")
    picker.tap(*USUAL_HAND, "Self-draw")
    for asked, answer in (
        ("winning tile", lambda: picker.win_on("4 of dots")),
        ("claimed", lambda: picker.claim("None")),
        ("bonus tiles", lambda: picker.bonus("None")),
    ):
        expect(picker.answer).to_contain_text(asked)
        expect(picker.control("No value yet")).to_be_disabled()
        answer()
    expect(picker.control("Use 4 tai")).to_be_enabled()


def test_a_fifth_copy_cannot_be_picked(site, phone):
    picker = calculator(phone(), site)
    picker.tap("Kong", "3 of dots", "Chow")
    for key in ("1 of dots", "2 of dots", "3 of dots"):
        expect(picker.control(key)).to_be_disabled()
    picker.tap("Take back the last")
    expect(picker.control("3 of dots")).to_be_enabled()


def test_a_waiting_hand_is_finished_by_tapping_its_wait(site, phone):
    picker = calculator(phone(), site, "?game=zung_jung&hand=123456789p1122z&source=self")
    picker.tap("East wind 95 points", within=picker.answer)
    picker.holds(14)
    expect(picker.answer).to_contain_text("+285")


def test_taps_show_without_a_signal_and_are_counted_when_it_returns(site, phone):
    table, picker = opened(phone(), site, "zung_jung")
    picker.tap("1 of dots", "Take back the last")
    table.page.context.set_offline(True)
    usual_hand(picker)
    picker.holds(14)
    expect(picker.root.get_by_role("alert")).to_contain_text("needs a signal")
    expect(picker.control("No value yet")).to_be_disabled()
    table.page.context.set_offline(False)
    expect(picker.control("Use 90 points")).to_be_enabled()


def test_a_late_reply_is_dropped(site, phone):
    page, held = phone(service_workers="block"), []

    def hold(route):
        held.append(route)

    _table, picker = opened(page, site, "pao_ma", "Tap the horses")
    picker.tap("2 of dots")
    expect(picker.control("Use 1 horse")).to_be_enabled()
    page.route("**/answer?*", hold, times=1)
    picker.tap("6 of dots")
    expect(picker.control("Use 1 horse")).to_be_disabled()
    picker.tap("South wind")
    expect(picker.control("Use 3 horses")).to_be_enabled()
    held[0].fulfill(response=held[0].fetch())
    page.wait_for_timeout(200)
    expect(picker.control("Use 3 horses")).to_be_enabled()


def test_the_calculator_reopens_from_its_address(site, phone):
    page = phone()
    picker = calculator(page, site)
    page.get_by_label("Seat", exact=True).select_option("S")
    picker.tap(*USUAL_HAND)
    picker.win_on("4 of dots")
    picker.claim("None")
    picker.bonus("Flower 2")
    expect(picker.control("From South")).to_have_count(0)
    picker.tap("From West")
    expect(picker.answer).to_contain_text("+32")
    friend = phone()
    friend.goto(page.url)
    expect(Picker(friend).answer).to_have_text(picker.answer.text_content())
    Picker(friend).holds(14)


def test_typed_tiles_fill_the_calculator(site, phone):
    page = phone()
    picker = calculator(page, site, "?game=zung_jung")
    page.get_by_label("Or type the tiles").fill("１２３P 456p 789p 中中中 東東 自摸")
    page.keyboard.press("Enter")
    expect(picker.answer).to_contain_text("95 points")
    picker.holds(14)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_tile_picker_fits_a_phone_and_passes_axe(site, phone, scheme):
    table, picker = opened(phone(color_scheme=scheme), site, "malaysia_4p")
    expect(picker.control("1 of characters")).to_be_in_viewport(ratio=0.99)
    expect(picker.control("Red dragon")).to_be_in_viewport(ratio=0.99)
    usual_hand(picker, "Cat")
    expect(picker.control("Use 4 tai")).to_be_enabled()
    expect(picker.control("Use 4 tai")).to_be_in_viewport(ratio=0.99)
    expect(picker.answer.get_by_role("listitem").last).to_be_in_viewport(ratio=0.99)
    assert serious_faults(table.page, "#panel") == []


@pytest.mark.parametrize(
    "path",
    [
        "count/?hand=123456789p22p.o777z.F1.zimo",
        "count/?game=zung_jung&kind=patterns&pick=4.1",
        "guide/pao_ma/",
    ],
)
def test_pages_fit_a_narrow_phone_and_pass_axe(site, phone, path):
    page = phone(size=(320, 568))
    page.goto(f"{site.url}/{path}")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert serious_faults(page, "body") == []
