"""Evenings on the score pad, and the keypad that the other games use for another payment."""

import time

import pytest
from playwright.sync_api import expect

from tests.entry.keypad import EIGHT, figures, rows_of, says, takes_the_rest
from tests.entry.screens import open_last_entry, other_phone, save_correction, stored
from tests.setup.form import Form
from tests.support.accessibility import faults
from tests.support.board import Table
from tests.support.scorer import NAMES

PAD = "score_pad"
UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.smoke
def test_one_player_winning_8_from_each_takes_five_taps_whoever_it_is(site, phone):
    table = Table.start(phone(), site.url, game=PAD)
    for played, winner in enumerate(NAMES, 1):
        table.taps = 0
        table.win(winner, "8", "Same", "Same")
        assert table.taps == 5
        won = NAMES[:played]
        table.shows_totals({name: 32 * (name in won) - 8 * played for name in NAMES})


def test_an_evening_for_two_with_no_signal_and_a_correction(site, phone):
    form = Form(phone(), f"{site.url}/new")
    form.seat(NAMES)
    form.choose("Any other game", "2 players", "0.50")
    assert form.start()["players"] == ["Ali", "Mei Ling"]
    table, page = Table(form.page), form.page
    table.tap_chair("Ali")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    table.tap("2", "5")
    expect(table.pad_row("Ali")).to_contain_text("+12.50")
    table.save()

    page.context.set_offline(True)
    table.tap_chair("Mei Ling")
    table.tap("1", "00", "Save", "Draw", "Save")
    table.tap_chair("Ali")
    table.tap("7", "Save")
    waiting = page.locator("#outbox li .grow")
    expect(waiting).to_have_text(["Ali −100 · Mei Ling +100", "Draw", "Mei Ling −7 · Ali +7"])
    page.context.set_offline(False)
    expect(waiting).to_have_count(0)
    table.shows_totals({"Ali": 25 - 100 + 7, "Mei Ling": -25 + 100 - 7})

    open_last_entry(table)
    save_correction(table, "7", "0")
    table.shows_totals({"Ali": 25 - 100 + 70})
    expect(page.locator(".chair.deals")).to_have_count(0)
    table.tap("More", "Finish")
    expect(page.get_by_role("checkbox", name="Ali pays Mei Ling")).to_contain_text("2.50")


def test_an_evening_for_eight_with_a_dealer_no_signal_and_a_correction(site, phone):
    form = Form(phone(), f"{site.url}/new")
    form.choose("Any other game", "8 players")
    form.seat(EIGHT)
    with form.house_rules():
        form.control("switch", "Show the dealer").check()
    form.choose("Player 8 deals first")
    form.start()
    table, page = Table(form.page), form.page
    table.tap_chair("Wong")
    table.tap("2", "000", *["Same"] * 6)
    table.save()
    table.shows_dealer("Wong")

    page.context.set_offline(True)
    table.tap_chair("Raj")
    table.enter("Ken", "3900")
    table.tap("Save")
    page.context.set_offline(False)
    table.shows_dealer("Ali")
    losers = dict.fromkeys(EIGHT, -2000)
    table.shows_totals(losers | {"Wong": 14_000, "Raj": 1900, "Ken": -5900})

    open_last_entry(table)
    table.enter("Ken", "0")
    table.enter("Devi", "4000")
    table.enter("Wong", "±100")
    save_correction(table)
    table.shows_totals(losers | {"Wong": 14_100, "Raj": 1900, "Devi": -6000})
    table.shows_dealer("Wong")
    table.tap("More", "Dealer")
    page.wait_for_url("**/deal/*")
    save_correction(table, "Siti")
    table.shows_dealer("Siti")
    table.undo()
    table.shows_dealer("Wong")


def test_a_round_that_does_not_add_up_shows_the_difference_and_cannot_be_saved(site, phone):
    table = Table.start(phone(), site.url, game=PAD)
    page, save = table.page, table.control("Save")
    page.context.set_offline(True)
    table.tap_chair("Raj")
    expect(table.control("Save")).to_be_disabled()
    table.tap("2", "000", "Same", "Next", "4", "000")
    assert figures(page) == {"Ali": -2000, "Mei Ling": -2000, "陳大文": -4000, "Raj": 8000}
    assert takes_the_rest(page) == "Raj"
    table.tap("Next", "9", "000")
    says(page, "The figures must add up to zero, not +1,000.")
    expect(save).to_be_disabled()
    table.tap(*["Delete a digit"] * 4)
    assert (takes_the_rest(page), figures(page)["Raj"]) == ("Raj", 8000)
    expect(save).to_be_enabled()


def test_save_does_not_wait_for_a_slow_signal(site, phone):
    table = Table.start(phone(), site.url, game=PAD)
    table.page.route("**/review*", lambda _never_answered: None)
    table.tap_chair("Ali")
    table.tap("8", "Same", "Same")
    assert table.control("Save").is_enabled()
    assert "Tap a name" not in table.page.locator("#pad .review").inner_text()
    table.save()
    table.shows_totals({"Ali": 24, "Raj": -8})


def test_a_round_is_given_to_another_winner_with_the_difference_in_sight(site, phone):
    table = Table.start(phone(size=(320, 568)), site.url, game=PAD)
    table.win("Ali", "3", "9", "00")
    open_last_entry(table)
    table.enter("Ali", "0")
    says(table.page, "The figures must add up to zero, not −3,900.")
    assert table.page.locator(".review .error").evaluate(UNCOVERED)
    table.enter("Raj")
    save_correction(table)
    table.shows_totals({"Ali": 0, "Mei Ling": -3900, "Raj": 3900})


