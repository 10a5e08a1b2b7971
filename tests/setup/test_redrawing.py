"""Parts of the rules pages are drawn once and kept. None may be shown where it does not hold."""

import re

import pytest
from django.urls import reverse

from mejapop.text.money import read_base
from tests.support.pages import page, words
from tests.support.sessions import new_session

pytestmark = pytest.mark.django_db


def preview(client, game="malaysia_4p", **rules):
    typed = {f"rules-{key}": text for key, text in rules.items()}
    return client.post(reverse("setup_preview"), {"game": game, **typed}).text


def tag(html, name):
    return re.search(rf'<[^>]* id="rules-{name}"[^>]*>', html)[0]


@pytest.mark.parametrize("text", ["7", "8", "<b>", "x" * 41])
def test_a_field_shows_what_was_typed_this_time(client, text):
    preview(client, limit="6")
    box = tag(preview(client, limit=text), "limit")
    assert f'value="{text.replace("<b>", "&lt;b&gt;")}"' in box
    assert ('aria-invalid="false"' in box) == text.isdigit()


def test_a_field_follows_the_rules_around_it(client):
    assert 'aria-invalid="false"' in tag(preview(client, minimum="6", limit="7"), "minimum")
    assert 'aria-invalid="true"' in tag(preview(client, minimum="6", limit="5"), "minimum")
    assert "hidden" in tag(preview(client), "table-rule")
    assert "hidden" not in tag(preview(client, scale="custom"), "table-rule")


def test_each_session_is_shown_its_own_rules_and_money(client):
    for points, base, shown in [(7, "RM1", "RM7.00"), (9, "RM1", "RM9.00"), (9, "RM3", "RM27.00")]:
        session = new_session("pao_ma", rules={"win": points}, stake=read_base(base))
        assert f"Win (W) {points} ({shown})" in words(page(client, "rules", session))
