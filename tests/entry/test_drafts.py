"""One control never rewrites another unseen. Payments are worked out by hand from the rules."""

import pytest
from playwright.sync_api import expect

from tests.entry.screens import (
    BOARD,
    lit,
    open_last_entry,
    other_phone,
    reviews,
    save_correction,
    stored,
)
from tests.support.board import Table
from tests.support.scorer import NAMES


def test_typing_a_value_keeps_who_is_responsible(site, phone):
    table = Table.start(phone(), site.url, ("Ann", "Ben", "Cat", "Dan"), "zung_jung")
    table.win("Cat", "70 points from Dan", "Same-turn immunity", "Ann")
    open_last_entry(table)
    table.tap("Other")
    table.page.get_by_label("Exact value").press("7")
    expect(table.control("Same-turn immunity")).to_be_hidden()
    table.page.get_by_label("Exact value").press("5")
    save_correction(table)
    table.shows_totals({"Ann": -175, "Ben": -25, "Cat": 225, "Dan": -25})


def test_a_choice_that_does_not_apply_is_not_sent_and_comes_back(site, phone):
    table = Table.start(phone(), site.url, game="pao_ma")
    table.tap_chair("Ali")
    table.tap("win from Raj", "Robbed kong (搶槓)", "1 horse self-drawn")
    assert lit(table.page) == ["1 horse self-drawn"]
    reviews(table.page, "+60", "−20", "−20", "−20")
    table.save("win from Mei Ling")
    table.shows_totals({"Ali": 30, "Mei Ling": -30})


@pytest.mark.smoke
def test_another_winner_and_back_keeps_the_square_and_the_liable_player(site, phone):
    table = Table.start(phone(), site.url)
    table.win("Ali", "3 tai from Raj", "Bao", "Mei Ling")
    open_last_entry(table)
    winners = table.page.get_by_role("group", name="Winner")
    for name in ("Raj", "Mei Ling"):
        winners.get_by_label(name).tap()
        expect(table.control("Save")).to_be_disabled()
    winners.get_by_label("Ali").tap()
    expect(table.page.get_by_text("Saving changes nothing.")).to_be_visible()


def test_a_lower_square_ends_a_saved_limit_hand(site, phone):
    table = Table.start(phone(), site.url)
    table.win("Ali", "5 tai from Raj", "Limit hand")
    open_last_entry(table)
    table.tap("2 tai from Raj")
    assert lit(table.page) == ["Ali", "2 tai from Raj"]
    save_correction(table)
    table.shows_totals({"Ali": 8, "Raj": -4})


def test_limit_hand_on_and_off_gives_the_square_back(site, phone):
    table = Table.start(phone(), site.url)
    table.tap_chair("Ali")
    table.tap("2 tai from Raj", "Limit hand")
    assert lit(table.page) == ["5 tai from Raj", "Limit hand"]
    table.tap("Limit hand")
    assert lit(table.page) == ["2 tai from Raj"]
    table.save()
    table.shows_totals({"Ali": 8, "Raj": -4})


def test_a_limit_hand_is_not_taken_for_one_that_bursts(site, phone):
    rules = {"rules-burst": "above_limit", "rules-fei": 0}
    table = Table.start(phone(), site.url, NAMES[:3], "malaysia_3p", **rules)
    table.win("Ali", "5 fan self-drawn", "Limit hand")
    table.shows_totals({"Ali": 2 * 2 * 20 * 10})


def test_a_limit_hand_stored_beside_a_lower_value_opens_at_the_limit(site, phone):
    table = Table.start(phone(), site.url)
    with other_phone(table) as scorer:
        scorer.win(0, 2, 2, limit_hand="on")
    open_last_entry(table)
    assert lit(table.page) == ["Ali", "5 tai from Raj", "Limit hand"]
    expect(table.page.get_by_text("Saving changes nothing.")).to_be_visible()


def test_an_exact_value_with_a_fraction_is_refused_with_the_cause(site, phone):
    table = Table.start(phone(), site.url, game="zung_jung")
    table.tap_chair("Ali")
    table.tap("5 points from Raj", "Other")
    exact = table.page.get_by_label("Exact value")
    exact.press_sequentially("100.5")
    expect(exact).to_have_value("100.5")
    expect(table.page.locator("#win .error")).to_have_text("This must be a whole number.")
    expect(table.control("Save")).to_be_disabled()
    exact.fill("１００")
    assert lit(table.page) == ["100 points from Raj", "Other"]
    table.tap("Other")
    assert lit(table.page) == ["5 points from Raj"]


def test_a_value_typed_first_waits_for_its_row(site, phone):
    table = Table.start(phone(), site.url, game="zung_jung")
    table.tap_chair("Ali")
    table.tap("Other")
    table.page.get_by_label("Exact value").fill("120")
    table.save("1 point self-drawn")
    table.shows_totals({"Ali": 360})


def after_eve_replaces_raj(page, site):
    table = Table.start(page, site.url)
    table.win("Ali", "1 tai from Raj")
    table.tap("More", "Change seats")
    table.page.get_by_role("textbox", name="Seat 3").fill("Eve")
    save_correction(table)
    return table


