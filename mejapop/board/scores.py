"""The part of the board that changes with every save.

Most of its pieces are as they were before the save, so they are kept ready drawn.
"""

from itertools import islice
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from mejapop.entry.forms import EntryForms
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words, sentence
from mejapop.text.labels import short_labels
from mejapop.web.access import Visit
from mejapop.web.tags import figure, kept, worth
from scoring.deal import AS_IT_FALLS
from scoring.describe import leading_player
from scoring.sheet import Entry, ScoreSheet

LINES = 3


def sheets_key(sheet: ScoreSheet) -> tuple[object, ...]:
    """All that a session's sheets depend on."""
    return sheet.deal.seats, EntryForms.for_board(sheet).seats_before, sheet.players, get_language()


def sheets_signature(visit: Visit) -> str:
    """Changes when the sheets that came with the page no longer fit the table."""
    sheet = visit.snapshot.sheet
    return str(crc32(repr((sheets_key(sheet), visit.can_score)).encode()))


def render_scores(visit: Visit) -> str:
    return visit.snapshot.once(
        (render_scores, visit.can_score, get_language()),
        lambda: render_to_string("board/scores.html", _table(visit) | _side(visit)),
    )


def _table(visit: Visit) -> dict[str, object]:
    snapshot, sheet = visit.snapshot, visit.snapshot.sheet
    deal, stake, ended = sheet.deal, snapshot.stake, snapshot.ended is not None
    labels = short_labels(sheet.players)
    chairs = [
        (
            str(player),
            player == deal.dealer,
            kept(
                "board/chair.html",
                name=sheet.players[player],
                label=labels[player],
                wind=deal.seat_wind(player),
            ),
            figure(sheet.totals[player]),
            worth(sheet.totals[player], stake),
        )
        for player in deal.seats
    ]
    return {
        "version": str(snapshot.version),
        "round": str(sheet.rounds[-1].ref),
        "title": snapshot.title,
        "totals": ",".join(map(str, sheet.totals)),
        "signature": sheets_signature(visit),
        "stake": "" if stake.is_points else stake.label,
        "between": sheet.played and not sheet.rounds[-1].entries,
        "ended": ended,
        "size": str(len(chairs)),
        "chairs": chairs,
        "wind": kept("board/wind.html", wind=deal.wind, number=sheet.played + 1, ended=ended),
    }


def _side(visit: Visit) -> dict[str, object]:
    snapshot, sheet, can_score = visit.snapshot, visit.snapshot.sheet, visit.can_score
    now, game, playing = sheet.rounds[-1], sheet.game, can_score and not snapshot.ended
    gains, begun = sheet.gains(now.entries), bool(sheet.played or now.entries)
    labels = short_labels(sheet.players)
    untouched = not now.entries and now.setup == AS_IT_FALLS
    # The open round's entries all show, with a line for their total.
    room = max(LINES - len(now.entries) - bool(now.entries), 1)
    return {
        "snapshot": snapshot,
        "playing": playing,
        "resting": _resting(sheet),
        "game_over": sheet.deal.game_over and untouched and not snapshot.ended,
        "undone": _undone(snapshot) if playing else None,
        "now": _lines(visit, [(0, entry) for entry in now.entries]),
        "so_far": [(labels[player], gains[player]) for player in sheet.deal.seats],
        "earlier": _lines(visit, _latest(sheet, room)),
        "more": kept("board/log_end.html", begun=begun, playing=playing),
        "bar": kept(
            "board/bar.html",
            playing=playing,
            can_score=can_score,
            undoable=bool(snapshot.undo),
            instants=game.instants_title if game.instant_rows else None,
        ),
    }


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


def _lines(visit: Visit, entries: list[tuple[int, Entry]]) -> SafeString:
    return SafeString("".join(_line(visit, *numbered) for numbered in entries))


def _line(visit: Visit, number: int, entry: Entry) -> SafeString:
    sheet, player = visit.snapshot.sheet, leading_player(entry.event)
    return kept(
        "board/line.html",
        number=number,
        ref=entry.ref,
        text=entry_words(sheet, sheet.rounds[number - 1], entry),
        gain=0 if player is None else sheet.gains([entry])[player],
        can_score=visit.can_score,
    )


def _undone(snapshot: Snapshot) -> object:
    return snapshot.redo and sentence(snapshot.note(snapshot.redo[-1]), snapshot.sheet)
