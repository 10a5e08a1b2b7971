"""Whole evenings at 390×664. Expected totals are worked out by hand from the rules."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.board import Table
from tests.support.scorer import NAMES


def set_up(page, url, names, game="Malaysia / Singapore"):
    page.goto(url)
    table = Table(page)
    table.tap(game)
    for number, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Seat {number}").fill(name)
    table.tap("Start")
    page.wait_for_url(re.compile("/s/"))
    return table


def taps(table, play):
    before = table.taps
    play()
    return table.taps - before


def totals(*points, names=NAMES):
    return dict(zip(names, points, strict=False))


def correct(table, *names):
    """Fill in a correction's page, save it, and go back to the board."""
    table.tap(*names, "Save")
    table.page.wait_for_url(re.compile(r"/s/[\w-]+/(rounds/)?$"))
    table.page.goto(table.page.url.removesuffix("rounds/"))


def needs_no_scrolling(page):
    return page.locator("dialog[open]").evaluate(
        "sheet => sheet.scrollHeight <= sheet.clientHeight"
    )


def test_a_four_player_evening(site, phone):
    page = phone()
    table = set_up(page, site.url, NAMES)

    table.tap_chair("Ali")
    expect(table.control("Save")).to_be_disabled()
    table.tap("3 tai from Raj")
    expect(page.locator("#win .effects b")).to_have_text(["+16", "−4", "−8", "−4"])
    expect(page.locator("#win .review")).to_contain_text("Ali stays dealer.")
    assert needs_no_scrolling(page)
    table.save()
    table.shows_totals(totals(16, -4, -8, -4))

    assert taps(table, lambda: table.win("Mei Ling", "2 tai self-drawn")) == 3
    table.shows_totals(totals(12, 8, -12, -8))
    table.shows_dealer("Mei Ling")

    table.save("Instant bonus", "Own flowers for Ali", "For the round just finished")
    assert taps(table, lambda: table.save("Instant bonus", "Concealed kong for Raj")) == 3
    table.shows_totals(totals(16, 4, -8, -12))
    assert taps(table, table.undo) == 1
    table.shows_totals(totals(18, 6, -14, -10))
    table.save(button="Redo")

    table.tap("Instant bonus", "Four animals for 陳大文")
    expect(table.control("For the round just finished")).to_be_hidden()
    table.save("Add 2 animal pairs")
    table.shows_totals(totals(8, -4, -16, 12))
    table.tap("Instant bonus", "Animal pair for Ali")
    expect(page.get_by_text("There are only two animal pairs")).to_be_visible()
    expect(table.control("Save")).to_be_disabled()
    table.tap("Close")

    table.save("Draw")
    table.shows_dealer("Raj")
    table.win("Raj", "1 tai from Ali", "Bao", "陳大文")
    table.save("More", "False win", "Mei Ling")
    table.shows_totals(totals(40, -100, 20, 40))

    table.tap("More", "Another payment")
    table.enter("Ali", "10")
    table.enter("Mei Ling")
    page.get_by_label("Note").fill("<b>kopi</b>")
    table.save()
    expect(page.get_by_text("Mei Ling +10 · Ali −10 · <b>kopi</b>")).to_be_visible()
    table.shows_totals(totals(30, -90, 20, 40))

    correct(table, "More", "Dealer and wind", "Ali", "南 South")
    table.shows_dealer("Ali")
    expect(page.locator(".wind")).to_contain_text("South wind")

    table.tap("More", "Finish")
    expect(page.get_by_role("heading", level=1)).to_contain_text("陳大文")
    with page.expect_download() as saved:
        table.tap("Share image")
    assert Image.open(io.BytesIO(saved.value.path().read_bytes())).size == (1080, 1350)

    page.goto(site.url)
    page.get_by_role("link", name=re.compile("陳大文")).first.tap()
    page.wait_for_url("**/summary/")
    table.tap("Back")
    table.save(button="Reopen")
    table.undo()
    table.shows_dealer("Raj")


