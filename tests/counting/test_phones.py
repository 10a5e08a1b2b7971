"""The picker under a real thumb: quick taps, Back, reloads, two phones and a bad signal."""

import re

import pytest
from playwright.sync_api import expect

from tests.counting.pickers import BrowserPicker
from tests.counting.ways_to_enter import claim
from tests.entry.screens import open_last_entry, other_phone, stored
from tests.support.accessibility import serious_violations
from tests.support.board import Table
from tests.support.scorer import NAMES

TILES = "Count from tiles"
# Three chows, a pung of red dragons and a pair. The pair needs no tap to choose its shape.
SETS = ("add:1p", "add:4p", "add:7p", "add:7z")
USUAL = (*SETS, "add:2p")
DRAGONS = "claim:pung:9.10.11"
A_MOMENT = 1_800_000_000


def opened(page, site, game="malaysia_4p", button=TILES, **fields):
    """Mei Ling sits South."""
    table = Table.start(page, site.url, NAMES[: 3 if game == "malaysia_3p" else 4], game, **fields)
    table.tap_chair("Mei Ling")
    table.tap(button)
    return table, BrowserPicker(page)


def double_tap(page, control, between):
    """However slow this machine, the second tap comes at once, on whatever is there by then."""
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.set_fixed_time(A_MOMENT)
    page.touchscreen.tap(*spot)
    between()
    page.touchscreen.tap(*spot)
    page.clock.set_fixed_time(A_MOMENT + 9)


@pytest.mark.parametrize(
    ("game", "taps", "gain"),
    [
        # Half colour 2, the dragon and the flower: 16 from the discarder and 8 from each other.
        ("malaysia_4p", (*USUAL, "source:2", DRAGONS, "bonus:F2"), 32),
        # Half colour 3, the dragon and the flower: the shooter pays 48 + 24 + 24.
        ("hong_kong", (*USUAL, "source:2", DRAGONS, "bonus:F2"), 96),
        # Chou ping hu and the flower. The winning tile matters to this one.
        (
            "malaysia_4p",
            (
                *("add:1m", "add:4p", "add:6s", "add:2s", "add:9p", "source:2"),
                *("claim:chow:0.1.2", "win:4p", "bonus:F2"),
            ),
            8,
        ),
        # A suited pung needs one more tap. Only Value Honor scores.
        (
            "zung_jung",
            (
                "add:1m",
                "add:4p",
                "add:7z",
                "shape:pung",
                "add:8s",
                "add:9p",
                "source:2",
                "claim:pung:6.7.8",
            ),
            30,
        ),
    ],
)
def test_an_ordinary_hand_takes_at_most_twelve_taps(site, phone, game, taps, gain):
    table, picker = opened(phone(), site, game)
    picker.tap(*taps).use()
    opening = 1
    assert opening + picker.taps <= 12
    table.save()
    table.shows_totals({"Mei Ling": gain})


def test_the_winners_fei_come_from_the_hand_and_one_tap_says_the_others_have_none(site, phone):
    table, picker = opened(phone(), site, "malaysia_3p")
    # Half colour, the dragon, the flower, two animals and two faces.
    picker.type("123p 456p 78p jj (77zj) 2p F2 cat rat face1 face2").tap("source:self")
    assert picker.screen.use["value"] == 7
    picker.use()
    expect(table.control("Save")).to_be_disabled()
    table.save("The others have none")
    table.shows_totals({"Mei Ling": 860})


def test_a_hand_is_counted_for_its_own_round_when_another_phone_moves_on(site, phone):
    table, picker = opened(phone(), site, "hong_kong")
    picker.tap("add:1p", "add:4p", "add:2z")
    with other_phone(table) as scorer:
        scorer.win(1, 0, 3)
    table.shows_totals({"Mei Ling": 32})
    picker.tap("add:7z", "add:9p", "source:0", DRAGONS, "bonus:F2").use()
    table.save("Replace it with mine")
    assert (stored(table)["value"], stored(table)["hand"]["seat"]) == (6, "S")


