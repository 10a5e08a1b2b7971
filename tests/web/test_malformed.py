"""Nothing that can be typed, pasted or sent by hand breaks a page or half-changes the data."""

import json
import random
import re
from html import unescape
from urllib.parse import quote, urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client

from mejapop.ledger.reversals import Undo
from mejapop.models import Preset, Session
from scoring.rulesets import RULESETS, read_game
from tests.support.pages import compact
from tests.support.routes import HTMX, all_rows, new_club, routes
from tests.support.scorer import NAMES, bonus_fields, request_fields, win_fields
from tests.support.session_files import fixture
from tests.support.sessions import act, host_of, new_session, stored

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

# fmt: off
JUNK = [
    "", " ", "\0", "a\0b", "a\r\nb", "x" * 20_000, "9" * 5000, "9" * 30, "2147483648", "999999999",
    "-1", "0", "3", "15", "1.5", "1e999", "NaN", "３", "²", "٣", "on", "self", "self:", "0:-1",
    "9:999999999", "<b>\"'&", "{0}{x}%s%(x)s", "../..", "//[", "\u202e\ufffe", "👨‍👩‍👧",
    "0001-01-01", "9999-12-31", "null", "[]", "{}", "[" * 1900, '"hand"', '["hand"]', '{"hand": 1}',
    '{"hand": {"concealed": ["\\u0000"]}}', '{"patterns": ["\\udc00"]}', '{"hand": {"\\udc00": 1}}',
    '{"patterns": ["\\u0000"]}',
    b"\xed\xb0\x80", b"\xff\xfe", ["1", "2"], ["", "\0"], None,
]
# fmt: on
# A list repeats the key, and None leaves it out. These are tried on every field, beside a sample.
ALWAYS = ["\0", "-1", "9" * 30]
SAMPLE = 3
FORM = "application/x-www-form-urlencoded"


def variants(valid, more=()):
    """The valid fields with one spoiled, for each of them and each name in `more`."""
    for name in dict.fromkeys([*valid, *more]):
        for junk in ALWAYS + random.Random(f"{name} {len(valid)}").sample(JUNK, SAMPLE):
            yield name, junk


def encoded(fields):
    return urlencode({name: v for name, v in fields.items() if v is not None}, doseq=True)


def inputs_of(html):
    """The names of a page's inputs, with one to stand for each long list of them."""
    names = re.findall(r'<(?:input|select|textarea|button)[^>]* name="([^"]+)"', compact(html))
    kinds = {re.sub(r"(patterns|table)-.*?(-limit)?$", r"\1\2", name): name for name in names}
    return [unescape(name) for name in kinds.values()]


def try_posts(prepare, more=(), headers=None):
    """`prepare` gives a phone, an address and valid fields. It is called again after a write."""
    todo = None
    while todo is None or todo:
        with transaction.atomic():
            phone, address, valid = prepare()
            todo = [*variants(valid, more), ("", None)] if todo is None else todo
            before = all_rows()
            while todo:
                name, junk = todo.pop()
                body = encoded(valid | {name: junk})
                response = phone.post(address, body, FORM, headers=headers)
                assert response.status_code < (500 if name else 400), (name, junk, response.text)
                if all_rows() != before:
                    assert response.status_code < 400, (name, junk)
                    assert_still_opens(phone, response, before)
                    break
            transaction.set_rollback(True)


def assert_still_opens(phone, response, before):
    if response.status_code in (302, 303):
        assert phone.get(response["Location"], follow=True).status_code == 200
    rows = Session.objects.filter(deleted=None)
    for session, row in zip(rows, rows.values_list(), strict=True):
        if row not in before["Session"]:
            for part in ("changes/", "export.json"):
                assert phone.get(f"/s/{session.token}/{part}").status_code == 200


def try_gets(phone, address, valid, more=(), headers=None):
    before = all_rows()
    assert phone.get(address, valid, headers=headers).status_code < 400
    for name, junk in variants(valid, more):
        response = phone.get(f"{address}?{encoded(valid | {name: junk})}", headers=headers)
        assert response.status_code < 500, (name, junk)
    assert all_rows() == before


