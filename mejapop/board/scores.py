"""The part of the board that changes with every save."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.translation import get_language

from mejapop.board.chairs import chairs_of
from mejapop.entry.forms import EntryForms
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words, sentence
from mejapop.text.badges import Badge, badges
from mejapop.web import cache
from mejapop.web.access import Visit
from scoring.deal import AS_IT_FALLS
from scoring.describe import leading_player
from scoring.sheet import Entry, ScoreSheet

LINES = 3
# The characters of a total that the narrowest phone can show at full size.
LONGEST_FIGURE = 13


@dataclass
class LogLine:
    # The round's number, or 0 for the open round.
    number: int
    ref: int
    text: str
    # Whom the entry is about, if anyone, and what they gained by it.
    player: int | None
    gain: int


def sheets_key(snapshot: Snapshot) -> tuple[object, ...]:
    """All that a session's sheets depend on."""
    sheet = snapshot.sheet
    seats_before = EntryForms.for_board(sheet).seats_before
    return sheet.deal.seats, seats_before, sheet.players, snapshot.stake.label, get_language()


def sheets_signature(visit: Visit) -> str:
    """Changes when the sheets that came with the page no longer fit the table."""
    return str(crc32(repr((sheets_key(visit.snapshot), visit.can_score)).encode()))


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
    players = badges(sheet.players)
    chairs = chairs_of(snapshot, players)
    return {
        "snapshot": snapshot,
        "stake": snapshot.stake,
        "game": sheet.game,
        "sheet": sheet,
        "can_score": visit.can_score,
        "playing": playing,
        "signature": sheets_signature(visit),
        "open_round": now,
        "round_number": sheet.played + 1,
        "chairs": chairs,
        "vast": max(len(chair.figure) for chair in chairs) > LONGEST_FIGURE,
        "resting": _resting(sheet, players),
        "so_far": now.entries and _so_far(snapshot, players),
        "game_over": sheet.deal.game_over and untouched and not snapshot.ended,
        "undone": _undone(snapshot) if playing else None,
        "now": [_line(sheet, 0, entry) for entry in now.entries],
        "earlier": [_line(sheet, number, entry) for number, entry in _latest(sheet, room)],
    }


def _so_far(snapshot: Snapshot, players: Sequence[Badge]) -> list[tuple[Badge, int, str]]:
    """What each player has gained in the open round, in points and as it is shown."""
    sheet = snapshot.sheet
    gains = sheet.gains(sheet.rounds[-1].entries)
    return [(players[p], gains[p], snapshot.stake.bare(gains[p])) for p in sheet.deal.seats]


def _resting(sheet: ScoreSheet, players: Sequence[Badge]) -> list[tuple[Badge, int]]:
    if len(sheet.players) == len(sheet.deal.seats):
        return []
    resting = (player for player in sheet.seated() if player not in sheet.deal.seats)
    return [(players[player], sheet.totals[player]) for player in resting]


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
    text = entry_words(sheet, sheet.rounds[number - 1], entry)
    return LogLine(number, entry.ref, text, player, gain)


def _undone(snapshot: Snapshot) -> object:
    return snapshot.redo and sentence(snapshot.change_detail(snapshot.redo[-1]), snapshot.sheet)
