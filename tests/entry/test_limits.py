"""Each limit of play is where the manual says that it is."""

import re
from pathlib import Path

import pytest

from tests.support.pages import pays
from tests.support.routes import HTMX, all_rows
from tests.support.scorer import request_fields, win_fields
from tests.support.sessions import host_of, new_session, stored

pytestmark = pytest.mark.django_db

MANUAL = (Path(__file__).parents[2] / "docs" / "playing.md").read_text(encoding="utf-8")
STATED = dict(re.findall(r"\| (.+) \| ([\d,]*\d)", MANUAL.partition("## Limits")[2]))
# No page offers a transfer, but files and entries that wait on a phone can hold one.
STATED["Points in a transfer"] = "1,000,000"


def logging(event, **session):
    return new_session(**session), {"action": "log", **event}


def seating(name, players="ABCD"):
    session = new_session(players=players)
    seats = {"seat1": "A", "seat2": "B", "seat3": "C", "seat4": name}
    return session, {"action": "seats", "round": stored(session).sheet.rounds[0].ref, **seats}


# A session, and the request that would bring it to `n`.
REACHING = {
    "Characters in a name": lambda n: seating("陳" * n),
    "Characters in a note": lambda n: logging(pays(0, 1, 1) | {"note": "陳" * n}),
    "Players in a session": lambda n: seating("Siti", "ABCDEFGHIJKLMNOP"[: n - 1]),
    "Rounds in a session": lambda n: logging(
        {"type": "draw"}, rounds=[[{"type": "draw"}]] * (n - 1)
    ),
    "Entries in a round": lambda n: logging({"type": "draw"}, rounds=[[pays(0, 1, 1)] * (n - 1)]),
    "A hand's value": lambda n: logging(win_fields(0, 1, n)),
    "A figure on the keypad": lambda n: logging({"type": "scores", "points.0": n, "points.1": -n}),
    "Points in a transfer": lambda n: logging(pays(0, 1, n)),
    "The stake": lambda n: (new_session(), {"action": "base", "base": n}),
}


def save(session, fields):
    address = f"/s/{session.token}/save"
    return host_of(session.table).post(address, request_fields(0, **fields), headers=HTMX)


@pytest.mark.parametrize("what", sorted(STATED | REACHING))
def test_a_limit_can_be_reached_and_one_more_is_refused_by_number(what):
    limit = int(STATED[what].replace(",", ""))
    assert save(*REACHING[what](limit)).status_code == 200
    beyond, before = REACHING[what](limit + 1), all_rows()
    refused = save(*beyond)
    assert (refused.status_code, all_rows()) == (422, before)
    assert re.search(rf"\b{limit}\b", refused.text.replace(",", ""))
