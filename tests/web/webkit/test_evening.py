"""A whole evening in WebKit. Totals are worked out by hand from the rules."""

import pytest

from tests.support.scorer import NAMES, Scorer

pytestmark = [
    pytest.mark.browser,
    # Selenium's WebKitGTK class calls its own library in a deprecated way.
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning"),
]


def start(phone, site, game=None, names=NAMES, path="/"):
    phone.driver.get(site.url + path)
    if game:
        phone.tap(game)
    for number, name in enumerate(names, 1):
        phone.control(f"Seat {number}").send_keys(name)
    phone.tap("Start")
    shows_totals(phone, *(0 for _name in names))


def shows_totals(phone, *totals):
    phone.shows(".chair b", *(f"{n:+}".replace("-", "−") if n else "0" for n in totals))


def other_phone(phone, site):
    other = Scorer(site.url)
    other.http.cookies.set("mejapop_keys", phone.driver.get_cookie("mejapop_keys")["value"])
    other.path = phone.driver.execute_script("return location.pathname.slice(0, 26)")
    other.totals()
    return other


def test_an_evening(start_site, webkit):
    site, phone = start_site(), webkit
    start(phone, site, path="/new")
    assert phone.driver.execute_script("return innerWidth") == 390

    phone.tap("Ali .*", "3 tai from Raj")
    phone.shows("#win .effects b", "+16", "−4", "−8", "−4")
    phone.tap("Save")
    shows_totals(phone, 16, -4, -8, -4)
    phone.tap("Instant bonus", "Concealed kong for Raj", "Save")
    shows_totals(phone, 14, -6, -2, -6)
    phone.tap("Undo")
    shows_totals(phone, 16, -4, -8, -4)
    with other_phone(phone, site) as other:
        other.win(1, None, 2)
    shows_totals(phone, 12, 8, -12, -8)

    phone.tap("Share", "Let another phone score.*")
    phone.says("Copy code")
    phone.driver.back()
    phone.shows("dialog[open]")
    phone.tap("More", "All rounds")
    phone.control("Change round 1")
    phone.driver.back()
    shows_totals(phone, 12, 8, -12, -8)
    phone.shows("dialog[open]")

    site.kill()
    phone.says("These scores may be out of date.")
    phone.tap("Raj .*", "1 tai from Ali", "Save")
    phone.driver.refresh()
    phone.says("Not scored yet")
    shows_totals(phone, 12, 8, -12, -8)
    site.start()
    shows_totals(phone, 10, 7, -8, -9)

    phone.tap("陳大文 .*", "1 tai from Ali", "Count from tiles")
    phone.tap("Chow", "1 of dots", "4 of dots", "7 of dots", "Pung", "North wind")
    phone.tap("Pair", "West wind", "None", "Use 2 tai", "Save")
    shows_totals(phone, 6, 5, -10, -1)

    phone.tap("More", "Another payment", "Mei Ling 0", "2", "00", "Same", "Ali 0")
    phone.shows("#pad [data-row] b", "+400", "−200", "−200", "0")
    phone.tap("Save")
    shows_totals(phone, 406, -195, -210, -1)
    phone.tap("Undo")
    shows_totals(phone, 6, 5, -10, -1)

    phone.tap("More", "Finish")
    phone.shows(".winner .name", "Ali")
    phone.tap("All rounds", "Change round 1", "Ali · 3 tai from Raj", "1 tai from Raj", "Save")
    phone.shows("thead b", "−6", "+8", "−4", "+2")
    while not phone.driver.current_url.endswith("/summary/"):
        phone.driver.back()
    phone.shows(".winner .name", "Mei Ling")
    phone.tap("Ali pays Mei Ling.*")
    phone.shows(".payment.paid b", "6 points")


def test_a_round_on_the_score_pad_and_its_correction(site, webkit):
    start(webkit, site, "Any other game", path="/new")
    webkit.tap("Raj .*", "2", "000", "Same", "Next", "4", "9", "Delete a digit", "000")
    webkit.shows("#pad [data-row] b", "−2,000", "−2,000", "−4,000", "+8,000")
    webkit.tap("Save")
    webkit.shows(".chair b", "−2,000", "−2,000", "+8,000", "−4,000")
    webkit.tap("All rounds", "Change round 1", "Raj [+]8,000 .*", "Mei Ling .*", "Plus or minus")
    webkit.tap("Save")
    webkit.shows("thead b", "−2,000", "+2,000", "+4,000", "−4,000")


def test_back_to_set_up_shows_the_game_whose_rules_it_shows(site, webkit):
    start(webkit, site, "Zung Jung", path="/new")
    webkit.driver.back()
    webkit.shows("[name=game]:checked + span", "Zung Jung")
    webkit.wait(lambda: "tai" not in webkit.texts("#rules-summary")[0], "Zung Jung's rules")


@pytest.mark.smoke
def test_a_three_player_win_needs_no_scrolling(site, webkit):
    start(webkit, site, "Malaysia, 3 players", NAMES[:3])
    webkit.tap("Ali .*", "5 fan self-drawn", "No fei")
    webkit.control("Save")
    spare = "const { clientHeight, scrollHeight } = win; return clientHeight - scrollHeight"
    assert webkit.driver.execute_script(spare) == 0
