"""A count follows its winner and source."""

import pytest
from playwright.sync_api import expect

from tests.entry.hands import SMALLEST, SOUTHS, WITH_FEI, correcting, tiles
from tests.entry.screens import lit, other_phone, save_correction, stored
from tests.support.board import Table

HORSES = ("2 of dots", "5 of bamboo", "Red dragon", "East wind")


def test_another_source_is_counted_again_and_keeps_the_tiles(site, phone):
    table = correcting(phone(), site, SOUTHS, 7)
    expect(tiles(table)).to_have_count(15)
    table.tap("7 faan from Ali")
    assert lit(table.page) == ["Mei Ling", "6 faan from Ali"]
    expect(tiles(table)).to_have_count(15)
    save_correction(table)
    assert (stored(table)["value"], stored(table)["hand"]["self_draw"]) == (6, False)


def test_a_double_tap_does_not_overrule_the_count(site, phone):
    table = correcting(phone(), site, SOUTHS, 7)
    lit(table.page)
    box = table.control("7 faan from Ali").bounding_box()
    table.page.clock.set_fixed_time(1_800_000_000)  # However slow this machine, it is a double tap.
    for _tap in range(2):
        table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        assert lit(table.page) == ["Mei Ling", "6 faan from Ali"]


@pytest.mark.smoke
def test_another_winner_is_counted_for_their_seat(site, phone):
    table = correcting(phone(), site, SOUTHS, 7)
    table.tap("Raj")
    assert lit(table.page) == ["Raj", "5 faan self-drawn"]
    table.tap("Mei Ling")
    expect(table.page.get_by_text("Saving changes nothing.")).to_be_visible()


def test_a_saved_hand_opens_with_its_stored_value(site, phone):
    table = correcting(phone(), site, SOUTHS, 4)
    assert lit(table.page) == ["Mei Ling", "4 faan self-drawn"]
    expect(table.page.get_by_text("Saving changes nothing.")).to_be_visible()


def test_a_value_by_hand_sets_the_count_aside_with_a_way_back(site, phone):
    table = correcting(phone(), site, SOUTHS, 7)
    table.tap("4 faan from Ali")
    expect(table.page.get_by_text("The counted hand is set aside")).to_be_visible()
    table.tap("Back to the count")
    assert lit(table.page) == ["Mei Ling", "6 faan from Ali"]
    save_correction(table, "4 faan from Ali")
    assert stored(table) == {"type": "win", "winner": 1, "discarder": 0, "value": 4}


def test_the_very_value_of_the_count_keeps_it(site, phone):
    table = correcting(phone(), site, SOUTHS, 7)
    table.tap("6 faan from Ali")
    expect(tiles(table)).to_have_count(15)
    table.tap("6 faan self-drawn")
    assert lit(table.page) == ["Mei Ling", "7 faan self-drawn"]
    table.tap("3 faan self-drawn", "7 faan self-drawn")
    expect(tiles(table)).to_have_count(15)
    table.tap("Raj")
    assert lit(table.page) == ["Raj", "5 faan self-drawn"]


def test_limit_hand_on_and_off_returns_to_the_count(site, phone):
    # In Singapore the dragon alone counts.
    table = correcting(phone(), site, SMALLEST, 1, "malaysia_4p")
    table.tap("Limit hand")
    expect(table.page.get_by_text("The counted hand is set aside")).to_be_visible()
    table.tap("Limit hand")
    assert lit(table.page) == ["Mei Ling", "1 tai self-drawn"]
    expect(table.page.get_by_text("Saving changes nothing.")).to_be_visible()


def test_a_count_that_falls_under_the_minimum_leaves_no_value(site, phone):
    table = correcting(phone(), site, SMALLEST, 3)
    table.tap("3 faan from Ali")
    expect(table.page.locator("#win-form .count")).to_contain_text("minimum")
    assert lit(table.page) == ["Mei Ling"]
    expect(table.control("Save")).to_be_disabled()
    save_correction(table, "3 faan from Ali")
    assert stored(table) == {"type": "win", "winner": 1, "discarder": 0, "value": 3}


