import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from django.utils.translation import gettext_lazy
from PIL import Image, ImageChops

from mejapop.pictures.card import Card, Highlight, Standing, draw_card, draw_preview

FAMILY = "👨\u200d👩\u200d👧"
GOLD, IVORY = (0xE3, 0xA9, 0x2B), (0xF8, 0xF3, 0xE7)
# A private-use character, which no font has.
MISSING = "\U0010fffd"
CARD = Card(
    title="Friday kakis",
    date="2 January 2027",
    game="Malaysia, 3 players",
    stake="RM0.50 a point",
    headline="Ali takes it",
    standings=[
        Standing("Raj", -2, "−RM1.00", [4, -2]),
        Standing("Ali", 8, "+RM4.00", [-2, 8]),
        Standing("陳大文", -6, "−RM3.00", [-2, -6]),
    ],
    highlights=[Highlight("Biggest hand", "Ali", "5 tai")],
)


def picture(draw=draw_card, **changes):
    return Image.open(BytesIO(draw(replace(CARD, **changes)))).convert("RGB")


def ink(words, **changes):
    """The pixels that these words add as the headline."""
    added = ImageChops.difference(
        picture(draw_preview, headline=words, **changes), picture(draw_preview, headline="")
    )
    return added.crop(added.getbbox())


def test_the_card_and_the_preview_have_their_sizes():
    assert (picture().size, picture(draw_preview).size) == ((1080, 1350), (1200, 630))


def test_a_missing_glyph_is_always_the_same_box():
    assert ink(MISSING) == ink("\U0010fffc") != ink("A")


def test_fonts_of_the_machine_are_not_used():
    # Armenian is in DejaVu and in Noto, but is not bundled.
    assert ink("Ա") == ink(MISSING)


@pytest.mark.parametrize("character", "陈丽陳𨋢嘅さ김கễمสपਹবമతမខລש🀇🀄⚘−…⋯€₹")
def test_every_script_has_its_glyphs(character):
    assert ink(character) != ink(MISSING)


@pytest.mark.parametrize("emoji", [FAMILY, "🇲🇾", "👍🏽", "1\ufe0f\u20e3"])
def test_a_joined_emoji_is_one_picture(emoji):
    assert ink(emoji).width < 1.3 * ink("😀").width
    assert ink(emoji) != ink(emoji[0])


def test_a_tamil_vowel_wraps_around_its_consonant():
    # The two spellings look alike only when the vowel's left half is moved before the consonant.
    assert abs(ink("கௌ").width - ink("கெள").width) <= 2
    start = (0, 0, 40, ink("கெ").height)
    assert ink("கௌ").crop(start) == ink("கெ").crop(start) != ink("க").crop(start)


def test_han_characters_take_the_forms_of_the_language():
    assert ink("骨", language="zh-hant") != ink("骨", language="zh-hans") == ink("骨")


@pytest.mark.parametrize("name", ['#panic("x")', "*a* $ ]", "\\", "// a", '"'])
def test_a_name_is_never_markup(name):
    assert ink(f"I{name}I").width > ink("II").width


def test_every_field_shows():
    first, *others = CARD.standings
    changes = [{key: "Other"} for key in ("title", "date", "game", "stake", "headline")]
    changes += [
        {"standings": [replace(first, **change), *others]}
        for change in ({"name": "Other"}, {"points": -3}, {"money": "RM9"}, {"totals": [0, -2]})
    ]
    changes += [
        {"highlights": [replace(CARD.highlights[0], **{key: "Other"})]}
        for key in ("label", "name", "detail")
    ]
    assert [change for change in changes if picture(**change) == picture()] == []


@pytest.mark.parametrize(
    ("points", "rows"),
    [
        ((-2, 8, -6), [GOLD, IVORY, IVORY]),
        ((4, -8, 4), [GOLD, GOLD, IVORY]),
        ((0, 0, 0), [IVORY, IVORY, IVORY]),
    ],
)
def test_whoever_leads_is_on_top_in_gold(points, rows):
    image = picture(standings=[Standing("Ali", each) for each in points])
    assert [image.getpixel((540, 310 + 96 * row)) for row in range(3)] == rows


@pytest.mark.parametrize("draw", [draw_card, draw_preview])
@pytest.mark.parametrize(
    ("name", "players", "rounds"),
    [
        ("W" * 40, 3, 0),
        ("陳" * 40, 7, 1),
        ("கௌ" * 40, 5, 30),
        (FAMILY * 40, 4, 2),
        ("a " * 20, 16, 1000),
    ],
    ids=["latin", "han", "tamil", "emoji", "crowd"],
)
def test_the_longest_names_and_numbers_stay_inside_the_margins(draw, name, players, rounds):
    standings = [
        Standing(name, n * 10**9, "+RM999,999,999,999.00", [n * step for step in range(rounds)])
        for n in range(players)
    ]
    words = dict.fromkeys(("title", "headline", "game"), name)
    highlights = [Highlight(name, name, name)] * 5
    image = picture(draw, standings=standings, highlights=highlights, **words)
    felt = Image.new("RGB", image.size, image.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(image, felt).getbbox()
    assert min(left, image.width - right) >= 45
    assert min(top, image.height - bottom) >= 25


@pytest.mark.parametrize(
    "names",
    [
        ("Muhammad Hafizuddin bin Abdul Rahman", "Muhammad Hafizuddin bin Abdul Razak"),
        ("陳" * 39 + "文", "陳" * 39 + "明"),
    ],
    ids=["latin", "han"],
)
def test_names_that_begin_alike_look_different_everywhere(names):
    def led_by(first, second):
        players = (first, second, *"ABCDEF")
        standings = [Standing(name, -n, totals=[-n]) for n, name in enumerate(players)]
        return picture(standings=standings, highlights=[Highlight("Most wins", first)] * 4)

    changed = ImageChops.difference(led_by(*names), led_by(*reversed(names)))
    bands = {"standings": (272, 704), "chart": (712, 1090), "highlights": (1102, 1254)}
    for part, (top, bottom) in bands.items():
        assert changed.crop((0, top, 1080, bottom)).getbbox(), part


def test_a_lazy_translation_is_drawn_as_its_text():
    assert picture(game=gettext_lazy("Some game")) == picture(game="Some game")


def test_cards_drawn_at_once_are_not_mixed_up():
    cards = [replace(CARD, headline="I" * n) for n in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        images = [Image.open(BytesIO(png)).convert("RGB") for png in pool.map(draw_card, cards)]
    blank = picture(headline="")
    ends = [ImageChops.difference(image, blank).getbbox()[2] for image in images]
    assert ends == sorted(set(ends))


def test_typst_is_not_imported_until_an_image_is_drawn():
    code = "import sys, mejapop.pictures.card; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
