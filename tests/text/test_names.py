import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from mejapop.text.names import clean_name, clean_text, fold

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mei \t\r\n Ling\u3000", "Mei Ling"),
        ("Mei\nLing", "Mei Ling"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffA\0l\x1bi\ud83d\uffff", "Ali"),
        ("\u202eRaj\u2066 \u200b Kumar", "Raj Kumar"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "name",
    ["陳大文", "𨋢", "கௌரி", f"Siti {FAMILY}", "❤\ufe0f", "क्\u200cष", "=1+1", "<b>", FAMILY * 40],
)
def test_a_real_name_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize("name", ["", " \t", "\0", "\u200d\ufe0f", "\u3164", "\u2800", "\u0301"])
def test_a_name_that_cannot_be_seen_is_refused(name):
    with pytest.raises(ValidationError, match="Enter a name"):
        clean_name(name)


@pytest.mark.parametrize("name", ["a" * 41, FAMILY * 41, "a" + "\u0301" * 500])
def test_a_long_name_is_refused(name):
    with pytest.raises(ValidationError, match="at most 40 characters"):
        clean_name(name)


@pytest.mark.parametrize("marks", ["\u0301" * 400, "\u0301\u200d" * 20, "\u0e49" * 9])
def test_a_pile_of_accents_on_one_letter_is_refused(marks):
    with pytest.raises(ValidationError, match="too many accents"):
        clean_name(f"e{marks}")


@pytest.mark.parametrize("name", ["Nguyễn", "น้ำผึ้ง", "ကျော်", "སྒྲོལ་མ", "مُحَمَّد", "1\ufe0f\u20e3"])
def test_scripts_that_stack_their_marks_are_kept(name):
    assert len(clean_name(name)) == len(name)


def test_case_width_and_spacing_do_not_make_another_person():
    spellings = ["mei ling ", "ＭＥＩ　ＬＩＮＧ", "Mei Ling", "Mei\u200d  Ling"]
    assert {fold(name) for name in spellings} == {"mei ling"}
    assert fold("Nur’ain") == fold("nur'ain")


def test_different_names_stay_different():
    assert len({fold(name) for name in ["Le", "Lê", "陈丽", "陳麗", "கரி", "கௌரி"]}) == 6


def test_a_note_may_be_empty_but_not_over_its_limit():
    assert clean_text(" \0 ", 5) == ""
    assert clean_text(" teh o ", 5) == "teh o"
    with pytest.raises(ValidationError, match="at most 5 characters"):
        clean_text("kopi o", 5)


@settings(derandomize=True)
@given(st.text(st.characters(), max_size=30))
def test_cleaned_text_can_be_stored_and_stays_as_it_is(text):
    cleaned = clean_text(text, 100)
    assert b"\0" not in cleaned.encode()
    assert clean_text(cleaned, 100) == cleaned