@pytest.mark.parametrize("reply", ["none", "a login page"])
def test_the_old_value_cannot_be_saved_until_the_hand_is_counted_again(site, phone, reply):
    table, held = correcting(phone(service_workers="block"), site, SOUTHS, 7), []
    table.page.route("**/*source=0*", lambda route: held.append(route), times=1)  # noqa: PLW0108
    with table.page.expect_request("**/*source=0*"):
        table.tap("7 faan from Ali")
    expect(table.page.get_by_text("Counting the hand again…")).to_be_visible()
    expect(table.control("Save")).to_be_disabled()
    held[0].abort() if reply == "none" else held[0].fulfill(body="<h1>Welcome to our café</h1>")
    expect(table.control("Try again")).to_be_visible()
    expect(table.control("Save")).to_be_disabled()
    table.tap("Try again")
    assert lit(table.page) == ["Mei Ling", "6 faan from Ali"]


def test_the_winners_fei_go_with_the_hand_and_the_others_are_asked(site, phone):
    fei = {"fei.0": 1, "fei.1": 2, "fei.2": 0}
    table = correcting(phone(), site, WITH_FEI, 5, "malaysia_3p", **fei)
    table.tap("Raj")
    expect(table.page.locator(".review")).to_have_text("Still to answer: Fei")
    assert lit(table.page)[2:] == ["Fei for Ali: 1", "Fei for Raj: 2"]
    save_correction(table, "The others have none")
    assert stored(table)["fei"] == {"2": 2}


def tap_horses(table):
    table.tap("Tap the horses")
    for horse in HORSES:
        table.page.locator("#panel").get_by_role("button", name=horse, exact=True).last.tap()


def test_a_count_brought_back_to_another_chair_is_counted_for_it(site, phone):
    table = Table.start(phone(), site.url, game="pao_ma")
    table.tap_chair("Mei Ling")
    tap_horses(table)
    table.tap("Use 2 horses", "Close")
    table.tap_chair("Raj")
    table.tap("Bring back my choices")
    # Of these, only the dragon hits for West.
    assert lit(table.page) == ["1 horse self-drawn"]


def test_the_picker_counts_for_the_round_that_the_sheet_was_opened_for(site, phone):
    table = Table.start(phone(), site.url, game="pao_ma")
    table.tap_chair("Mei Ling")
    with other_phone(table) as scorer:
        scorer.win(2, None, 0)
    table.shows_dealer("Raj")
    tap_horses(table)
    # She sat South in that round. In the next she is North, with one hit.
    expect(table.control("Use 2 horses")).to_be_enabled()


def test_the_picker_counts_for_the_round_after_a_win_still_on_its_way(site, phone):
    table, held = Table.start(phone(service_workers="block"), site.url, game="pao_ma"), []
    table.page.route("**/save", lambda route: held.append(route), times=1)  # noqa: PLW0108
    table.tap_chair("Raj")
    with table.page.expect_request("**/save"):
        table.tap("0 horses self-drawn", "Save")
    table.tap_chair("Mei Ling")
    held[0].continue_()
    table.shows_dealer("Raj")
    tap_horses(table)
    expect(table.control("Use 1 horse")).to_be_enabled()


def test_an_inserted_round_is_counted_for_its_own_deal(site, phone):
    table = Table.start(phone(), site.url, game="pao_ma")
    table.win("Raj", "0 horses self-drawn")
    table.tap("All rounds", "Change round 1", "Insert a forgotten round before this", "Mei Ling")
    tap_horses(table)
    table.tap("Use 2 horses")
    assert lit(table.page) == ["Mei Ling", "2 horses self-drawn"]
    expect(tiles(table)).to_have_count(len(HORSES))


@pytest.mark.parametrize(
    ("seating", "hits"),
    [("Ali, Mei Ling, Raj, 陳大文", "2 horses"), ("Ali, 陳大文, Raj, Mei Ling", "1 horse")],
    ids=["as-south", "as-north"],
)
def test_a_round_inserted_at_a_change_of_seats_is_counted_for_the_seating_chosen(
    site, phone, seating, hits
):
    table = Table.start(phone(), site.url, game="pao_ma")
    table.win("Ali", "0 horses self-drawn")
    table.tap("More", "Change seats")
    table.page.get_by_label("Seat 2").fill("陳大文")
    table.page.get_by_label("Seat 4").fill("Mei Ling")
    save_correction(table)
    table.save("Draw")
    table.tap("All rounds", "Change round 2", "Insert a forgotten round before this", seating)
    table.page.wait_for_url("**/*seats=*")
    table.tap("Mei Ling")
    tap_horses(table)
    table.tap(f"Use {hits}")
    assert lit(table.page) == ["Mei Ling", f"{hits} self-drawn"]
