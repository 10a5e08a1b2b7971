"""The part of the board that changes with every save."""

from typing import NamedTuple
from zlib import crc32

from django.template.loader import render_to_string

from mejapop.access import Visit
from mejapop.ledger.evenings import Evening
from mejapop.ledger.wording import sentence
from scoring.deal import AS_IT_FALLS, Wind
from scoring.describe import describe, leading_player
from scoring.sheet import Entry, Sheet

LINES = 4


class Chair(NamedTuple):
    player: int
    name: str
    wind: Wind
    total: int


class Line(NamedTuple):
    number: int
    ref: int
    text: str
    gain: int


def sheets_signature(visit: Visit) -> int:
    """Changes when the sheets that came with the page no longer fit the table."""
    sheet = visit.evening.sheet
    return crc32(repr((sheet.deal.seats, sheet.players, visit.can_score)).encode())


def render_scores(visit: Visit) -> str:
    evening, sheet = visit.evening, visit.evening.sheet
    deal, now = sheet.deal, sheet.rounds[-1]
    gains = sheet.gains(now.entries)
    context = {
        "evening": evening,
        "sheet": sheet,
        "can_score": visit.can_score,
        "playing": visit.can_score and not evening.ended,
        "signature": sheets_signature(visit),
        "totals": ",".join(map(str, sheet.totals)),
        "number": sheet.played + 1,
        "chairs": [
            Chair(p, sheet.players[p], deal.seat_wind(p), sheet.totals[p]) for p in deal.seats
        ],
        "resting": _resting(sheet),
        "now": [_line(sheet, 0, entry) for entry in now.entries],
        "so_far": [(sheet.players[player], gains[player]) for player in deal.seats],
        "earlier": _earlier(sheet, LINES - len(now.entries) - bool(now.entries)),
        "game_over": deal.game_over and not now.entries and now.setup == AS_IT_FALLS,
        "undone": _undone(evening) if visit.can_score else None,
    }
    return render_to_string("board/scores.html", context)


def _resting(sheet: Sheet) -> list[tuple[str, int]]:
    if len(sheet.players) == len(sheet.deal.seats):
        return []
    resting = (player for player in sheet.seated() if player not in sheet.deal.seats)
    return [(sheet.players[player], sheet.totals[player]) for player in resting]


def _earlier(sheet: Sheet, count: int) -> list[Line]:
    """The latest entries of finished rounds, newest first."""
    lines: list[Line] = []
    for number in range(sheet.played, 0, -1):
        for entry in reversed(sheet.rounds[number - 1].entries):
            if len(lines) >= max(count, 1):
                return lines
            lines.append(_line(sheet, number, entry))
    return lines


def _line(sheet: Sheet, number: int, entry: Entry) -> Line:
    player = leading_player(entry.event)
    gain = 0 if player is None else sheet.gains([entry])[player]
    return Line(number, entry.ref, describe(sheet.game, entry.event, sheet.players), gain)


def _undone(evening: Evening) -> object:
    return evening.redo and sentence(evening.note(evening.redo[-1]), evening.sheet)
