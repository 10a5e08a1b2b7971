"""Everything that a host can ask of one session."""

from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from mejapop.models import Table
from mejapop.setup.forms import typed_like
from scoring.hands.tiles import CODES
from scoring.hands.typed import format_hand
from tests.scoring.hands.dealing import winning_hand
from tests.support.cast import stored
from tests.support.scorer import request_fields
from tools.benchmarks import club
from tools.benchmarks.meters import REPEAT
from tools.benchmarks.wire import HTMX, get, post

BOARD, CHANGED_BOARD = "Board, repeat view", "Board, first view after a change"
SAVE, REVIEW = "Save a win", "Review a win"
IMAGE, PREVIEW = "Image", "Image for link previews"
HANDS_A_PASS = 25
# The change log is first, before the changes made for the other pages lengthen it.
PAGES = (
    ("Change log", "changes/", "</html>"),
    ("History", "rounds/", "</html>"),
    ("Summary", "summary/", "</html>"),
    ("Session statistics", "statistics/", "</html>"),
    (IMAGE, "image.png", "IEND"),
    (PREVIEW, "preview.png", "IEND"),
    ("Rules", "rules/", "</html>"),
    ("Share a session", "share/", "</html>"),
    ("Export a session, CSV", "export.csv", "text/csv"),
    ("Export a session, JSON", "export.json", '"rounds"'),
    ("Page for round 1", "rounds/{round}/", "</html>"),
    ("Sheet to edit round 1", "entries/{entry}/", "data-sheet"),
    ("Sheet to insert a round", "rounds/{round}/insert/", "data-sheet"),
    ("Sheet to add to round 1", "rounds/{round}/add/", "data-sheet"),
    ("Sheet for the deal", "deal/", "data-sheet"),
    ("Sheet for the seats", "seats/", "data-sheet"),
    ("Sheet for the base", "base/", "data-sheet"),
)


class Host:
    """A phone at one session. Whatever it saves it undoes, so `snapshot.sheet` stays true."""

    def __init__(self, send, rng, table, evening):
        self.send, self.rng, self.table, self.snapshot = send, rng, table, evening
        self.key, self.path, self.version = table.host_key, f"/s/{evening.token}/", evening.version

    def get(self, name, page, holds="</html>", headers=()):
        path = page if page.startswith("/") else self.path + page
        return self.send(name, get(path, self.key, headers), holds)

    def view(self, name, page, holds="</html>"):
        """A page just after a change, and then again."""
        self.save("", *club.new_win(self.rng, self.snapshot))
        self.get(name, page, holds)
        self.get(name + REPEAT, page, holds)
        self.save("", {"action": "undo"})

    def review(self, name, fields):
        self.send(name, self._posted("review", fields), "data-ready")

    def save(self, name, fields, plan=None):
        totals = ",".join(map(str, (plan or self.snapshot).sheet.totals))
        expected = f'data-version="{self.version + 1}" data-totals="{totals}'
        self.send(name, self._posted("save", fields), expected)
        self.version += 1

    def _posted(self, to, fields):
        return post(self.path + to, self.key, fields | request_fields(self.version), HTMX)


def use_session(send, rng, table, evening):
    host = Host(send, rng, table, evening)
    host.get("Board, session not in memory", "", f'data-version="{host.version}"')
    first = evening.sheet.rounds[0]
    for name, page, holds in PAGES:
        host.view(name, page.format(round=first.ref, entry=first.closing.ref), holds)
    for step in (_play, _correct, _count, _set_up, _file):
        step(host)
    club.forget(pk=evening.pk)


def _play(host):
    for fields, plan in [club.new_win(host.rng, host.snapshot) for _ in range(HANDS_A_PASS)]:
        host.review(REVIEW, fields)
        host.save(SAVE, fields, plan)
        shown = f'data-version="{host.version}"'
        host.get(CHANGED_BOARD, "", shown)
        host.get(BOARD, "", shown)
        host.send("A watcher's update", get(host.path + "scores", headers=HTMX), shown)
        host.save("Undo", {"action": "undo"})
    host.save("Redo", {"action": "redo"}, plan)
    host.save("", {"action": "undo"})


