import json
import random
from functools import reduce
from operator import getitem

import pytest
from django.test import Client
from django.urls import reverse

from mejapop.files.reading import read_file
from mejapop.models import Session, Table
from scoring import RuleError
from tests.support.session_files import FORMAT_1, fixture, said, send
from tests.support.sessions import document, win

pytestmark = pytest.mark.django_db

FIRST_PAYMENT = ("rounds", 0, "events", 0, "paid", 0)
NOTE = ("rounds", 2, "events", 0, "note")
JUNK = [None, True, -1, 0, 3, 15, 10**30, 1.5, float("nan"), "", "x", "\0", "\udc00", "é" * 999]
JUNK += [[], [[]], {}, {"\udc00": 1}, "0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59", "{x}"]


def changed(file, path, value):
    reduce(getitem, path[:-1], file)[path[-1]] = value
    return file


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def refusal(client, file):
    response = send(client, file)
    assert response.status_code == 422
    assert not Table.objects.exists()
    return said(response)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("format",), 3, "format: This is format 3, and this MejaPop reads formats 1 to 2."),
        (("format",), "1", "format: Write 1 without quotation marks."),
        (("colour",), "red", "colour: There is no such key."),
        (("ruleset",), "riichi", "5, ruleset: This must be one of"),
        (
            ("totals", 1),
            130,
            "totals: The total for Mei Ling is 130, but the payments add up to 129",
        ),
        (("totals",), [0], "totals: There must be one total for each player."),
        ((*FIRST_PAYMENT, 2), 3, "The total for Ali is 54, but the payments add up to 53."),
        ((*FIRST_PAYMENT, 2), 10**13, "round 1, event 1, paid.0.2: This must be at most"),
        ((*FIRST_PAYMENT, 2), 1.5, "paid.0.2: This must be a whole number."),
        ((*FIRST_PAYMENT, 3), "<b>", "paid.0.3: A payment's reason is a short lower-case code"),
        ((*FIRST_PAYMENT, 0), 4, "event 1, paid: A payment must be between two seated players."),
        (FIRST_PAYMENT[:-1], [[0, 1, 1, "win"]] * 33, "paid: This can hold at most 32 items."),
        (("rounds", 0, "as_played", "dealer"), 2, "round 1, as_played: This contradicts"),
        (("rounds", 1, "events", 0, "winner"), 4, "round 2, event 1, winner: Siti 🀄 is not"),
        (("players", 0), "ＭＥＩ ling", "players: “ＭＥＩ ling” and “Mei Ling” are the same name."),
        (("players", 1), "x" * 41, "player 2: Use at most 40 characters."),
        (("players", 1), "\u200b", "player 2: Enter a name."),
        (("players", 2), "R\0j", "player 3: This text has a broken character in it."),
        (NOTE, "\ud83d", "round 3, event 1, note: This text has a broken character in it."),
        (NOTE, "x" * 201, "round 3, event 1, note: This can be at most 200 characters long."),
        (("table",), "x" * 41, "table: Use at most 40 characters."),
        (("time_zone",), "../../etc/passwd", "time_zone: This must be a time zone"),
        (("started",), "01/02/2026", "started: This must be a date"),
        (("started",), "0001-01-01T00:00+08:00", "started: This date is before 1900"),
        (("ended",), "2026-01-01", "ended: The session cannot end before it starts."),
        (("uid",), "7", "uid: This must be a UUID"),
        (("base",), "1,000", "base: 1,000 could mean thousands or decimals."),
        (("base",), "$1", "currency: The amount says $, but the currency sign says"),
        (("settled", 0, "payee"), 9, "settled payment 1: A payment must be between"),
    ],
)
def test_one_fault_refuses_the_whole_file_with_its_place_and_cause(client, path, value, message):
    whole = fixture("table")
    whole["sessions"][4] = changed(fixture("session"), path, value)
    page = refusal(client, whole)
    assert message in page
    assert "session 5" in page


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "This file is empty."),
        (b"Date,Time\r\n", "CSV cannot be imported"),
        (b"[]", "not a MejaPop session file"),
        ('{"table": "陳"}'.encode("big5"), "Save the JSON file as UTF-8."),
        (b'{"format": 1,\n "rules": {"limit"', "stops short, in line 2"),
        (b'{"format": 1\n "rules": {}}', "line 2, column 2"),
        (b'{"format": 1, "rounds": [{"wind": "E", "wind": "S"}]}', "round 1, wind: This key appea"),
        (b'{"format": 3, "new": 1, "sessions": []}', "from a newer MejaPop"),
        (b'{"format": 1, "rules": %b}' % (b"[" * 20 + b"]" * 20), "nested more deeply"),
        (b"[" * 200_000, "nested more deeply"),
        (b'{"format": %b}' % (b"9" * 5000), "thousands of digits"),
        (b"[%b]" % (b"[]," * 1_000_000), "at most 10000 items"),
        (b"[%b]" % (b"[%b[]]," % (b"[]," * 9000) * 30), "too much to import"),
        (b'{"format": 1, %b}' % b"".join(b'"%d": 0,' % n for n in range(10**4)), "at most 10000"),
        (b'{"format": 1,\n "base": NaN}', "line 2, column 10, at “NaN}”"),
        ('{"format": 1,\n "table": "陳🀄" 文}'.encode(), "line 2, column 16, at “文}”"),
        (b'// Friday\n{"format": 1}', "line 1, column 1, at “// Friday”"),
        (b'{"format": 1} {"format": 1}', "line 1, column 15"),
        (b'Here:\n```json\n{"format": 1,}\n```', "line 3, column 14"),
        (b'{"format": "1", "sessions": []}', "format: Write 1 without quotation marks."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_session_file_is_refused_with_the_cause(client, data, message):
    assert message in refusal(client, data)


def test_a_file_past_a_limit_is_refused(client, settings):
    rounds = [[win(0, 2, 3)]] * 1001
    assert "at most 1000 rounds" in refusal(client, document(rounds=rounds))
    sessions = [document(rounds=rounds[:1000])] * 101
    assert "too much to import" in refusal(client, {"format": 1, "sessions": sessions})
    assert "2,000 sessions" in refusal(client, {"format": 1, "sessions": [{}] * 2001})
    settings.MAX_IMPORT_BYTES = 1024
    assert "too large" in refusal(client, fixture("table"))


def test_no_file_is_asked_for_again(client):
    assert "Choose a file." in client.post("/import").text


@pytest.mark.slow
def test_junk_in_any_place_is_refused_with_a_reason_or_gives_working_pages():
    text, chance = (FORMAT_1 / "table.json").read_bytes(), random.Random(6)
    accepted = []
    for path in paths_in(json.loads(text)):
        data = json.dumps(changed(json.loads(text), path, chance.choice(JUNK))).encode()
        try:
            read_file(data)
        except RuleError as error:
            assert str(error).encode()  # noqa: PT017
        else:
            accepted.append(data)
    for data in chance.sample(accepted, 5):
        assert send(Client(), data).status_code == 302
    for token in Session.objects.values_list("token", flat=True):
        for page in ("board", "history", "summary"):
            assert Client().get(reverse(page, args=[token])).status_code == 200