def test_the_second_tap_on_the_pairs_key_lands_on_nothing(site, phone):
    table = Table.start(phone(size=(390, 540)), site.url)
    table.tap_chair("Mei Ling")
    table.tap("1 tai from Raj", TILES)
    picker = BrowserPicker(table.page).tap("add:1p", "add:4p", "add:7p", "add:7z")
    key = picker.button("add:2m")
    spot = key.bounding_box()
    double_tap(table.page, key, lambda: table.page.wait_for_selector("#pane-bonus"))
    picker.wait()
    assert (len(picker.screen.tiles), picker.screen.pressed("bonus"), picker.screen.use) == (
        14,
        [],
        None,
    )
    under = "([x, y]) => document.elementsFromPoint(x, y).some((e) => e.value?.startsWith('bonus'))"
    assert table.page.evaluate(under, [spot["x"] + 20, spot["y"] + 22]), "Nothing was at stake"


def test_two_quick_taps_on_one_key_are_two_tiles(site, phone):
    table, picker = opened(phone(), site)
    picker.tap("shape:single")
    double_tap(table.page, picker.button("add:5p"), picker.wait)
    picker.wait()
    assert list(picker.screen.tiles.values()) == ["5p", "5p"]


def test_a_double_tap_on_use_stops_at_the_review(site, phone):
    table, picker = opened(phone(), site)
    picker.tap(*USUAL, "source:2", "no_bonus")
    use = table.page.locator("[data-use]")
    double_tap(table.page, use, lambda: expect(table.control("Save")).to_be_enabled())
    expect(table.page.locator("#win .review")).to_contain_text("+16")
    assert table.version() == "0"


@pytest.mark.parametrize("leave", ["Back", "Close", "Reload", "Another chair"])
def test_a_hand_is_still_there_however_the_picker_was_left(site, phone, leave):
    page = phone()
    table, picker = opened(page, site)
    board = page.url
    picker.tap(*USUAL, "source:2", DRAGONS)
    if leave == "Back":
        page.go_back()
        expect(page.locator("#panel")).to_be_hidden()
        assert page.url == board
    elif leave == "Reload":
        page.reload()
        table.tap_chair("Mei Ling")
    else:
        table.tap("Close")
    if leave == "Another chair":
        table.tap("Close")
        table.tap_chair("Ali")
    table.tap(TILES)
    picker = BrowserPicker(page)
    if leave == "Another chair":
        assert not picker.screen.tiles
        picker.tap("restore")
    assert (len(picker.screen.tiles), len(picker.screen.sets("unclaim"))) == (14, 1)
    assert picker.screen.pane == ("source" if leave == "Another chair" else "bonus")


def test_what_was_said_of_one_players_hand_does_not_answer_for_anothers(site, phone):
    table, picker = opened(phone(), site, button="Pick patterns")
    picker.tap("pick:half_colour", "source:0", "no_bonus")
    table.tap("Close", "Close")
    table.tap_chair("Raj")
    table.tap(TILES)
    screen = BrowserPicker(table.page).tap(*USUAL, "source:0").screen
    assert (screen.pane, screen.use) == ("bonus", None)


def test_an_abandoned_edit_does_not_hide_the_saved_hand(site, phone):
    table, picker = opened(phone(), site)
    picker.tap(*USUAL, "source:2", "no_bonus").use()
    table.save()
    open_last_entry(table)
    table.tap(TILES)
    BrowserPicker(table.page).tap("select:0", "remove")
    table.tap("Close", TILES)
    picker = BrowserPicker(table.page)
    assert picker.screen.use["value"] == 3
    assert len(picker.tap("restore").screen.tiles) == 13


