"""The catalogues hold all that the source says, and pages in other languages show no English."""

import re
from dataclasses import astuple
from functools import cache, partial
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po
from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.dates import MONTHS, MONTHS_3
from django.utils.translation.template import templatize

from mejapop.summary.summaries import summary_of
from scoring.rulesets import RULESETS
from tests.support.pages import HALF_RINGGIT
from tests.support.routes import ADMIN, HTMX, new_club, routes
from tests.support.scorer import request_fields, win_fields
from tests.support.sessions import host_of, new_session, stored, win

ROOT = Path(__file__).parents[2]
KEYWORDS = DEFAULT_KEYWORDS | {"gettext_lazy": None, "gettext_noop": None, "ngettext_lazy": (1, 2)}
PLACEHOLDER = re.compile(r"\{\w*\}|%\(\w+\)[sd]|%.|</?\w+>")
# Users' own words hold no Latin letters, so that they cannot be taken for English.
NAMES = ("阿里", "美玲", "拉吉", "陳大文")
OWN_NAMES = {name for _code, name in settings.LANGUAGES}
DATES = {str(month).lower() for month in (*MONTHS.values(), *MONTHS_3.values())}

pytestmark = pytest.mark.django_db
in_each_language = pytest.mark.parametrize(
    "language", [code for code, _name in settings.LANGUAGES if code != "en"]
)


def marked_in(python):
    return {found[1] for found in extract("python", BytesIO(python.encode()), KEYWORDS)}


def marked_in_template(template):
    # What `templatize` leaves of the markup is not indented as Python must be.
    return marked_in(re.sub(r"(?m)^[ \t]+", "", templatize(template)))


@cache
def source_messages():
    """Each is a string, or a singular and a plural."""
    messages = set()
    for path in [*ROOT.glob("scoring/**/*.py"), *ROOT.glob("mejapop/**/*.py")]:
        messages |= marked_in(path.read_text("utf-8"))
    for path in ROOT.glob("templates/**/*.html"):
        messages |= marked_in_template(path.read_text("utf-8"))
    return messages


