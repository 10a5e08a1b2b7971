"""Set-up and the saved-rules editor, used by someone who changes their mind on a poor signal."""

import pytest
from playwright.sync_api import expect

from tests.setup.form import BOARD, Form, assert_stored
from tests.support.board import Table
from tests.support.scorer import NAMES

PREVIEW = "**/new/preview"
HALF = "Everyone pays (半銃)"
FAILURES = {
    "no signal": lambda route: route.abort(),
    "a proxy's error": lambda route: route.fulfill(status=502, body="Bad gateway"),
    "a login page": lambda route: route.fulfill(content_type="text/html", body="<h1>Log in</h1>"),
}


@pytest.fixture
def form(site, phone):
    form = Form(phone(), f"{site.url}/new")
    form.seat()
    return form


def set_hong_kong_by_hand(form):
    form.choose(HALF)
    form.control("switch", "Several winners").check()


def hold(page, address):
    """Requests to this address, which wait in the list until the test lets them go."""
    held = []

    def keep(route):
        held.append(route)

    page.route(address, keep)
    return held


def by_hand(file):
    return file["ruleset"], file["rules"]["discard"], file["rules"]["multiple_winners"]


@pytest.mark.smoke
def test_rules_set_by_hand_outlast_a_preset_and_another_game(form):
    form.choose("Hong Kong")
    with form.house_rules():
        set_hong_kong_by_hand(form)
    form.preset("Hong Kong 五一")
    expect(form.page.locator("#changes")).to_contain_text("Who pays on a discard · Several winners")
    form.choose("Zung Jung")
    form.catch_up()
    form.choose("Hong Kong")
    file = form.start()
    assert (*by_hand(file), file["base"]) == ("hong_kong", "shared", True, "0.50")


def test_a_stake_outlasts_a_preset_until_it_is_dropped_which_can_be_undone(form):
    form.choose("0.20")
    form.type("Currency sign", "RM")
    form.preset("Malaysia standard")
    form.press("Use the preset's")
    expect(form.control("radio", "Points")).to_be_checked()
    form.press("Undo")
    file = form.start()
    assert (file["base"], file["currency"]) == ("0.20", "RM")


def test_a_choice_that_was_taken_back_does_not_hold_against_a_preset(form):
    form.choose("0.50", "Points")
    form.preset("Singapore 10/20 cents")
    assert form.start()["base"] == "0.10"


def test_a_fourth_seat_and_its_deal_return_with_the_fourth_chair(form):
    form.choose("Player 4 deals first", "Malaysia, 3 players")
    expect(form.control("radio", "Player 1 deals first")).to_be_checked()
    form.choose("Zung Jung")
    shown = form.on_screen()
    assert (shown["players"], shown["dealer"]) == (list(NAMES), 3)


def test_the_form_is_the_same_after_a_reload_back_forward_and_another_language(site, phone):
    form = Form(phone(), f"{site.url}/join")
    form.page.goto(f"{site.url}/new")
    form.seat()
    form.choose("Hong Kong", "0.20")
    with form.house_rules():
        set_hong_kong_by_hand(form)
    shown = form.on_screen()
    form.page.reload()
    form.page.go_back()
    form.page.go_forward()
    form.switch_language("ms")
    expect(form.page.locator("#seat2")).to_have_value("Mei Ling")
    form.switch_language("en")
    assert form.on_screen() == shown
    assert_stored(form.start(), shown)

    form.page.goto(f"{site.url}/new")
    expect(form.control("textbox", "Seat 1")).to_have_value("")


def test_a_refused_form_keeps_its_draft(form):
    form.choose("Hong Kong")
    with form.house_rules():
        set_hong_kong_by_hand(form)
    form.choose("Zung Jung")
    form.type("Seat 4", "ali")
    form.press("Start")
    expect(form.page.get_by_text("Seat 1 has this name too")).to_be_visible()
    form.type("Seat 4", "Siti")
    form.choose("Hong Kong")
    assert by_hand(form.start()) == ("hong_kong", "shared", True)


def test_what_was_typed_before_the_script_loaded_is_kept(site, phone):
    form = Form(phone())
    held = hold(form.page, "**/setup/draft*.js")
    form.page.goto(f"{site.url}/new", wait_until="commit")
    form.seat()
    form.choose("Hong Kong")
    held[0].continue_()
    form.page.wait_for_load_state()
    file = form.start()
    assert (file["ruleset"], file["players"]) == ("hong_kong", list(NAMES))


