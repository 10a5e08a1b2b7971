"""What must be in view, at 390×664."""

import pytest
from playwright.sync_api import expect

from tests.entry.screens import controls, open_last_entry, sheet_of
from tests.support.board import Table
from tests.support.scorer import NAMES

WHOLE = 0.99
CUT = "labels => labels.filter((label) => label.scrollWidth > label.clientWidth).length"
LINES = """(button) => {
  const range = new Range();
  range.selectNodeContents(button);
  return range.getClientRects().length;
}"""
FROM_THE_LEFT = """({ firstChild: text }, words) => {
  const left = (word) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, range.startOffset + word.length);
    return range.getBoundingClientRect().left;
  };
  return words.sort((one, other) => left(one) - left(other));
}"""


@pytest.mark.parametrize(
    ("game", "names", "taps"),
    [
        ("zung_jung", NAMES, ["70 points from Raj", "Same-turn immunity", "Nobody"]),
        ("zung_jung", NAMES, ["480 points self-drawn"]),
        ("malaysia_3p", NAMES[:3], ["10 fan self-drawn", "No fei"]),
    ],
)
def test_a_correction_opens_with_its_heading_and_square_in_view(site, phone, game, names, taps):
    table = Table.start(phone(), site.url, names, game)
    table.win("Ali", *taps)
    open_last_entry(table)
    expect(table.control("Save")).to_be_enabled()
    expect(table.page.get_by_role("heading", level=1)).to_be_in_viewport(ratio=WHOLE)
    expect(table.control(taps[0])).to_be_in_viewport(ratio=0.9)
    assert table.control(taps[0]).evaluate(
        """square => {
          const { x, y } = square.getBoundingClientRect();
          return document.elementFromPoint(x + 4, y + 20) === square;
        }"""
    )


@pytest.mark.parametrize("locale", ["en-GB", "ms", "zh-Hant"])
@pytest.mark.parametrize(
    ("game", "names", "rules"),
    [("pao_ma", NAMES, {"rules-multiple_winners": "true"}), ("malaysia_3p", NAMES[:3], {})],
)
def test_every_chip_of_a_win_is_whole_and_in_view(site, phone, locale, game, names, rules):
    table = Table.start(phone(locale=locale), site.url, names, game, **rules)
    table.tap_chair("Ali")
    sheet = sheet_of(table.page)
    sheet.locator("[name=cell]:visible").last.tap()
    chips = sheet.locator(".chip:visible, button:visible")
    assert chips.count() >= 6
    for chip in chips.all():
        expect(chip).to_be_in_viewport(ratio=WHOLE)
    assert sheet.locator(".chip span:visible").evaluate_all(CUT) == 0
    assert table.page.locator("#win").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")


def test_names_that_begin_alike_look_different_and_are_read_out_whole(site, phone):
    names = ("Auntie Mei Ling", "Auntie Mei Fong", "Raj", "Ali")
    table = Table.start(phone(), site.url, names)
    table.tap_chair("Raj")
    heads = table.page.locator("#win .line > b > span:visible")
    expect(heads).to_have_text(["Self-draw", "From Mei Ling", "From Mei Fong", "From Ali"])
    assert heads.evaluate_all(CUT) == 0
    table.tap("2 tai from Auntie Mei Fong", "Bao", "Auntie Mei Ling", "Close", "Instant bonus")
    columns = table.page.locator("#instant .heads small")
    expect(columns).to_have_text(["Mei Ling", "Mei Fong", "Raj", "Ali"])
    assert columns.evaluate_all(CUT) == 0


@pytest.mark.parametrize(("names", "gains"), [(NAMES, (15, 15, 30)), (NAMES[:3], (10, 10, 20))])
def test_each_square_of_the_kong_grid_is_what_its_player_gains(site, phone, names, gains):
    table = Table.start(phone(), site.url, names, "pao_ma")
    table.tap("Kong")
    kinds = ("Kong from a discard", "Added kong", "Concealed kong")
    for kind, gain in zip(kinds, gains, strict=True):
        table.tap(f"{kind} for Ali", *["Raj"] * (kind == kinds[0]))
        expect(table.control(f"{kind} for Ali").locator("..")).to_have_text(f"+{gain}")
        expect(table.page.locator("#instant .effects b").first).to_have_text(f"+{gain}")


def test_no_field_is_small_enough_to_make_an_iphone_zoom(site, phone):
    table = Table.start(phone(), site.url)
    fields = table.page.locator("[data-sheet] input:not([type])")
    sizes = fields.evaluate_all(
        "all => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
    )
    assert len(sizes) == 2
    assert min(sizes) >= 16


def test_no_fei_shares_a_row_with_its_heading(site, phone):
    table = Table.start(phone(), site.url, NAMES[:3], "malaysia_3p")
    table.tap_chair("Ali")
    controls(table.page)
    chip = table.control("No fei").bounding_box()
    heading = sheet_of(table.page).locator(".none b").bounding_box()
    assert chip["y"] < heading["y"] < chip["y"] + chip["height"]


@pytest.mark.smoke
def test_the_whole_grid_and_its_buttons_fit_the_narrowest_phone(site, phone):
    table = Table.start(phone(size=(320, 568)), site.url)
    table.tap_chair("Ali")
    assert table.page.locator("#win .grid:visible").evaluate_all(CUT) == 0
    assert table.control("Pick patterns").evaluate(LINES) == 2


def test_an_arabic_name_does_not_reorder_the_review(site, phone):
    table = Table.start(phone(), site.url, ("Ali", "علي", "عمر", "Raj"))
    page = table.page
    table.tap("Instant bonus")
    sheet = sheet_of(page)
    sheet.locator("[name=cell][value='animal_pair:2']").tap()
    table.tap("From one player")
    sheet.locator("[name=only_from][value='1']").tap()
    in_order = ["علي", "عمر", "2"]
    assert sheet.locator("[data-ready]").evaluate(FROM_THE_LEFT, in_order) == in_order
    page.context.set_offline(True)
    table.tap("Close", "More", "Another payment", "Next", "2", "5", "Next", "Save")
    in_order = ["علي", "25", "عمر"]
    assert page.locator("#outbox li .grow").evaluate(FROM_THE_LEFT, in_order) == in_order


def test_the_amounts_come_into_view_once_a_question_is_answered(site, phone):
    table = Table.start(phone(), site.url, game="pao_ma", **{"rules-multiple_winners": "true"})
    table.save("Kong", "Added kong for Raj")
    table.tap_chair("Ali")
    table.tap("win from Raj", "Robbed kong (搶槓)", "Liable (包自摸, 槓上食糊)", "Mei Ling")
    table.tap("Remove that kong")
    amounts = sheet_of(table.page).locator(".effects").bounding_box()
    assert amounts["y"] + amounts["height"] <= table.control("Save").bounding_box()["y"]