def test_a_three_player_evening_waits_for_fei(site, phone):
    page = phone()
    table = set_up(page, site.url, NAMES[:3], "Malaysia, 3 players")

    table.tap_chair("Mei Ling")
    table.tap("5 fan from Raj")
    expect(page.locator("#win .review")).to_have_text("Still to answer: Fei")
    expect(table.control("Save")).to_be_disabled()
    table.tap("No fei")
    expect(table.control("Save")).to_be_enabled()
    assert needs_no_scrolling(page)
    table.save()
    assert table.taps == 2 + 4
    table.shows_totals(totals(-100, 300, -200))
    table.shows_dealer("Mei Ling")

    table.tap("Draw", "Fei for Ali: 0", "Fei for Mei Ling: 2")
    expect(table.control("Save")).to_be_disabled()
    table.tap("Fei for Raj: 3")
    expect(page.locator("#draw .error")).to_have_text("There are only 4 fei in the set.")
    table.save("Fei for Mei Ling: 1")
    table.shows_totals(totals(-300, 250, 50))

    table.win("Ali", "10 fan self-drawn", "No fei")
    table.shows_totals(totals(500, -150, -350))
    table.tap("More", "Finish")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ali")


def test_the_losers_hands_are_waited_for_too(site, phone):
    rules = {"rules-losers_compare": 20, "rules-fei": 0}
    table = Table.start(phone(), site.url, NAMES[:3], "malaysia_3p", **rules)
    table.tap_chair("Ali")
    table.tap("5 fan from Raj", "Losers' hands for Raj: 7")
    expect(table.control("Save")).to_be_disabled()
    table.save("Losers' hands for Mei Ling: 0")
    table.shows_totals(totals(300, -240, -60))


def test_mistakes_are_corrected_also_after_the_end(site, phone):
    page = phone()
    table = Table.start(page, site.url)
    table.win("Ali", "1 tai from Raj")
    table.win("Mei Ling", "2 tai from 陳大文")
    table.tap("More", "Finish")
    page.wait_for_url(re.compile("summary"))
    page.goto(page.url.removesuffix("summary/"))

    table.tap("All rounds", "Change round 1", "Ali · 1 tai from Raj")
    expect(table.control("1 tai from Raj")).to_be_checked()
    expect(page.get_by_text("Saving changes nothing.")).to_be_visible()
    table.tap("Mei Ling")
    expect(
        page.get_by_text("This makes Mei Ling the dealer of round 2, which Ali dealt.")
    ).to_be_visible()
    expect(page.locator(".question :checked")).to_have_count(0)
    page.get_by_label("Keep later dealers as played").tap()
    expect(page.locator(".effects small")).to_have_text(
        ["+2 → −3", "+7 → +12", "−4 → −4", "−5 → −5"]
    )
    correct(table)
    table.shows_totals(totals(-3, 12, -4, -5))

    table.tap("All rounds", "Change round 2", "Insert a forgotten round before this")
    correct(table, "Raj", "1 tai self-drawn")
    table.tap("All rounds", "Change round 1", "Add a forgotten bonus or payment")
    correct(table, "Open kong for Ali")
    table.shows_totals(totals(-2, 9, 1, -8))

    table.tap("All rounds", "Change round 2", "Raj · 1 tai self-drawn", "Delete")
    correct(table, "Delete the round")
    table.shows_totals(totals(0, 11, -5, -6))
    correct(table, "All rounds", "Restore")
    table.shows_totals(totals(-2, 9, 1, -8))


def test_an_evening_of_pao_ma(site, phone):
    page = phone()
    table = Table.start(page, site.url, game="pao_ma", **{"rules-kongs_on_draw": "cancelled"})
    expect(page.get_by_text("G 5 · W 10 · H 10")).to_be_visible()
    table.save("Kong", "Kong from a discard for Ali", "Raj")
    table.save("Kong", "Concealed kong for Mei Ling")
    expect(page.locator(".so-far b")).to_have_text(["+5", "+30", "−25", "−10"])
    assert taps(table, lambda: table.win("Raj", "2 horses self-drawn")) == 3
    table.shows_totals(totals(-25, 0, 65, -40))
    table.shows_dealer("Raj")

    table.save("Kong", "Added kong for Ali")
    table.save("Draw")
    table.shows_totals(totals(-25, 0, 65, -40))

    table.save("Kong", "Added kong for Ali")
    table.win("陳大文", "win from Ali", "Robbed kong (搶槓)", "Remove that kong")
    table.shows_totals(totals(-55, 0, 65, -10))
    table.tap_chair("Ali")
    table.tap("1 horse self-drawn", "Liable (包自摸, 槓上食糊)")
    expect(page.get_by_text("The liable player pays the horses too.").first).to_be_visible()
    table.save("Raj")
    table.shows_totals(totals(5, 0, 5, -10))