def _correct(host):
    for name, wanted in _corrections(host.rng, host.snapshot.sheet):
        fields, plan = club.answered(stored(host.snapshot), wanted)
        if editing := wanted["action"] == "edit":
            host.review("Review an edit of round 1", fields)
        host.save(name, fields, plan)
        host.save("Undo an edit of round 1" if editing else "", {"action": "undo"})
    host.save("Change the base", {"action": "base", "base": "RM2"})
    host.save("Finish", {"action": "finish"})
    host.save("Reopen", {"action": "reopen"})


def _corrections(rng, sheet):
    first, now = sheet.rounds[0], sheet.rounds[-1]
    yield "Save a draw", {"action": "log", **club.event_in(rng, sheet, kind="draw")}
    yield "Save a bonus", {"action": "log", **club.event_in(rng, sheet, kind="instant")}
    at_first = {"round": first.ref}
    while (win := club.event_in(rng, sheet, 0))["winner"] == _winner_of(first):
        pass
    yield "Edit round 1", {"action": "edit", "entry": first.closing.ref, **at_first, **win}
    yield "Add to round 1", {"action": "add", **at_first, **club.event_in(rng, sheet, 0, "instant")}
    yield "Insert a first round", {"action": "insert", **at_first, **win}
    yield "Delete round 1", {"action": "delete_round", **at_first}
    dealer = now.deal.others(now.deal.dealer)[0]
    yield "Set the deal", {"action": "deal", "round": now.ref, "dealer": dealer, "wind": "S"}
    seats = {f"seat{n}": name for n, name in enumerate(reversed(sheet.players), 1)}
    yield "Change seats", {"action": "seats", "round": now.ref, **seats}


def _winner_of(played):
    return str(getattr(played.closing.event, "winner", ""))


def _count(host):
    game = host.snapshot.sheet.game
    for kind in game.pickers:
        host.get(f"Open the picker, {kind}", f"count/{kind}/?winner=0", "panel-title", HTMX)
        for _hand in range(5):
            drawn = _drawn(host.rng, game, kind)
            query = {"winner": 0, "source": "self", "unasked": ["claimed", "win"], **drawn}
            page = f"count/{kind}/answer?{urlencode(query, doseq=True)}"
            host.get(f"Count {kind}", page, 'class="pane"', HTMX)
    host.get("Calculator", f"/count/?game={game.code}")
    host.get("Pattern guide", f"/guide/{game.code}/")


def _drawn(rng, game, kind):
    tiles = [CODES[tile] for tile in game.counter.kit(game.hand_rules()).tiles]
    if kind == "horses":
        return {"hand": " ".join(rng.sample(tiles, game.values()[-1]))}
    suits = [suit for suit in "mps" if f"5{suit}" in tiles]
    hand = winning_hand(rng, suits) | {"self_draw": True}
    if kind == "patterns":
        return {"pick": [pattern.code for pattern in game.count(hand).patterns]}
    return {"hand": format_hand({key: hand[key] for key in ("concealed", "melds", "win")})}


def _set_up(host):
    typed = typed_like(host.snapshot) | {"table": host.table.token}
    host.get("Set-up page", f"/new?again={host.evening.token}")
    host.send("Set-up, change of rules", post("/new/preview", host.key, typed, HTMX), "seat1")
    started = host.send("Start a session", post("/new", host.key, typed), "/s/", 303)
    club.forget(token=started.header("Location").split("/")[2])


def _file(host):
    table = imported(host.send, "Import a session", host.get("", "export.json", '"rounds"').body)
    club.forget(table=table)


def imported(send, name, file):
    """The table that a new phone gets from this file."""
    form = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("mejapop.json", file)})
    reply = send(name, post("/import", "", form, kind=MULTIPART_CONTENT), "/t/", 302)
    return Table.objects.get(token=reply.header("Location").split("/")[2])