SEATS = {f"seat{number}": name for number, name in enumerate(reversed(NAMES), 1)}
TRANSFER = {"type": "transfer", "payer": 0, "payee": 1, "points": 2, "note": "Late"}
ACTIONS = {
    "log": TRANSFER | {"just_finished": "on"},
    "add": bonus_fields(1, "animal_pair") | {"round": ...},
    "edit": win_fields(0, 1, 2) | {"round": ..., "entry": ...},
    "delete": {"entry": ..., "answer.missing": "draw"},
    "insert": {"type": "false_win", "player": 1, "round": ...},
    "delete_round": {"round": ...},
    "deal": {"round": ..., "dealer": 0, "wind": "S", "new_game": ""},
    "seats": SEATS | {"round": ..., "new_game": ""},
    "base": {"base": "2", "currency": "RM"},
    "restore": {"version": 1},
    "withdraw": {"of": "12345678"},
    "undo": {},
    "redo": {},
    "finish": {},
    "reopen": {},
}


@pytest.mark.parametrize("to", ["save", "review"])
@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_withstands_junk(action, to):
    def prepare():
        club = new_club()
        if action == "redo":
            act(club.session, Undo())
        evening, host = stored(club.session), host_of(club.table)
        first = evening.sheet.rounds[0]
        refs = {"round": first.ref, "entry": first.entries[0].ref}
        fields = {name: refs.get(name, value) for name, value in ACTIONS[action].items()}
        fields = request_fields(evening.version, **fields) | {"action": action}
        review = club.address("s/<token>/review")
        while (asked := host.post(review, fields)).status_code == 409:
            answers = re.findall(r'name="(answer[^"]*)" value="([^"]*)"', compact(asked.text))
            assert answers[-1] not in fields.items()
            fields |= answers[-1:]
        return host, club.address(f"s/<token>/{to}"), fields

    try_posts(prepare, ["mine", "answer.clash"] if action in ("log", "edit") else [], HTMX)


@pytest.mark.parametrize("kind", ["win", "instant", "draw", "pad"])
@pytest.mark.parametrize("game", RULESETS)
def test_each_sheet_of_each_game_withstands_junk(game, kind):
    session = new_session(game)
    board = compact(host_of(session.table).get(f"/s/{session.token}/").text)
    sheet = "".join(re.findall(rf'<form id="{kind}-form".*?</form>', board, re.DOTALL))
    has = {"win": read_game(game).has_wins, "instant": bool(read_game(game).instants())}
    assert bool(sheet) == has.get(kind, True)
    if not sheet:
        return
    offered = re.findall(r'name="(cell|fei\.\d)" value="([^"]*)"', sheet)
    valid = {"action": "log", "type": kind} | dict(reversed(offered))
    valid |= {"type": "scores", "points.0": 2, "points.1": -2} if kind == "pad" else {}
    valid |= {"winner": 0} if kind == "win" else {}
    valid |= {"discarder": 1} if kind == "instant" and 'name="discarder"' in sheet else {}

    def prepare():
        session = new_session(game)
        return host_of(session.table), f"/s/{session.token}/save", request_fields(0, **valid)

    try_posts(prepare, inputs_of(sheet), HTMX)


@pytest.mark.parametrize("game", [code for code, game in RULESETS.items() if game.pickers])
def test_a_count_that_comes_with_a_win_withstands_all_junk(game):
    session = new_session(game)
    host, board = host_of(session.table), f"/s/{session.token}/"
    picker = f"{board}count/{read_game(game).pickers[-1]}/"
    fei = {f"fei.{player}": 0 for player in range(3)} if game == "malaysia_3p" else {}
    valid = request_fields(0, **win_fields(0, None, 10 if game == "zung_jung" else 5), **fei)
    assert host.post(f"{board}review", valid).status_code == 200
    for junk in JUNK:
        fields = encoded(valid | {"counted": junk})
        assert host.post(f"{board}review", fields, FORM).status_code in (200, 422), junk
        assert host.get(f"{picker}?{fields}", headers=HTMX).status_code == 200, junk