@cache
def catalogue(language):
    path = ROOT / "mejapop/locale" / translation.to_locale(language) / "LC_MESSAGES/django.po"
    with path.open("rb") as po:
        return {message.id: message for message in read_po(po) if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fault(english, message):
    if message is None:
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if not all(map(str.strip, forms(message.string))):
        return "empty"
    wanted = set(PLACEHOLDER.findall(forms(english)[-1]))
    if any(set(PLACEHOLDER.findall(form)) != wanted for form in forms(message.string)):
        return "placeholders differ"
    return None


class Reader(HTMLParser):
    """Collects what a page shows or says aloud, less codes, links and the tiles' font credit."""

    SPOKEN = frozenset({"aria-label", "title", "alt", "placeholder"})

    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.feed(re.sub(r"<(code|desc).*?</\1>", "", html))

    def handle_starttag(self, _tag, attributes):
        self.texts += [value for name, value in attributes if name in self.SPOKEN and value]

    def handle_data(self, data):
        self.texts.append(" ".join(re.sub(r"http\S+", "", data).split()))


def latin_words(texts):
    return set(re.findall(r"\b[a-z]{2,}\b", " ".join(texts).lower(), re.ASCII))


@cache
def vocabulary(language):
    """The Latin words that are at home in this language."""
    ours = [form for message in catalogue(language).values() for form in forms(message.string)]
    dates = DATES if language == "ms" else set()
    return latin_words([PLACEHOLDER.sub(" ", " ".join(ours)), *OWN_NAMES, "RM MB"]) | dates


def english_left(language, texts, english):
    """Whole messages, and single words, that are as they were in English."""
    messages = catalogue(language)
    whole = {text for text in set(texts) & set(messages) if messages[text].string != text}
    return whole | ((latin_words(texts) & latin_words(english)) - vocabulary(language))


def english_on(language, fetch):
    """`fetch` is a call of the test client that lacks only its language."""
    english, texts = (Reader(fetch(HTTP_ACCEPT_LANGUAGE=c).text).texts for c in ("en", language))
    assert latin_words(english) - vocabulary(language)
    return english_left(language, texts, english)


def test_extraction_finds_messages_however_they_are_marked():
    python = '_("{a} and {b}", a=_("One"), b=ngettext("{count} cat", "{count} cats", 2))'
    assert marked_in(python) == {"{a} and {b}", "One", ("{count} cat", "{count} cats")}
    template = (
        "  <p>{% translate 'Two' %}\n {% blocktranslate %}Hi {{ name }}{% endblocktranslate %}"
    )
    assert marked_in_template(template) == {"Two", "Hi %(name)s"}
    assert {"Thirteen wonders", "Our group", "Undo"} <= source_messages()


@in_each_language
def test_every_message_is_translated_with_its_placeholders(language):
    faults = {text: fault(text, catalogue(language).get(text)) for text in source_messages()}
    assert {text: why for text, why in faults.items() if why} == {}, "See docs/languages.md"


@in_each_language
def test_no_page_shows_english(language):
    club = new_club(NAMES, title="星期五", note="遲到")
    phone, left = host_of(club.table), {}
    for route in set(routes()) - {ADMIN}:
        for asked in ({}, HTMX):
            fetch = partial(phone.get, club.address(route), headers=asked)
            response = fetch()
            if response.content.strip() and response["Content-Type"].startswith("text/html"):
                left[route, bool(asked)] = english_on(language, fetch)
    assert {"s/<token>/", "s/<token>/summary/", "new"} <= {route for route, _htmx in left}
    assert {page: words for page, words in left.items() if words} == {}


@in_each_language
@pytest.mark.parametrize("game", RULESETS)
def test_no_game_has_english_on_its_board_rules_or_guide(language, game):
    session = new_session(game, players=NAMES[: 3 if game == "malaysia_3p" else 4])
    session.table.name = "星期五"
    session.table.save()
    phone = host_of(session.table)
    pages = [reverse(name, args=[session.token]) for name in ("board", "rules")]
    for page in [*pages, reverse("guide", args=[game])]:
        assert not english_on(language, partial(phone.get, page))


@in_each_language
@pytest.mark.parametrize(("route", "discarder", "status"), [("review", 2, 200), ("save", 0, 422)])
def test_a_review_and_a_refusal_show_no_english(language, route, discarder, status):
    session = new_session(players=NAMES)

    def send(**asked):
        fields = request_fields(0, **win_fields(0, discarder, 3))
        address = reverse(route, args=[session.token])
        response = host_of(session.table).post(address, fields, headers=HTMX, **asked)
        assert response.status_code == status
        return response

    assert not english_on(language, send)


@in_each_language
def test_the_admins_preset_form_shows_no_english(language, admin_client):
    def form_in(code):
        # Only the form: Django's own Malay lacks some labels of the frame around it.
        page = admin_client.get(reverse("admin:mejapop_preset_add"), HTTP_ACCEPT_LANGUAGE=code)
        return Reader(page.text[page.text.index('<div id="content"') :]).texts

    english = form_in("en")
    assert "What a win pays" in english
    assert not english_left(language, form_in(language), english)


@in_each_language
def test_the_image_is_given_no_english(language):
    rounds = [[win(0, None, 3)], [win(0, None, 5)], [win(1, 2, 2)]]
    table = new_club(NAMES, title="星期五").table
    evening = stored(new_session(rounds=rounds, players=NAMES, stake=HALF_RINGGIT, table=table))

    def texts_in(code):
        with translation.override(code):
            card = summary_of(evening).card
        assert card.language == code
        feats = [text for highlight in card.highlights for text in astuple(highlight)]
        return [card.title, card.date, card.game, card.stake, card.headline, *feats]

    english = texts_in("en")
    assert {"Biggest hand", "Most wins", "Most self-draws"} <= set(english)
    assert not english_left(language, texts_in(language), english)


def test_a_kept_board_is_right_for_each_language_in_turn():
    session = new_session(rounds=[[win(0, None, 3)]])
    phone = host_of(session.table)
    lines = {"en": "self-drawn", "ms": "tarik sendiri", "zh-hant": "自摸", "zh-hans": "自摸"}
    undo = {code: catalogue(code)["Undo"].string for code in lines if code != "en"} | {"en": "Undo"}
    for code in [*lines, *lines]:
        html = phone.get(reverse("board", args=[session.token]), HTTP_ACCEPT_LANGUAGE=code).text
        assert f'<html lang="{code}">' in html
        assert lines[code] in html
        assert set(Reader(html).texts) & set(undo.values()) == {undo[code]}


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("ms-MY,en;q=0.8", "ms"),
        *((asked, "zh-hant") for asked in ("zh-HK", "zh-TW", "zh-MO", "zh-Hant-HK")),
        *((asked, "zh-hans") for asked in ("zh-SG", "zh-MY", "zh-CN", "zh")),
        ("ta,ms;q=0.5", "ms"),
        ("fr", "en"),
    ],
)
def test_the_browsers_language_is_the_default(client, asked, given):
    assert f'<html lang="{given}">' in client.get("/", HTTP_ACCEPT_LANGUAGE=asked).text


def test_the_switch_overrides_the_browser_on_that_phone_alone():
    table = new_session().table
    switched, other = host_of(table), host_of(table)
    switched.post(reverse("set_language"), {"language": "ms"})
    assert '<html lang="ms">' in switched.get("/", HTTP_ACCEPT_LANGUAGE="zh-HK").text
    assert '<html lang="zh-hant">' in other.get("/", HTTP_ACCEPT_LANGUAGE="zh-HK").text
