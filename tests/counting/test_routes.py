"""A hand has one value however it was entered: that which `count_hand` gives the hand meant."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from scoring import RuleError, count_hand, replay
from scoring.rulesets import read_game
from tests.counting.pickers import BrowserPicker, HttpPicker
from tests.counting.ways_to_enter import ROUTES, answer, meant, sets
from tests.support.board import Table
from tests.support.scorer import NAMES
from tests.support.sessions import new_session

GAMES = ["malaysia_4p", "malaysia_3p", "hong_kong", "zung_jung"]
HOUSES = [
    *((code, {}) for code in GAMES),
    ("malaysia_4p", {"limit": 13, "patterns": {"seven_pairs": 2}}),
    ("malaysia_3p", {"minimum": 0, "limit": 40, "patterns": {"concealed_hand": 1, "no_fei": 1}}),
    ("hong_kong", {"minimum": 0, "limit": 13}),
    ("zung_jung", {"bonus_tiles": True}),
]
TILES = "Count from tiles"


def worth(code, hand, rules=None):
    counted = count_hand(code, hand, rules)
    return counted.value, counted.limit_hand


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize(("code", "rules"), HOUSES)
def test_every_route_offers_the_value_of_the_hand_meant(code, rules):
    game, rng, session = read_game(code, rules), Random(3), new_session(code, rules=rules)
    for _hand in range(2):
        hand = meant(rng, game, seat="S", wind="E")
        source = "self" if hand["self_draw"] else "2"
        for route in ROUTES:
            picker = HttpPicker.at(session)
            route(picker, hand, game, rng)
            used = answer(picker, hand, source)
            assert used, (route.__name__, hand, picker.screen.words)
            assert (used["value"], used["limit_hand"]) == worth(code, hand, rules), (route, hand)
            again = HttpPicker.at(session, cell=f"{source}:0", counted=used["counted"]).screen.use
            assert again == used, (route.__name__, hand)


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize(("code", "rules"), HOUSES)
def test_a_saved_hand_counted_for_another_seat_or_source_asks_what_now_matters(code, rules):
    game, rng, session = read_game(code, rules), Random(4), new_session(code, rules=rules)
    for _hand in range(5):
        hand = meant(rng, game, seat="S", wind="E", flags=[])
        picker = HttpPicker.at(session)
        sets(picker, hand, game, rng)
        used = answer(picker, hand, "self" if hand["self_draw"] else "2")
        moved = hand | {"seat": "E", "self_draw": not hand["self_draw"]}
        source = "self" if moved["self_draw"] else "2"
        picker = HttpPicker.at(session, winner=0, cell=f"{source}:0", counted=used["counted"])
        again = answer(picker, moved, source)
        if game.count(moved).towards_minimum >= game.values()[0]:
            assert (again["value"], again["limit_hand"]) == worth(code, moved, rules), hand


def make_winner(page, name):
    page.wait_for_selector("#win-form .count:visible")
    page.get_by_role("group", name="Winner").get_by_label(name).tap()


class Evening:
    """One phone at a table, logging counted hands and reading back what was stored."""

    def __init__(self, page, site, code):
        self.page, self.code, self.game, self.rng = page, code, read_game(code), Random(5)
        self.names = NAMES[: self.game.chairs[0]]
        self.table = Table.start(page, site.url, self.names, code)
        self.board = page.url

    def stored(self):
        return replay(self.page.request.get(f"{self.board}export.json").json())

    def deal(self, deal=None, **facts):
        """A winner, the source as the sheet knows it, and their hand."""
        deal = deal or self.stored().deal
        winner, other = self.rng.sample(deal.seats, 2)
        hand = meant(self.rng, self.game, seat=deal.seat_wind(winner), wind=deal.wind, **facts)
        return winner, "self" if hand["self_draw"] else str(other), hand

    def count(self, hand, source, route=None):
        self.table.tap(TILES)
        picker = BrowserPicker(self.page)
        if route:
            route(picker, hand, self.game, self.rng)
        assert answer(picker, hand, source), (hand, picker.screen.words)
        picker.use()

    def settle_fei(self):
        if self.code == "malaysia_3p":
            self.table.tap("The others have none")

    def tap_row(self, source):
        """The square of this row that is in the lit column."""
        column = self.page.locator("#win-form [name=cell]:checked").input_value().split(":")[1]
        self.page.locator(f'#win-form [name=cell][value="{source}:{column}"]').tap()

    def recounted(self, hand, source):
        """Goes back into the picker only if the sheet says that the count needs an answer."""
        count = self.page.locator("#win-form .count")
        expect(
            count.locator("[data-when=used]:visible, [data-when=refused]:visible")
        ).to_be_visible()
        if count.locator("[data-when=refused]").is_visible():
            self.count(hand, source)

    def has_saved(self, winner, hand):
        win = self.stored().rounds[-2].closing.event
        assert (win.winner, win.value, win.limit_hand) == (winner, *worth(self.code, hand)), hand
        assert worth(self.code, win.hand) == worth(self.code, hand)
        if self.code == "malaysia_3p":
            fei = json.dumps(hand).count("j") + sum("fei" in code for code in hand["bonus"])
            assert win.fei.get(winner, 0) == fei

    def wins_both_ways(self, hand, **changed):
        try:
            return self.game.count(hand | changed).towards_minimum >= self.game.values()[0]
        except RuleError:
            return False


@pytest.mark.parametrize("code", GAMES)
def test_every_route_saves_the_value_of_the_hand_meant(site, phone, code):
    evening = Evening(phone(), site, code)
    for route in ROUTES:
        winner, source, hand = evening.deal()
        evening.table.tap_chair(evening.names[winner])
        evening.count(hand, source, route)
        evening.settle_fei()
        evening.table.save()
        evening.has_saved(winner, hand)


@pytest.mark.parametrize("code", GAMES)
def test_a_hand_is_saved_right_after_its_source_or_winner_is_changed(site, phone, code):
    evening = Evening(phone(), site, code)
    page, table, deal = evening.page, evening.table, evening.stored().deal
    while True:
        winner, discarder, hand = evening.deal(deal, self_draw=False, flags=[])
        heir = next(player for player in deal.seats if player not in (winner, int(discarder)))
        seat = deal.seat_wind(heir)
        if evening.wins_both_ways(hand, self_draw=True) and evening.wins_both_ways(hand, seat=seat):
            break

    table.tap_chair(evening.names[winner])
    evening.count(hand | {"self_draw": True}, "self", sets)
    evening.tap_row(discarder)
    evening.recounted(hand, discarder)
    evening.settle_fei()
    table.save()
    evening.has_saved(winner, hand)

    page.locator("#scores a.entry").first.tap()
    page.wait_for_selector("#win-form .count:visible")
    evening.count(hand, discarder)
    make_winner(page, evening.names[heir])
    evening.recounted(hand | {"seat": seat}, discarder)
    evening.settle_fei()
    table.tap("Save")
    page.wait_for_url(evening.board)
    evening.has_saved(heir, hand | {"seat": seat})


def test_horses_are_saved_right_in_any_order_and_after_changes(site, phone):
    page, rng = phone(), Random(6)
    table = Table.start(page, site.url, NAMES, "pao_ma")
    board, horses = page.url, ["3m", "7s", "7z", "5p"]

    def saved():
        return replay(page.request.get(f"{board}export.json").json()).rounds[0].closing.event.horses

    table.tap_chair("Raj")
    table.tap("Tap the horses")
    picker = BrowserPicker(page).tap("add:4z", *(f"add:{tile}" for tile in rng.sample(horses, 4)))
    picker.tap("drop:4z").use()
    table.save()
    assert saved() == count_hand("pao_ma", {"horses": "".join(horses), "seat": "W"}).value == 3

    page.locator("#scores a.entry").first.tap()
    make_winner(page, "Ali")
    expect(page.locator("#win-form .count")).to_contain_text(re.compile(r"1 horse\b"))
    table.tap("Save")
    page.wait_for_url(board)
    assert saved() == 1