def test_a_slow_picker_does_not_open_over_a_sheet_that_was_closed(site, phone):
    page, held = phone(service_workers="block"), []
    table = Table.start(page, site.url)
    page.route("**/count/tiles/*", lambda route: held.append(route))  # noqa: PLW0108
    table.tap_chair("Mei Ling")
    with page.expect_request("**/count/tiles/*"):
        table.tap(TILES)
    expect(table.control(TILES)).to_contain_class("htmx-request")
    table.tap("Close")
    held[0].continue_()
    page.wait_for_selector("#panel .picker-body:not([hidden])", state="attached")
    page.wait_for_function(
        "() => [...panel.querySelectorAll('[rel=stylesheet]')].every((l) => l.sheet)"
    )
    expect(page.locator("#panel")).to_be_hidden()


@pytest.mark.smoke
def test_the_next_round_starts_with_an_empty_picker(site, phone):
    table, picker = opened(phone(), site)
    picker.tap(*USUAL, "source:2", "no_bonus").use()
    table.save()
    table.tap_chair("Mei Ling")
    table.tap(TILES)
    assert not BrowserPicker(table.page).screen.tiles


@pytest.mark.parametrize(
    "reply",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(content_type="text/html", body="<p>Sign in to Cafe Wi-Fi</p>"),
        lambda route: route.fulfill(status=502, body="Bad gateway"),
    ],
    ids=["none", "login page", "proxy"],
)
def test_a_reply_that_is_not_ours_gives_a_message_and_keeps_the_hand(site, phone, reply):
    page = phone(service_workers="block")
    _table, picker = opened(page, site)
    picker.tap(*SETS[:2])
    page.route("**/answer?*", reply)
    for tap in USUAL[2:]:
        picker.button(tap).tap()
    expect(page.get_by_role("alert").filter(has_text="needs a signal")).to_be_visible()
    expect(page.locator("#hand .tile")).to_have_count(6 + 3)
    expect(page.locator("#panel")).not_to_contain_text("Wi-Fi")
    page.unroute("**/answer?*")
    page.locator("#panel").get_by_role("button", name="Try again").tap()
    picker.wait()
    assert picker.tap("source:2", "no_bonus").screen.use["value"] == 3


def test_taps_made_faster_than_the_replies_come_all_count(site, phone):
    page, held = phone(service_workers="block"), []
    _table, picker = opened(page, site)
    page.route("**/answer?*", lambda route: held.append(route))  # noqa: PLW0108
    for tap in ("add:1p", "add:4p", "shape:pung", "add:8p", "add:7z"):
        picker.button(tap).tap()
    expect(page.locator("#hand .tile")).to_have_count(4)
    page.unroute_all()
    picker.tap("add:2z")
    assert "".join(picker.screen.tiles.values()) == "1p2p3p4p5p6p8p8p8p7z7z7z2z2z"


def test_an_old_value_cannot_be_used_and_a_late_reply_is_dropped(site, phone):
    page, held = phone(service_workers="block"), []
    _table, picker = opened(page, site, "pao_ma", "Tap the horses")
    picker.tap("add:2p")
    page.route("**/answer?*", lambda route: held.append(route), times=1)  # noqa: PLW0108
    with page.expect_request("**/answer?*"):
        picker.button("add:6p").tap()
    expect(page.locator("[data-use]")).to_be_disabled()
    assert picker.tap("add:2z").screen.use["value"] == 3
    held[0].fulfill(response=held[0].fetch())
    assert picker.tap("add:1z").screen.use["value"] == 3


