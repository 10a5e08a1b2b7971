import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mejapop.text.badges import COLOURS, badges
from mejapop.text.names import characters, fold

SITE_CSS = Path(__file__).parents[2] / "static" / "web" / "site.css"


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        (["Raj", "陳大文", "ali", "Mei Ling"], ["R", "陳", "A", "M"]),
        (["Auntie Mei Ling", "Auntie Mei Fong", "Siti"], ["AL", "AF", "S"]),
        (["Raj", "Ravi"], ["Rj", "Rv"]),
        (["陳大文", "陳小明", "李四"], ["大", "小", "李"]),
        (["🐱 Ken", "A", "Al"], ["🐱", "A1", "Al"]),
    ],
)
def test_initials_grow_only_where_names_begin_alike(names, initials):
    assert [badge.initials for badge in badges(names)] == initials


@given(st.lists(st.text("aAbß陳大🐱", min_size=1, max_size=4), max_size=12, unique_by=fold))
def test_no_two_badges_at_a_table_look_alike(names):
    table = badges(names)
    assert len({fold(badge.initials) for badge in table}) == len(names)
    assert len({badge.colour for badge in table}) == len(names)
    assert all(len(characters(badge.initials)) <= 2 for badge in table)


def test_pages_and_images_use_the_same_colours():
    in_pages = re.findall(r"\.player-(\d+) \{\s+--player: (#\w+)", SITE_CSS.read_text())
    assert in_pages == [(str(index), colour) for index, colour in enumerate(COLOURS)]


@pytest.mark.parametrize("colour", COLOURS)
def test_a_colour_carries_white_text_and_shows_on_a_dark_card(colour):
    assert contrast("#ffffff", colour) >= 4.5
    assert contrast(colour, "#1e2925") >= 3


def contrast(lighter, darker):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return (luminance(lighter) + 0.05) / (luminance(darker) + 0.05)
