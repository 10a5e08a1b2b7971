import pytest
from hypothesis import given
from hypothesis import strategies as st

from mejapop.text.labels import short_labels
from mejapop.text.names import fold
from scoring.describe import describe
from scoring.events import read_event
from scoring.rulesets import read_game
from scoring.words import without_isolates

ALIKE = [
    ["Auntie Mei Ling", "Auntie Mei Fong", "Auntie Rose", "Raj"],
    ["Auntie Mei Ling", "Auntie Mei Fong", "Mei Ling", "Mei Fong"],
    ["Christopher", "Christophe", "Christina", "Christine"],
    ["Muhammad Ali", "Muhammad Alif", "Muhammad", "Muhammad Ali Imran"],
    ["陳家三姑媽美玲", "陳家三姑媽美芳", "陳家三姑媽", "陳大文"],
    ["🀄🀄🀄🀄🐱", "🀄🀄🀄🀄🐶", "👨\u200d👩\u200d👧" * 4, "👨\u200d👩\u200d👧" * 5],
    ["عبد الرحمن أحمد", "عبد الرحمن علي", "عبد الرحيم", "Ali"],
    ["W" * 38 + "A", "W" * 38 + "B", "W" * 39, "W" * 40],
]
VISIBLE_TEXT = """(column, label) => {
  const letters = [...new Intl.Segmenter().segment(label)].map(({ segment }) => segment);
  column.textContent = label;
  while (column.scrollWidth > column.clientWidth) {
    letters.pop();
    column.textContent = letters.join("") + "…";
  }
  return column.textContent;
}"""


def test_ordinary_names_are_their_own_labels():
    names = ("Ali", "Mei Ling", "Ah Meng", "Ah Mei", "Player 1", "Player 2", "陳大文", "Michelle")
    assert short_labels(names) == names


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (ALIKE[0], ("Mei Ling", "Mei Fong", "Rose", "Raj")),
        (ALIKE[1], ("AM Ling", "AM Fong", "Mei Ling", "Mei Fong")),
        (ALIKE[4], ("…美玲", "…美芳", "陳家三姑媽", "陳大文")),
        (["Siti Nurhaliza binti Tarudin", "Raj"], ("Siti Nurhal…", "Raj")),
    ],
)
def test_names_that_begin_alike_show_the_part_that_differs(names, labels):
    assert short_labels(names) == labels


def test_a_right_to_left_name_is_isolated_on_a_screen_and_no_other_name_is():
    event = read_event({"type": "win", "winner": 0, "discarder": 1, "value": 3})
    line = describe(read_game("malaysia_4p"), event, ["علي", "陳大文"])
    assert line == "\u2068علي\u2069 · 3 tai from 陳大文"
    assert without_isolates(line) == "علي · 3 tai from 陳大文"


@pytest.mark.parametrize("names", ALIKE)
def test_labels_look_different_in_the_narrowest_column(phone, names):
    page = phone(size=(320, 568))
    page.set_content(
        '<p style="width: 5em; font: bold 12.8px system-ui; overflow: hidden; '
        'white-space: nowrap; text-overflow: ellipsis"></p>'
    )
    column, looks = page.locator("p"), set()
    for label in short_labels(names):
        # Only what fits is compared, since a machine may draw all its missing glyphs alike.
        looks.add(column.evaluate(VISIBLE_TEXT, label))
    assert len(looks) == len(names)


@given(
    st.lists(st.text("Wai 美🐱ع", min_size=1, max_size=6), min_size=2, max_size=8),
    st.sampled_from(["", "Auntie Mei ", "陳家三姑媽", "🀄🀄🀄"]),
)
def test_no_two_labels_are_the_same(endings, start):
    names = [start + ending.strip() + "a" for ending in endings]
    assert len({fold(label) for label in short_labels(names)}) == len(names)


def test_a_long_name_ends_at_a_word_if_that_leaves_enough_of_it():
    names = ["Muhammad Hafiz", "Auntie Mei Ling", "Ali Abdulrahmanov"]
    assert short_labels(names) == ("Muhammad", "Auntie Mei", "Ali Abdulr…")