def test_the_keyboard_keeps_its_place_when_the_keys_go(site, phone):
    table, picker = opened(phone(), site)
    picker.tap(*SETS)
    picker.button("add:2p").press("Enter")
    picker.wait()
    table.page.keyboard.press("Tab")
    expect(picker.button("source:self")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_hand_is_drawn_once_with_all_its_reasons_in_view(site, phone, scheme):
    table, picker = opened(phone(color_scheme=scheme), site)
    page = table.page
    for key in ("add:1m", "add:9m", "add:7z"):
        expect(picker.button(key)).to_be_in_viewport(ratio=0.99)
    assert serious_violations(page, "#panel") == []
    picker.tap("add:1p", "add:4p", "add:2z", "add:7z", "add:9p", "source:self", "no_claims")
    picker.tap("pane:bonus", "bonus:F2", "bonus:S2", "bonus:cat", "pane:")
    expect(page.locator("#panel .tile:visible")).to_have_count(14 + 3)
    expect(page.locator("#panel summary")).to_have_count(7)
    assert page.evaluate("(({ scrollHeight: a, clientHeight: b }) => a - b)(panel)") <= 1
    page.locator("#panel summary", has_text="Half colour").tap()
    expect(page.get_by_text("One suit, with honours.")).to_be_visible()
    assert serious_violations(page, "#panel") == []


def test_the_list_of_patterns_starts_at_its_top_and_says_that_there_are_more(site, phone):
    table, picker = opened(phone(), site, "zung_jung", "Pick patterns")
    expect(table.page.get_by_text("Scroll for more")).to_be_in_viewport(ratio=0.99)
    first = picker.button("pick:3.1").bounding_box()
    picker.tap("pick:3.1", "pick:2.1.1", "pick:4.1", "source:2")
    assert picker.button("pick:3.1").bounding_box() == first
    assert serious_violations(table.page, "#panel") == []
    picker.use()
    table.save()
    table.shows_totals({"Mei Ling": 240})


def test_the_calculator_survives_a_reload_another_language_and_another_game(site, phone):
    page = phone()
    page.goto(f"{site.url}/count/")
    picker = BrowserPicker(page).tap(*SETS)
    claim(picker, "pung", ["7z"] * 3)
    page.get_by_label("Seat", exact=True).select_option("S")
    picker.wait()
    page.reload()
    page.get_by_role("button", name="Game").tap()
    page.get_by_role("link", name="Hong Kong").tap()
    expect(page.locator(".top")).to_contain_text("Hong Kong")
    page.get_by_role("button", name="Language").tap()
    page.get_by_role("button", name="Bahasa Melayu").tap()
    expect(page.locator("html")).to_have_attribute("lang", "ms")
    picker = BrowserPicker(page).tap("add:2p", "source:2", "bonus:F2")
    assert re.search(r"\b5 fan", picker.screen.words)


@pytest.mark.smoke
def test_the_calculator_shares_its_hand_and_clears_it_with_a_way_back(site, phone):
    page = phone()
    page.add_init_script("navigator.share = async (what) => { window.shared = what.url; }")
    page.goto(f"{site.url}/count/")
    picker = BrowserPicker(page).tap(*SETS)
    page.get_by_role("button", name="Share").tap()
    friend = phone()
    friend.goto(page.evaluate("shared"))
    assert len(BrowserPicker(friend).screen.tiles) == 12
    assert not picker.tap("clear").screen.tiles
    assert len(picker.tap("restore").screen.tiles) == 12


@pytest.mark.parametrize(
    "path",
    [
        "count/?hand=123456789p22p.o777z.F1.zimo",
        "count/?game=malaysia_3p&hand=123456789p22z",
        "count/?game=zung_jung&kind=patterns&pick=4.1",
        "guide/pao_ma/",
    ],
)
def test_pages_fit_a_narrow_phone_and_pass_axe(site, phone, path):
    page = phone(size=(320, 568))
    page.goto(f"{site.url}/{path}")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert serious_violations(page, "body") == []


@pytest.mark.parametrize("calculator", [False, True])
def test_every_key_is_in_reach_on_the_smallest_phone(site, phone, calculator):
    page = phone(size=(320, 568))
    if calculator:
        page.goto(f"{site.url}/count/")
    else:
        opened(page, site)
    last_key = page.locator(".keys button").last
    expect(last_key).to_be_visible()
    key, bar = last_key.bounding_box(), page.locator("#picker-bar").bounding_box()
    assert key["y"] + key["height"] <= bar["y"] <= 568 - bar["height"]
