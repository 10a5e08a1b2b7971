"""The second tap of a double tap never lands on a control that has just appeared."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.board import Table
from tests.web.fingers import centre, hold_time, pass_time

# Two controls for one spot, and a key that is drawn anew on every tap.
BENCH = """() => {
    window.taps = [];
    const main = document.querySelector("main");
    const key = '<button class="button" name="tile" value="1m">Key</button>';
    main.innerHTML = `${key}<button class="button">Next</button>
        <button class="button" data-once>Once</button>`;
    main.addEventListener("click", ({ target }) => {
        taps.push(target.textContent);
        if (target.name) target.outerHTML = key;
        if (target.textContent === "Next") target.outerHTML = '<button class="button">Pay</button>';
    });
}"""


@pytest.fixture
def phone(phone):
    """Sheets slide in here, as they do for most people."""
    return partial(phone, reduced_motion="no-preference")


@pytest.fixture
def bench(site, phone):
    page = phone()
    page.goto(f"{site.url}/nowhere")
    page.evaluate(BENCH)
    hold_time(page)
    return page


@pytest.mark.parametrize(
    ("name", "apart", "counted"),
    [
        ("Next", 490, ["Next"]),
        ("Next", 510, ["Next", "Pay"]),
        ("Key", 100, ["Key", "Key"]),
        ("Once", 490, ["Once"]),
        ("Once", 510, ["Once", "Once"]),
    ],
)
def test_which_taps_count(bench, name, apart, counted):
    spot = centre(bench.get_by_role("button", name=name))
    bench.touchscreen.tap(*spot)
    bench.wait_for_function("() => taps.length")
    pass_time(bench, apart)
    bench.touchscreen.tap(*spot)
    assert bench.evaluate("taps") == counted


def test_a_quick_tap_on_the_next_control_counts(bench):
    for name in ("Key", "Once"):
        bench.touchscreen.tap(*centre(bench.get_by_role("button", name=name)))
    assert bench.evaluate("taps") == ["Key", "Once"]


def test_a_double_tap_on_a_corrections_save_does_not_undo_it(site, phone):
    table = Table.start(phone(), site.url)
    page = table.page
    spot = centre(table.control("Undo"))
    table.tap("More", "Dealer and wind", "Raj")
    expect(table.control("Save")).to_be_enabled()
    hold_time(page)
    page.touchscreen.tap(*spot)
    table.shows_dealer("Raj")
    page.wait_for_load_state()
    pass_time(page, 490)
    page.touchscreen.tap(*spot)
    pass_time(page, 100)
    # Entries are sent in order, so an Undo would have been scored before this.
    table.save("Instant bonus", "Animal pair for Ali")
    table.shows_totals({"Ali": 6})
    table.shows_dealer("Raj")


def test_a_double_tap_on_a_chair_neither_chooses_nor_closes_anything(site, phone):
    table = Table.start(phone(), site.url)
    page = table.page
    hold_time(page)
    for chair in page.locator(".chair").all():
        spot = centre(chair)
        page.touchscreen.tap(*spot)
        expect(page.locator("#win")).to_be_visible()
        pass_time(page, 300)
        page.touchscreen.tap(*spot)
        expect(page.locator("#win")).to_be_visible()
        expect(page.locator("#win [name=cell]:checked")).to_have_count(0)
        pass_time(page, 600)
        page.keyboard.press("Escape")


def test_a_double_tap_on_the_pickers_use_does_not_save(site, phone):
    table = Table.start(phone(), site.url)
    page = table.page
    table.tap_chair("Mei Ling")
    table.tap("1 tai from Ali")
    spot = centre(table.control("Save"))
    table.tap("Count from tiles")
    expect(page.locator("#panel")).to_be_visible()
    table.tap("Chow", "1 of dots", "4 of dots", "7 of dots", "Pung", "North wind")
    table.tap("Pair", "West wind", "None")
    expect(table.control("Use 2 tai")).to_be_enabled()
    hold_time(page)
    page.touchscreen.tap(*spot)
    expect(page.locator("#win .effects b").nth(1)).to_have_text("+8")
    pass_time(page, 490)
    page.touchscreen.tap(*spot)
    expect(page.locator("#win")).to_be_visible()
    pass_time(page, 100)
    page.touchscreen.tap(*spot)
    table.shows_totals({"Mei Ling": 8})
