"""Changes and entries in words."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from mejapop.ledger.changes import ChangeDetail
from mejapop.text.money import Stake
from scoring.deal import WIND_NAMES
from scoring.describe import describe
from scoring.events import Event, read_event
from scoring.sheet import Entry, Round, ScoreSheet
from scoring.words import Phrase, _, isolate

_SENTENCES = {
    "log": _("Round {number}: {after}"),
    "edit": _("Round {number}: changed “{before}” to “{after}”"),
    "delete": _("Round {number}: deleted “{before}”"),
    "insert_round": _("Inserted round {number}: {after}"),
    "delete_round": _("Deleted round {number}: {before}"),
    "restore": _("Round {number}: restored “{after}”"),
    "deal": _("Round {number}: set the deal to {after}"),
    "seats": _("Round {number}: seated {after}"),
    "base": _("Changed the stake from {before} to {after}"),
    "finish": _("Finished the session"),
    "reopen": _("Reopened the session"),
    "withdraw": _("Took back an entry before it was scored"),
    "drop": _("Dropped after a clash: {after}"),
    "rewind": _("The server was restored from a backup, so later entries may be missing"),
    "reorder": _("Moved earlier hands before round {number}: {after}"),
}


def sentence(detail: ChangeDetail, sheet: ScoreSheet) -> Phrase:
    if detail.of:
        what = sentence(replace(detail, action=detail.of, of=""), sheet)
        return (
            _("Undone: {what}", what=what)
            if detail.action == "undo"
            else _("Redone: {what}", what=what)
        )
    values = {
        "number": detail.number,
        "before": _words(detail.before, detail, sheet),
        "after": _words(detail.after, detail, sheet),
    }
    return Phrase(_SENTENCES[detail.action].message, values)


def entry_words(sheet: ScoreSheet, played: Round, entry: Entry) -> str:
    """An entry as its round left it."""
    words = describe(sheet.game, entry.event, sheet.players)
    if sheet.game.voids(entry.event, played.entries[-1].event):
        return str(_("{entry} · cancelled by the draw", entry=words))
    return words


def event_list(sheet: ScoreSheet, events: Iterable[Event]) -> str:
    return "; ".join(describe(sheet.game, event, sheet.players) for event in events)


def name_list(sheet: ScoreSheet, players: Iterable[int]) -> str:
    return ", ".join(isolate(sheet.players[player]) for player in players)


def _words(written: dict[str, Any] | None, detail: ChangeDetail, sheet: ScoreSheet) -> object:
    match written:
        case {"type": _type}:
            return event_list(sheet, map(read_event, [*(detail.others or ()), written]))
        case {"seats": seats}:
            return name_list(sheet, seats)
        case {"dealer": dealer} if not sheet.game.has_winds:
            return name_list(sheet, [dealer])
        case {"dealer": dealer, "wind": wind}:
            return _("{name}, {wind} wind", name=name_list(sheet, [dealer]), wind=WIND_NAMES[wind])
        case {"base": base, "currency": currency}:
            return Stake(Decimal(base), currency).label
        case _:
            return ""
