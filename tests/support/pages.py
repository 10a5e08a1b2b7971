"""Reads the table's pages as people do, and ticks payments off."""

import re
from datetime import UTC, datetime
from decimal import Decimal
from html import unescape
from typing import NamedTuple

from django.urls import reverse

from mejapop.text.money import Stake

HALF_RINGGIT = Stake(Decimal("0.50"), "RM")


class Row(NamedTuple):
    words: str
    paid: bool
    action: str
    fields: dict
    day: str = ""


def on(day, hour=12):
    return datetime(2025, 3, day, hour, tzinfo=UTC)


def pays(payer, payee, points):
    return {"type": "transfer", "payer": payer, "payee": payee, "points": points}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def compact(html):
    """On one line with no space beside a tag, however its template is indented and wrapped."""
    return re.sub(r" ?([<>]) ?", r"\1", " ".join(html.split()))


def page(phone, name, owner, **query):
    response = phone.get(reverse(name, args=[owner.token]), query)
    assert response.status_code == 200
    return response.text


def items(html, kind):
    """The items of every list that has this class."""
    lists = re.findall(rf'<[ou]l class="[^"]*\b{kind}\b.*?</[ou]l>', compact(html))
    return re.findall(r"<li.*?</li>", "".join(lists))


def listed(html, kind):
    return [words(item) for item in items(html, kind)]


def _form(html):
    fields = re.findall(r'name="(\w+)"(?: value="([^"]*)")?', html)
    return "".join(re.findall(r' action="([^"]*)"', html)), {k: unescape(v) for k, v in fields}


def payments(html):
    day = re.compile(r"<small.*?</small>")
    return [
        Row(
            words(day.sub("", item)),
            "payment paid" in item,
            *_form(item),
            words("".join(day.findall(item))),
        )
        for item in items(html, "payments")
    ]


def buttons(html, label):
    """The forms whose one button has this label, to `tap`."""
    forms = re.findall(r"<form.*?</form>", compact(html))
    labelled = [
        form for form in forms if words(form.partition("<button")[2].partition(">")[2]) == label
    ]
    return [Row(label, False, *_form(form)) for form in labelled]


def paid(html):
    return [row.words for row in payments(html) if row.paid]


def due(html):
    return [row.words for row in payments(html) if not row.paid]


def tap(phone, row, **changes):
    return phone.post(row.action, row.fields | changes, headers={"HX-Request": "true"})


def pay_all(phone, name, owner):
    for row in payments(page(phone, name, owner)):
        if not row.paid:
            assert tap(phone, row).status_code == 200
