"""Everything that a host can ask of one session."""

from collections.abc import Iterator
from random import Random

from mejapop.entry.events import fields_of
from mejapop.setup.forms import typed_like
from scoring.sheet import ScoreSheet
from tests.support.sessions import stored
from tools.benchmarks import at_picker, club
from tools.benchmarks.bench import Bench, Size
from tools.benchmarks.host import Host, imported
from tools.benchmarks.meters import Meter
from tools.benchmarks.wire import HTMX, get

SAVE, BOARD = "Save a win and return the board", "Board, first view after a change"
WINS_A_PASS = 25
# Each row's name, its address and something that the reply holds. The change log is first, before
# the changes made for the other pages lengthen it.
PAGES = (
    ("Change log", "changes/", "</html>"),
    ("History", "rounds/", "</html>"),
    ("Scores only", "tv", "</html>"),
    ("Summary", "summary/", "</html>"),
    ("Session statistics", "statistics/", "</html>"),
    ("Image", "image.png", "IEND"),
    ("Image for link previews", "preview.png", "IEND"),
    ("Rules", "rules/", "</html>"),
    ("Share a session", "share/", "</html>"),
    ("Export a session, CSV", "export.csv", "text/csv"),
    ("Export a session, JSON", "export.json", '"rounds"'),
    ("Page for round 1", "rounds/{round}/", "</html>"),
    ("Sheet to edit round 1", "entries/{entry}/", "data-sheet"),
    ("Sheet to delete an entry", "entries/{entry}/delete/", "data-sheet"),
    ("Sheet to insert a round", "rounds/{round}/insert/", "data-sheet"),
    ("Sheet to delete a round", "rounds/{round}/delete/", "data-sheet"),
    ("Sheet for the seats", "seats/", "data-sheet"),
    ("Sheet for the seats", "rounds/{round}/seats/", "data-sheet"),
    ("Sheet for the stake", "base/", "data-sheet"),
)
# Those that the score pad lacks.
MAHJONG_PAGES = (
    ("Sheet to add to round 1", "rounds/{round}/add/", "data-sheet"),
    ("Sheet for the deal", "deal/", "data-sheet"),
    ("Sheet for the deal", "rounds/{round}/deal/", "data-sheet"),
)


def visit(bench: Bench, code: str, send: Meter, size: Size) -> None:
    table, corrector = bench.groups[size], Random(bench.rng.random())
    session = club.entered_session(bench.rng, table, code, size)
    host, first = Host(send, bench.rng, table, session), session.sheet.rounds[0]
    game, refs = session.sheet.game, {"round": first.ref, "entry": first.entries[-1].ref}
    host.get("Board, session not in memory", "", f'data-version="{host.version}"')
    for name, page, holds in PAGES + (MAHJONG_PAGES if game.has_wins else ()):
        host.get_after_a_save(name, page.format(**refs), holds)
    host.get("From a board to its group", "table/", "/t/", 302)
    _play(host)
    _correct(host, corrector)
    if game.has_counter:
        at_picker.visit(host, size)
    _set_up(host)
    file = host.get("", "export.json", '"rounds"').body
    club.forget(table=imported(send, "Import a session", file))
    host.post("Replace a session's link", "share/replace/", {"link": "watch"})
    club.forget(pk=session.pk)


def _play(host: Host) -> None:
    for win in [club.new_win(host.rng, host.session) for _ in range(WINS_A_PASS)]:
        host.review("Review a win", win.fields)
        host.save(SAVE, *win)
        shown = f'data-version="{host.version}"'
        host.get(BOARD, "", shown)
        host.send("A watcher's update", get(host.path + "scores", headers=HTMX), shown)
        host.undo("Undo")
    host.save("Redo", {"action": "redo"}, win.totals)
    host.undo()


def _correct(host: Host, rng: Random) -> None:
    for name, wanted in _corrections(rng, host.session.sheet):
        correction = club.prepare(stored(host.session), wanted)
        host.review("Review a correction", correction.fields)
        host.save(name, *correction)
        if wanted["action"] == "delete_round":
            host.get("Sheet to restore a round", f"changes/{host.version}/restore/", "data-sheet")
        host.undo("Undo a correction")
    host.save("Change the stake", {"action": "base", "base": "RM2"})
    host.save("Finish", {"action": "finish"})
    host.tick("a session", "summary/", "tick")
    host.save("Reopen", {"action": "reopen"})


def _corrections(rng: Random, sheet: ScoreSheet) -> Iterator[tuple[str, club.Fields]]:
    first, now = sheet.rounds[0], sheet.rounds[-1]
    result, at_first = first.entries[-1], {"round": first.ref}
    as_it_was = fields_of(result.event, sheet.game, first.deal.seats)
    while (win := club.event_in(rng, sheet, 0)) == as_it_was:
        pass
    seats = {f"seat{n}": name for n, name in enumerate(reversed(sheet.players), 1)}
    yield "Save a draw", {"action": "log", **club.event_in(rng, sheet, kind="draw")}
    yield "Edit round 1", {"action": "edit", "entry": result.ref, **at_first, **win}
    yield "Insert a first round", {"action": "insert", **at_first, **win}
    yield "Delete round 1", {"action": "delete_round", **at_first}
    yield "Change seats", {"action": "seats", "round": now.ref, **seats}
    if sheet.game.has_wins:
        bonus, dealer = club.event_in(rng, sheet, 0, "instant"), now.deal.others(now.deal.dealer)[0]
        yield "Save a bonus", {"action": "log", **club.event_in(rng, sheet, kind="instant")}
        yield "Add to round 1", {"action": "add", **at_first, **bonus}
        yield "Set the deal", {"action": "deal", "round": now.ref, "dealer": dealer, "wind": "S"}


def _set_up(host: Host) -> None:
    typed = typed_like(host.session) | {"table": host.table.token}
    host.get("Set-up page", f"/new?again={host.session.token}")
    host.post_part("Set-up, change of rules", "/new/preview", typed, "seat1")
    started = host.post("Start a session", "/new", typed, 303)
    club.forget(token=started.header("Location").split("/")[2])