def test_an_evening_of_zung_jung(site, phone):
    page = phone()
    table = Table.start(page, site.url, game="zung_jung")
    table.tap_chair("Ali")
    table.tap("25 points from Raj")
    expect(table.control("Same-turn immunity")).to_be_hidden()
    table.save()
    assert taps(table, lambda: table.win("Raj", "70 points from Ali")) == 3
    table.shows_totals(totals(-85, -50, 185, -50))
    table.win("Mei Ling", "40 points from Raj", "Same-turn immunity", "Nobody")
    table.tap_chair("陳大文")
    table.tap("1 point self-drawn", "Other")
    page.get_by_label("Exact value").fill("123")
    expect(page.locator("#win .error")).to_contain_text("a multiple of 5")
    page.get_by_label("Exact value").fill("120")
    table.save()
    table.shows_totals(totals(-245, -50, 25, 270))
    expect(page.locator(".wind")).to_contain_text("South wind")


@pytest.mark.smoke
def test_an_evening_of_hong_kong(site, phone):
    rules = {"rules-multiple_winners": "true", "base": "$0.25"}
    table = Table.start(phone(), site.url, game="hong_kong", **rules)
    assert taps(table, lambda: table.win("Ali", "3 faan from Raj")) == 3
    expect(table.page.locator(".chair", has_text="Raj").locator("b")).to_have_text("−8.00")
    table.win("Mei Ling", "4 faan from Raj", "Several winners", "Several winners for 陳大文: 3")
    table.win("Raj", "5 faan self-drawn", "Bao", "Ali")
    table.save("More", "False win", "陳大文")
    table.shows_totals(totals(16, 192, 144, -352))


@pytest.mark.smoke
@pytest.mark.parametrize("button", ["Save", "Undo"])
def test_a_double_tap_records_once(site, phone, button):
    table = Table.start(phone(), site.url)
    for _round in range(2):
        table.win("Ali", "1 tai from Raj")
    if button == "Save":
        table.tap_chair("Ali")
        table.tap("1 tai from Raj")
    table.control(button).dblclick(delay=60)
    table.page.wait_for_timeout(500)
    table.shows_totals({"Ali": 12 if button == "Save" else 4})
    expect(table.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.parametrize("button", ["Draw", "More"])
def test_a_double_tap_does_not_land_in_the_sheet_that_it_opens(site, phone, button):
    table = Table.start(phone(), site.url)
    box = table.control(button).bounding_box()
    table.page.evaluate("setTimeout = () => {}")  # However slow this machine, it is a double tap.
    for _tap in range(2):
        table.page.touchscreen.tap(box["x"] + 30, box["y"] + 25)
        expect(table.page.locator("dialog[open] .bar button")).to_be_enabled()
    table.page.wait_for_timeout(200)
    expect(table.page.locator("dialog[open]")).to_have_count(1)
    assert table.version() == "0"


def test_a_full_game_offers_to_finish_or_reseat(site, phone):
    page = phone()
    rules = {"rules-deal": "always_passes", "rules-deal_after_draw": "passes", "rules-fei": 0}
    table = Table.start(page, site.url, NAMES[:3], "malaysia_3p", **rules)
    for _round in range(9):
        table.save("Draw")
    expect(page.get_by_text("That was a full game.")).to_be_visible()
    table.tap("Change seats")
    page.get_by_role("textbox", name="Seat 1").fill("Siti")
    correct(table)
    table.shows_dealer("Siti")
    expect(page.locator(".resting")).to_contain_text("Ali")
