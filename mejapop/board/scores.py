"""The part of the board that changes with every save."""

from itertools import islice
from typing import NamedTuple
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.translation import get_language

from mejapop.entry.forms import EntryForms
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words, sentence
from mejapop.text.labels import short_labels
from mejapop.web import cache
from mejapop.web.access import Visit
from scoring.deal import AS_IT_FALLS, Wind
from scoring.describe import leading_player
from scoring.sheet import Entry, ScoreSheet

LINES = 3


class Chair(NamedTuple):
    player: int
    name: str
    # The name, shortened to fit.
    label: str
    wind: Wind
    total: int
    # What they have gained so far in the open round.
    gain: int


class LogLine(NamedTuple):
    # The round's number, or 0 for the open round.
    number: int
    ref: int
    text: str
    gain: int


def sheets_key(sheet: ScoreSheet) -> tuple[object, ...]:
    """All that a session's sheets depend on."""
    return sheet.deal.seats, EntryForms.for_board(sheet).seats_before, sheet.players, get_language()


def sheets_signature(visit: Visit) -> str:
    """Changes when the sheets that came with the page no longer fit the table."""
    sheet = visit.snapshot.sheet
    return str(crc32(repr((sheets_key(sheet), visit.can_score)).encode()))


def render_scores(visit: Visit) -> str:
    """Rendered once for each version, since every watcher asks for it after each save."""
    return cache.get_or_render(
        ("scores", visit.snapshot.token, visit.snapshot.version, visit.can_score),
        lambda: render_to_string("board/scores.html", _context(visit)),
    )


def _context(visit: Visit) -> dict[str, object]:
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    now, playing = sheet.rounds[-1], visit.can_score and not snapshot.ended
    untouched = not now.entries and now.setup == AS_IT_FALLS
    # The open round's entries all show, with a line for their total.
    room = max(LINES - len(now.entries) - bool(now.entries), 1)
    return {
        "snapshot": snapshot,
        "sheet": sheet,
        "can_score": visit.can_score,
        "playing": playing,
        "signature": sheets_signature(visit),
        "open_round": now,
        "round_number": sheet.played + 1,
        "chairs": _chairs(sheet),
        "resting": _resting(sheet),
        "game_over": sheet.deal.game_over and untouched and not snapshot.ended,
        "undone": _undone(snapshot) if playing else None,
        "now": [_line(sheet, 0, entry) for entry in now.entries],
        "earlier": [_line(sheet, number, entry) for number, entry in _latest(sheet, room)],
    }


def _chairs(sheet: ScoreSheet) -> list[Chair]:
    labels, gains = short_labels(sheet.players), sheet.gains(sheet.rounds[-1].entries)
    return [
        Chair(p, sheet.players[p], labels[p], sheet.deal.seat_wind(p), sheet.totals[p], gains[p])
        for p in sheet.deal.seats
    ]


def _resting(sheet: ScoreSheet) -> list[tuple[str, int]]:
    if len(sheet.players) == len(sheet.deal.seats):
        return []
    resting = (player for player in sheet.seated() if player not in sheet.deal.seats)
    return [(sheet.players[player], sheet.totals[player]) for player in resting]


def _latest(sheet: ScoreSheet, count: int) -> list[tuple[int, Entry]]:
    """The last entries of finished rounds, newest first, each with its round's number."""
    entries = (
        (number, entry)
        for number in range(sheet.played, 0, -1)
        for entry in reversed(sheet.rounds[number - 1].entries)
    )
    return list(islice(entries, count))


def _line(sheet: ScoreSheet, number: int, entry: Entry) -> LogLine:
    player = leading_player(entry.event)
    gain = 0 if player is None else sheet.gains([entry])[player]
    return LogLine(number, entry.ref, entry_words(sheet, sheet.rounds[number - 1], entry), gain)


def _undone(snapshot: Snapshot) -> object:
    return snapshot.redo and sentence(snapshot.note(snapshot.redo[-1]), snapshot.sheet)
