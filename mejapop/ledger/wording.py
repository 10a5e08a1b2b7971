"""A change in a sentence."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from mejapop.ledger.notes import Note
from mejapop.money import Stake
from scoring.deal import WIND_NAMES
from scoring.describe import describe
from scoring.events import read_event
from scoring.sheet import Sheet
from scoring.words import Phrase, _

_SENTENCES = {
    "log": _("Round {number}: {after}"),
    "edit": _("Round {number}: changed “{before}” to “{after}”"),
    "delete": _("Round {number}: deleted “{before}”"),
    "insert_round": _("Inserted round {number}: {after}"),
    "delete_round": _("Deleted round {number}: {before}"),
    "restore": _("Round {number}: restored “{after}”"),
    "deal": _("Round {number}: set the deal to {after}"),
    "seats": _("Round {number}: seated {after}"),
    "base": _("Changed the base from {before} to {after}"),
    "finish": _("Finished the session"),
    "reopen": _("Reopened the session"),
    "withdraw": _("Took back an entry before it was scored"),
}


def sentence(note: Note, sheet: Sheet) -> Phrase:
    if note.of:
        what = sentence(replace(note, action=note.of, of=""), sheet)
        return (
            _("Undone: {what}", what=what)
            if note.action == "undo"
            else _("Redone: {what}", what=what)
        )
    values = {
        "number": note.number,
        "before": _words(note.before, sheet),
        "after": _words(note.after, sheet),
    }
    return Phrase(_SENTENCES[note.action].message, values)


def _words(written: dict[str, Any] | None, sheet: Sheet) -> object:
    match written:
        case {"type": _type}:
            return describe(sheet.game, read_event(written), sheet.players)
        case {"seats": seats}:
            return ", ".join(sheet.players[player] for player in seats)
        case {"dealer": dealer, "wind": wind}:
            return _("{name}, {wind} wind", name=sheet.players[dealer], wind=WIND_NAMES[wind])
        case {"base": base, "currency": currency}:
            return Stake(Decimal(base), currency).label
        case _:
            return ""
