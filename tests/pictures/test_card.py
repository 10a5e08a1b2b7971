import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal
from io import BytesIO

import pytest
from django.utils.translation import gettext_lazy
from PIL import Image, ImageChops

from mejapop.pictures.card import Card, Highlight, Owing, draw_card, draw_preview
from mejapop.pictures.layout import lay_out
from mejapop.pictures.plot import ChartLine
from mejapop.text.badges import badges
from mejapop.text.money import Stake
from mejapop.text.places import session_places
from tests.support.pages import HALF_RINGGIT

FAMILY = "👨\u200d👩\u200d👧"
GOLD, WHITE = (0xE3, 0xA9, 0x2B), (0xFF, 0xFF, 0xFF)
# A private-use character, which no font has.
MISSING = "\U0010fffd"


def table(totals, stake=HALF_RINGGIT):
    """The places and lines of a card, from each name's running totals."""
    lines = [ChartLine(badge, totals[badge.name]) for badge in badges(list(totals))]
    finals = [(line.badge, line.totals[-1] if line.totals else 0) for line in lines]
    return {"places": session_places(finals, stake), "lines": lines}


LEVEL = table({"Ali": [], "Raj": []})
CARD = Card(
    title="Friday kakis",
    date="2 January 2027",
    game="Malaysia, 3 players",
    stake="RM0.50 a point",
    headline="Ali takes it",
    caption="The winner",
    **table({"Raj": [4, -2], "Ali": [-2, 8], "陳大文": [-2, -6]}),
    owing=[Owing(None, "Raj pays Ali", "RM1.00")],
    highlights=[Highlight("Biggest hand", "Ali", "5 tai")],
)


def picture(draw=draw_card, **changes):
    return Image.open(BytesIO(draw(replace(CARD, **changes)))).convert("RGB")


def ink(words, **changes):
    """The pixels that these words add as the headline."""
    added = ImageChops.difference(
        picture(draw_preview, headline=words, **LEVEL, **changes),
        picture(draw_preview, headline="", **LEVEL),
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
    changes = [
        {key: "Other"} for key in ("title", "date", "game", "stake", "caption", "owing_note")
    ]
    changes += [
        {"places": [replace(p, **{key: "9"}) if p.rank == rank else p for p in CARD.places]}
        for key, rank in (("name", 1), ("figure", 1), ("detail", 1), ("name", 3), ("figure", 3))
    ]
    changes += [{"owing": [replace(CARD.owing[0], **{key: "9"})]} for key in ("words", "amount")]
    changes += [{"lines": [replace(CARD.lines[0], totals=[0, -2]), *CARD.lines[1:]]}]
    changes += [
        {"highlights": [replace(CARD.highlights[0], **{key: "Other"})]}
        for key in ("label", "name", "detail")
    ]
    assert [change for change in changes if picture(**change) == picture()] == []


@pytest.mark.parametrize(
    ("points", "ground"), [((-2, 8, -6), GOLD), ((4, -8, 4), GOLD), ((0, 0, 0), WHITE)]
)
def test_whoever_leads_is_on_top_in_gold(points, ground):
    image = picture(**table({name: [won] for name, won in zip("ABC", points, strict=True)}))
    assert image.getpixel((540, 175)) == ground


@pytest.mark.parametrize("players", range(2, 17))
def test_the_parts_follow_each_other_and_the_lists_are_never_left_out(players):
    layout = lay_out(players - 1, players - 1, note=True, highlights=True)
    parts = [part for part in vars(layout).values() if part.height]
    assert parts[:2] == [layout.places, layout.payments]
    edges = [edge for part in parts for edge in (part.top, part.top + part.height)]
    assert edges == sorted(edges)
    assert edges[-1] < 1280
    assert layout.chart.height or players > 9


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
    totals = {f"{name}{n}": [n * step * 999 for step in range(rounds)] for n in range(players)}
    words = dict.fromkeys(("title", "headline", "caption", "game", "owing_note"), name)
    image = picture(
        draw,
        **table(totals, Stake(Decimal(999_999), "RM")),
        highlights=[Highlight(name, name, name)] * 5,
        owing=[Owing(None, name, "RM999,999,999,999.00")] * (players - 1),
        **words,
    )
    left, top, right, bottom = ImageChops.difference(image, picture(draw)).getbbox()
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
        # Without discs, so that only the names can differ.
        shown = table({name: [1 - n] for n, name in enumerate((first, second, *"ABCDEF"))})
        alike = [replace(p, badge=replace(p.badge, initials="")) for p in shown["places"]]
        owing = [Owing(None, f"{first} pays {second}", "RM1.00")] * 7
        return picture(places=alike, lines=[], owing=owing)

    changed = ImageChops.difference(led_by(*names), led_by(*reversed(names)))
    bands = {"winner": (166, 336), "standings": (356, 612), "payments": (678, 934)}
    for part, (top, bottom) in bands.items():
        assert changed.crop((0, top, 1080, bottom)).getbbox(), part


def test_a_lazy_translation_is_drawn_as_its_text():
    assert picture(game=gettext_lazy("Some game")) == picture(game="Some game")


def test_cards_drawn_at_once_are_not_mixed_up():
    cards = [replace(CARD, title="I" * n) for n in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        images = [Image.open(BytesIO(png)).convert("RGB") for png in pool.map(draw_card, cards)]
    blank = picture(title="")
    ends = [ImageChops.difference(image, blank).getbbox()[2] for image in images]
    assert ends == sorted(set(ends))


def test_typst_is_not_imported_until_an_image_is_drawn():
    code = "import sys, mejapop.pictures.card; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