def test_a_bonus_for_the_round_just_finished_offers_those_who_played_it(site, phone):
    table = after_eve_replaces_raj(phone(), site)
    table.tap("Instant bonus", "Own flowers for Eve")
    expect(table.control("Own flowers for Raj")).to_be_hidden()
    table.tap("For the round just finished")
    expect(table.control("Own flowers for Eve")).to_be_hidden()
    expect(table.control("Save")).to_be_disabled()
    table.save("Own flowers for Raj")
    table.shows_totals({"Ali": 4 - 2, "Eve": 0})

    table.tap("More", "Another payment", "For the round just finished")
    expect(table.page.locator("#pad [data-name]:visible")).to_have_text(NAMES)


def test_a_round_that_waits_on_the_phone_was_played_by_the_newcomer(site, phone):
    table = after_eve_replaces_raj(phone(), site)
    table.page.context.set_offline(True)
    table.tap("Draw", "Save", "Instant bonus", "For the round just finished")
    expect(table.control("Own flowers for Eve")).to_be_visible()
    expect(table.control("Own flowers for Raj")).to_be_hidden()


@pytest.mark.parametrize("leave", ["go_back", "reload"])
def test_a_sheet_left_unsaved_opens_empty_with_a_way_back(site, phone, leave):
    table = Table.start(phone(), site.url)
    table.tap_chair("Ali")
    table.tap("2 tai from Raj", "Bao", "Mei Ling")
    getattr(table.page, leave)()
    expect(table.page.locator("dialog[open]")).to_have_count(0)
    table.tap_chair("陳大文")
    assert lit(table.page) == []
    table.save("Bring back my choices")
    table.shows_totals({"陳大文": 8, "Mei Ling": -8})
    table.undo()
    table.tap_chair("陳大文")
    expect(table.control("Bring back my choices")).to_be_hidden()


def test_choices_are_not_brought_back_into_a_later_round(site, phone):
    table = Table.start(phone(), site.url)
    table.tap_chair("Ali")
    table.tap("2 tai from Raj", "Close")
    table.save("Draw")
    table.tap_chair("Ali")
    expect(table.control("Bring back my choices")).to_be_hidden()


def test_a_reloaded_correction_shows_what_is_stored_with_a_way_back(site, phone):
    table = Table.start(phone(), site.url)
    table.win("Ali", "1 tai from Raj")
    open_last_entry(table)
    table.tap("3 tai self-drawn")
    table.page.reload()
    assert lit(table.page) == ["Ali", "1 tai from Raj"]
    save_correction(table, "Bring back my choices")
    table.shows_totals({"Ali": 24})


def test_a_correction_offers_nothing_to_tap_until_its_script_has_come(site, phone):
    table, held = Table.start(phone(service_workers="block"), site.url), []
    page = table.page
    table.win("Ali", "1 tai from Raj")
    page.route("**/correcting*.js", lambda route: held.append(route))  # noqa: PLW0108
    page.locator(".log a").first.tap()
    expect(page.locator("main form [data-saves]")).to_be_attached()
    expect(page.locator("main form :is(label, button):visible")).to_have_count(0)
    expect(page.get_by_text("check the signal")).to_be_visible()
    held[0].continue_()
    table.tap("3 tai self-drawn")
    expect(page.get_by_text("check the signal")).to_have_count(0)
    save_correction(table)
    table.shows_totals({"Ali": 24})


def test_a_correction_whose_answer_was_lost_can_only_be_sent_again(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    page = table.page
    table.win("Ali", "1 tai self-drawn")
    table.tap("All rounds", "Change round 1", "Add a forgotten bonus or payment")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/save", lose_the_answer, times=1)
    table.tap("Open kong for Raj", "Save")
    expect(page.get_by_text("This may not have been saved.")).to_be_visible()
    expect(table.control("Concealed kong for Raj")).to_be_disabled()
    table.tap("Save")
    page.wait_for_url(lambda url: "/add/" not in url)
    with other_phone(table) as scorer:
        assert scorer.totals() == [6 - 1, -2 - 1, -2 + 3, -2 - 1]


def test_an_empty_exact_value_says_why_save_is_off(site, phone):
    table = Table.start(phone(), site.url)
    table.tap_chair("Ali")
    table.tap("2 tai from Raj", "Other")
    expect(table.page.get_by_text("Still to answer: Exact value")).to_be_visible()
    expect(table.control("Save")).to_be_disabled()


@pytest.mark.parametrize("gap", [200, 350])
def test_a_corrections_save_tapped_twice_is_saved_once(site, phone, gap):
    table = Table.start(phone(), site.url)
    page = table.page
    table.save("Instant bonus", "Open kong for Ali")
    open_last_entry(table)
    table.tap("Concealed kong for Ali")
    expect(table.control("Save")).to_be_enabled()
    box = table.control("Save").bounding_box()
    # However slow this machine, the second tap comes this soon, and lands on the board's Undo.
    page.clock.set_fixed_time(1_800_000_000)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 25)
    page.wait_for_url(BOARD)
    page.clock.set_fixed_time(1_800_000_000 + gap / 1000)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 25)
    table.save("Instant bonus", "Open kong for Raj")
    assert table.version() == "3"
    table.shows_totals({"Ali": 6 - 1})


def test_a_login_page_is_not_taken_for_a_review(site, phone):
    table = Table.start(phone(service_workers="block"), site.url)
    table.page.route("**/review", lambda route: route.fulfill(body="<h1>Welcome to our café</h1>"))
    table.tap_chair("Ali")
    table.tap("2 tai from Raj")
    expect(table.page.locator("#win .review")).to_contain_text("This will wait on your phone")
    table.save()
    assert stored(table) == {"type": "win", "winner": 0, "discarder": 2, "value": 2}