@pytest.mark.parametrize("failure", FAILURES)
def test_nothing_starts_on_rules_that_could_not_be_shown(form, failure):
    form.page.route(PREVIEW, FAILURES[failure])
    form.choose("Hong Kong")
    form.press("Start")
    expect(form.page.get_by_role("alert").filter(has_text="could not be loaded")).to_be_visible()
    with form.house_rules():
        expect(form.control("textbox", "Limit")).to_be_hidden()
        form.page.unroute(PREVIEW)
        form.control("button", "Try again", form.page.get_by_role("dialog")).tap()
        form.type("Limit", "10")
    rules = form.start()["rules"]
    assert (rules["scale"], rules["limit"]) == ("half_spicy", 10)


def test_start_waits_for_a_slow_answer_and_a_late_one_changes_nothing(form):
    held = hold(form.page, PREVIEW)
    for name in ("Singapore shooter", "Singapore 3/6 half"):
        with form.page.expect_request(PREVIEW):
            form.preset(name)
    expect(form.page.get_by_text("Loading the rules…").first).to_be_visible()
    form.press("Start")
    assert held[0].request.failure
    held[0].continue_()
    expect(form.page.locator("#rules-summary")).to_be_hidden()
    held[1].continue_()
    form.page.wait_for_url(BOARD)
    file = form.file()
    rules = file["rules"]
    assert (rules["scale"], rules["discard"], file["base"]) == ("three_six", "shared", "0.50")


def test_our_own_table_starts_from_the_one_chosen_and_asks_if_it_falls(form):
    form.choose("Hong Kong")
    with form.house_rules():
        form.choose("Full spicy (辣辣上)")
        form.type("Minimum", "1")
        form.type("Limit", "10")
        form.choose("Our own table")
    doubling = [[2**faan, 2 ** (faan + 1)] for faan in range(1, 11)]
    assert form.on_screen()["rules"]["table"] == doubling
    with form.house_rules():
        form.type("1 faan Small share", "100")
        form.type("1 faan Big share", "50")
    form.press("Start")
    expect(form.page.locator("#rules-table-error")).to_be_in_viewport()
    form.control("checkbox", "These figures are meant").check()
    form.press("Done")
    assert form.start()["rules"]["table"] == [[100, 50], *doubling[1:]]


def test_a_long_error_does_not_make_the_bar_grow_over_the_field(form):
    bar = form.page.locator("#house-rules .bar")
    with form.house_rules():
        form.choose("Our own table")
        form.catch_up()
        height = bar.bounding_box()["height"]
        form.type("1 tai Small share", "100")
        expect(bar).to_contain_text("A small share is above its big share")
        assert bar.bounding_box()["height"] <= height


def test_back_from_a_first_game_leads_to_it(form):
    form.choose("Zung Jung")
    form.start()
    board = form.page.url
    Table(form.page).win("Ali", "10 points from Raj")
    form.page.wait_for_function("() => !history.state?.dialogs")
    form.page.go_back()
    form.page.get_by_role("link", name="Back to the board").tap()
    expect(form.page).to_have_url(board)


def test_back_to_set_up_shows_the_game_that_was_started_and_starts_no_second(site, phone):
    form = Form(phone(), f"{site.url}/new")
    form.seat()
    form.choose("Zung Jung")
    first = form.start()
    form.page.go_back()
    expect(form.page.get_by_role("link", name="Back to the board")).to_be_in_viewport()
    assert_stored(first, form.on_screen())
    assert form.start()["uid"] == first["uid"]


def test_starting_again_with_other_rules_keeps_the_stake_and_finishes_the_old(site, phone):
    table = Table.start(phone(), site.url, base="RM0.20", **{"rules-limit": "7"})
    form, old = Form(table.page), table.page.url
    table.tap("More", "Start again with other rules")
    form.press("Done")
    form.preset("Malaysia standard")
    expect(form.page.locator("#rules-summary")).to_contain_text("1 to 5 tai")
    form.preset("Last time's rules")
    with form.house_rules():
        form.choose("Shooter pays all (全銃)")
    file = form.start()
    assert (file["rules"]["limit"], file["rules"]["discard"], file["base"]) == (
        7,
        "shooter",
        "0.20",
    )
    new = form.page.url
    form.page.goto(old)
    assert form.file()["ended"]
    expect(form.page.locator(f'a[href="{new.removeprefix(site.url)}"]')).to_be_visible()


def test_the_saved_rules_editor_keeps_its_draft_too(site, phone):
    form = Form(Table.start(phone(), site.url).page)
    form.page.goto(form.page.url + "rules/")
    form.control("link", "Save these rules").tap()
    form.type("Name", "Fridays")
    form.choose("Hong Kong", "0.20")
    set_hong_kong_by_hand(form)
    form.choose("Zung Jung")
    form.page.reload()
    form.choose("Hong Kong")
    expect(form.control("switch", "Several winners")).to_be_checked()
    form.press("Save")
    saved = form.page.get_by_role("listitem").filter(has_text="Fridays")
    expect(saved).to_contain_text("Hong Kong · 0.20 a point · 3 to 8 faan, everyone pays.")