@pytest.mark.parametrize(
    ("route", "more"),
    [
        ("new", ["table_name", "chairs", "dealer", "preset", "save_as", "time_zone", "page"]),
        ("new/preview", ["table_name", "chairs", "dealer", "preset", "save_as", "drawn"]),
        ("join", []),
        ("language", ["next"]),
        ("s/<token>/tick", ["untick", "restore", "all"]),
        ("t/<token>/tick", ["untick", "restore", "all"]),
        ("t/<token>/settle/record/", ["currency"]),
        ("s/<token>/share/replace/", []),
        ("t/<token>/share/replace/", []),
        ("t/<token>/rules/new", ["drawn"]),
        ("t/<token>/rules/<pk>/", []),
        ("t/<token>/players/<pk>/", ["merge", "into"]),
        ("t/<token>/manage/", []),
        ("t/<token>/erase/", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_form_withstands_junk(route, more):
    def prepare():
        club = new_club()
        return host_of(club.table), club.address(route), club.form(route)

    try_posts(prepare, more)


def test_a_merge_withstands_junk():
    def prepare():
        club = new_club()
        twin = club.table.players.create(name="Aly", folded="aly")
        address = club.address("t/<token>/players/<pk>/")
        return host_of(club.table), address, {"merge": "", "into": twin.pk}

    try_posts(prepare)


@pytest.mark.parametrize("game", RULESETS)
def test_each_house_rule_withstands_junk(client, game):
    drawn = client.post("/new/preview", {"game": game}).text
    rules = [name for name in inputs_of(drawn) if name.startswith("rules-")]
    assert rules
    chance, before = random.Random(game), all_rows()
    # Each rule is read by itself, so one request can spoil several.
    for junk in JUNK:
        fields = {"game": game, **SEATS} | dict.fromkeys(
            chance.sample(rules, min(3, len(rules))), junk
        )
        assert client.post("/new/preview", encoded(fields), FORM).status_code == 200
    for junk in ALWAYS:
        fields = {"game": game, **SEATS} | dict.fromkeys(rules, junk)
        assert client.post("/new", encoded(fields), FORM).status_code == 422
    assert all_rows() == before


@pytest.mark.parametrize("page", ["add/", "{pk}/change/"])
def test_the_admins_preset_form_withstands_junk(admin_client, page):
    address = "/admin/mejapop/preset/" + page.format(pk=Preset.objects.first().pk)
    valid = {"name": "Club", "order": "1", "game": "pao_ma", "base": "$2", "rules-win": "30"}
    try_posts(lambda: (admin_client, address, valid), ["hidden", "currency", "drawn"])


@pytest.mark.parametrize("model", ["preset", "table"])
def test_the_admins_lists_withstand_junk(admin_client, model):
    new_club()
    try_gets(admin_client, f"/admin/mejapop/{model}/", {}, ["q", "o", "p", "hidden__exact"])


@pytest.mark.parametrize(
    ("route", "names"),
    [
        ("", ["table", "again"]),
        ("new", ["table", "again", "rules"]),
        ("import", ["table"]),
        ("language", ["next"]),
        ("s/<token>/share/", ["link"]),
        ("s/<token>/entries/<ref>/", ["as", "board"]),
        ("s/<token>/rounds/<ref>/insert/", ["as"]),
        ("t/<token>/", ["page"]),
        ("t/<token>/manage/", ["page"]),
        ("t/<token>/rules/new", ["from"]),
        ("t/<token>/statistics/", ["game", "since", "until"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_query_withstands_junk(route, names):
    club = new_club()
    try_gets(host_of(club.table) if route else Client(), club.address(route), {}, names)


@pytest.mark.parametrize(
    ("game", "kind"), [(code, kind) for code in RULESETS for kind in read_game(code).pickers]
)
def test_each_picker_and_the_calculator_withstand_junk(client, game, kind):
    picker = f"/s/{new_session(game).token}/count/{kind}/"
    draft = {"hand": "123456789p11122z", "source": "self", "no_bonus": "on"}
    try_gets(client, picker, {"winner": 0}, ["round", "cell", "counted"], HTMX)
    try_gets(client, f"{picker}answer", {"winner": 0, **draft}, ["pick", "unanswered"], HTMX)
    settings = ["preset", "with", "seat", "wind", "hand", "pick", "source"]
    try_gets(client, "/count/", {"game": game, "kind": kind}, settings, HTMX)


def test_each_part_of_each_address_withstands_junk():
    club = new_club()
    host, before = host_of(club.table), all_rows()
    for route in routes():
        for part in set(re.findall(r"<(\w+)>", route)) - {"token"}:
            for junk in ("0", "2147483648", "9" * 30, "9" * 5000, "-1", "３", "\0", "x" * 22):
                address = club.address(route, **{part: quote(junk)})
                for response in (host.get(address), host.post(address, club.form(route))):
                    assert response.status_code < 500, (route, junk)
    assert all_rows() == before


@pytest.mark.parametrize("cookie", ["mejapop_keys", "django_language", "csrftoken", "messages"])
def test_each_cookie_withstands_junk(cookie):
    club = new_club()
    table, before = club.address("t/<token>/"), all_rows()
    for junk in (text for text in JUNK if isinstance(text, str)):
        sent = f"{cookie}={junk}.{junk}".encode().decode("latin-1")
        phone = Client(enforce_csrf_checks=True, headers={"Cookie": sent})
        assert phone.get(table, headers={"Accept-Language": sent}).status_code == 200
        assert phone.post(f"{table}erase/", {"confirm": "yes"}).status_code == 403
    assert all_rows() == before


@pytest.mark.parametrize("route", ["new", "join", "s/<token>/save", "t/<token>/manage/", "import"])
def test_a_body_that_is_no_plain_form_breaks_nothing(route):
    """Another character set is the one way for half a surrogate pair to reach a form."""
    club = new_club()
    host, address = host_of(club.table), club.address(route)
    valid = {name: text for name, text in club.form(route).items() if name != "file"}
    bodies = [("application/json", b"{}"), ("multipart/form-data", b"x"), (FORM, b"\xff=%&&==")]
    bodies += [(FORM, b"a=1&" * 2000), ("text/plain; charset=hex", b"")]
    for name in valid:
        parts = "".join(
            f'--b\r\nContent-Disposition: form-data; name="{key}"\r\n\r\n{text}\r\n'
            for key, text in (valid | {name: "a+3AA-"}).items()
        )
        bodies.append(("multipart/form-data; boundary=b; charset=utf-7", f"{parts}--b--".encode()))
    for kind, body in bodies:
        before = all_rows()
        status = host.generic("POST", f"{address}?a=%ff", body, kind).status_code
        assert status < 400 or (status < 500 and all_rows() == before), (kind, body)


def test_the_import_withstands_junk_in_its_fields_and_as_its_file():
    club = new_club()
    host, before = host_of(club.table), all_rows()
    for junk in (text for text in JUNK if isinstance(text, str)):
        good = json.dumps(fixture("session")).encode()
        for fields, status in (
            ({"file": SimpleUploadedFile("a.json", junk.encode()), "differing": junk}, 422),
            ({"file": junk}, 422),
            ({"file": SimpleUploadedFile("a.json", good), "table": f"x{junk}"}, 403),
        ):
            assert host.post("/import", fields).status_code == status, junk
    assert all_rows() == before


@pytest.mark.parametrize("junk", ["a\0", "a\udc00", 2**31, 2**63], ids=ascii)
def test_what_an_import_accepts_the_database_can_store(junk):
    """Each kind of string or number in a table's file, spoiled in turn."""
    text = json.dumps(fixture("table"))
    value = r'"(?:[^"\\]|\\.)*"' if isinstance(junk, str) else r"\d+"
    places = {found[1]: found for found in re.finditer(rf'"(\w+)": \[*({value})', text)}
    for key, found in places.items():
        data = text[: found.start(2)] + json.dumps(junk) + text[found.end(2) :]
        with transaction.atomic():
            before = all_rows()
            response = Client().post("/import", {"file": SimpleUploadedFile("a", data.encode())})
            stored_some = all_rows() != before
            assert (response.status_code, stored_some) in ((302, True), (422, False)), key
            transaction.set_rollback(True)