def test_with_large_text_the_lit_row_is_not_under_the_last(site, phone):
    table = Table.start(phone(size=(320, 568)), site.url, game=PAD, base="RM0.50")
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    table.tap_chair("Ali")
    table.tap("8", "Same", "Same")
    money = table.pad_row("陳大文").locator("[data-money]").element_handle()
    table.page.wait_for_function(UNCOVERED, arg=money)


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (664, 360)], ids=str)
def test_no_key_moves_while_eight_figures_are_entered(site, phone, size):
    table = Table.start(phone(size=size), site.url, EIGHT, PAD, base="RM0.50")
    table.tap_chair("Ali")
    place = table.control("Next").bounding_box()
    table.tap("9", "00", "000", *["Same"] * 6)
    says(table.page, "The figures add up to zero.")
    table.tap("Next", "1")
    says(table.page, "The figures must add up to zero, not −6,299,999.")
    assert table.control("Next").bounding_box() == place
    assert faults(table.page, "#pad") == []
    for control in table.page.locator("#pad :is(button:enabled, .error):visible").all():
        expect(control).to_be_in_viewport(ratio=0.99)


def test_keys_that_have_nothing_to_do_change_nothing(site, phone):
    table = Table.start(phone(), site.url, NAMES[:3], PAD)
    table.tap_chair("Ali")
    table.tap("Same", "000", "9", "000", "000", "00", "1", "Same", "Same")
    assert figures(table.page) == {"Mei Ling": -900_000, "Raj": -900_000, "Ali": 1_800_000}
    table.tap("5", "Plus or minus")
    assert figures(table.page) == {"Mei Ling": -900_000, "Raj": 5, "Ali": 899_995}


@pytest.mark.smoke
def test_a_real_keyboard_works_and_the_phones_is_never_raised(site, phone):
    table = Table.start(phone(), site.url, game=PAD)
    page = table.page
    table.tap_chair("Ali")
    expect(page.locator("#pad :is(input, textarea):visible")).to_have_count(0)
    for key in ("1", "9", "Backspace", "2", "=", "Enter", "+", "4"):
        page.keyboard.press(key)
    expect(page.locator("#pad").get_by_role("status")).to_have_text("陳大文 +4")
    page.keyboard.press("Enter")
    expect(table.control("Save")).to_be_enabled()
    page.keyboard.press("Enter")
    table.shows_totals({"Ali": 20, "Mei Ling": -12, "Raj": -12, "陳大文": 4})


@pytest.mark.smoke
def test_another_payment_keeps_its_note_and_leaves_the_round_open(site, phone):
    table = Table.start(phone(), site.url, base="RM0.10")
    page = table.page
    table.tap("More", "Another payment")
    table.enter("Raj", "51")
    says(page, "The figures add up to −51. Tap who takes the rest.")
    table.enter("Ali")
    table.enter("Raj", "15")
    expect(table.pad_row("Ali")).to_contain_text("+RM1.50")
    page.get_by_label("Note").press_sequentially("2 teh")
    table.save()
    assert stored(table) == {"type": "scores", "points": {"0": 15, "2": -15}, "note": "2 teh"}
    expect(page.locator(".wind")).to_contain_text("Round 1")


def test_a_stored_transfer_is_corrected_on_the_keypad(site, phone):
    table = Table.start(phone(), site.url)
    with other_phone(table) as scorer:
        transfer = {"type": "transfer", "payer": 1, "payee": "all", "points": 3, "note": "Late"}
        scorer.send({"action": "log", **transfer}).raise_for_status()
    open_last_entry(table)
    says(table.page, "Saving changes nothing.")
    assert figures(table.page) == {"Mei Ling": -9, "Raj": 3, "陳大文": 3, "Ali": 3}
    table.enter("Mei Ling", "10")
    save_correction(table)
    table.shows_totals({"Ali": 4, "Mei Ling": -10, "Raj": 3})
    assert stored(table)["note"] == "Late"


def test_waiting_transfers_are_sent_and_one_that_is_refused_is_changed_on_the_keypad(site, phone):
    table = Table.start(phone(), site.url)
    page = table.page
    session = page.locator("#outbox").get_attribute("data-session")
    common = {
        "action": "log",
        "type": "transfer",
        "payer": "1",
        "points": "3",
        "seen": "0",
        "mine": "",
    }
    waiting = [
        common | {"key": "a" * 32, "payee": "0"},
        common | {"key": "b" * 32, "payee": "all", "mine": "a" * 32, "note": "x" * 201},
    ]
    for place, fields in enumerate(waiting, int(time.time() * 1000)):
        entry = {"id": f"mejapop:{session}:{place}", "fields": fields, "words": "Transfer"}
        page.evaluate(
            "(entry) => { localStorage[entry.id] = JSON.stringify(entry); }",
            entry | {"board": page.url},
        )
    page.reload()
    table.shows_totals({"Ali": 3, "Mei Ling": -3})
    table.tap("Change")
    expect(rows_of(page)).to_have_count(4)
    assert figures(page) == {"Ali": 3, "Raj": 3, "陳大文": 3, "Mei Ling": -9}
    page.get_by_label("Note").fill("Late")
    table.save()
    table.shows_totals({"Ali": 6, "Mei Ling": -12, "Raj": 3})


def test_names_outlast_a_change_of_count_or_game(site, phone):
    form = Form(phone(), f"{site.url}/new")
    form.choose("Any other game", "6 players")
    form.seat(EIGHT[:6])
    form.choose("2 players", "跑馬仔")
    assert form.on_screen()["players"] == list(NAMES)
    form.choose("Any other game", "5 players")
    assert form.start()["players"] == list(EIGHT[:5])
