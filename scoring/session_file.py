"""The session file: the export, the import and the input of `replay`."""

from itertools import count
from typing import Annotated, Any

from pydantic import Field, StrictInt, StrictStr

from scoring import limits
from scoring.deal import AS_IT_FALLS, Setup
from scoring.errors import RuleError, at
from scoring.events import Player, read_event
from scoring.payments import Transfer
from scoring.rulesets import read_game
from scoring.sheet import Entry, Round, Sheet, deal_for, scored, sheet_of
from scoring.validation import Record, validate
from scoring.words import _

FORMAT = 1


class Paid(Record):
    """The stored payments of an event: payer, payee, points and reason."""

    paid: tuple[tuple[Player, Player, Annotated[StrictInt, Field(ge=1)], StrictStr], ...] | None


class RoundRecord(Setup):
    events: Annotated[list[dict[str, Any]], Field(max_length=limits.EVENTS_A_ROUND)] = []


class SessionRecord(Record):
    format: StrictInt
    ruleset: StrictStr
    rules: dict[str, Any] = {}
    players: Annotated[list[StrictStr], Field(min_length=3, max_length=limits.PLAYERS)]
    rounds: Annotated[list[Any], Field(max_length=limits.ROUNDS + 1)] = []


def replay(document: object) -> Sheet:
    """Score a parsed session file afresh."""
    return read_sheet(read_record(document), stored=False)


def read_record(document: object) -> SessionRecord:
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version != FORMAT:
        cause = _(
            "This is format {found}; this MejaPop reads {known}.", found=version, known=FORMAT
        )
        raise RuleError(cause, "format")
    record = validate(SessionRecord, document)
    if not all(name.strip() for name in record.players):
        raise RuleError(_("Every player needs a name."), "players")
    if len(set(record.players)) < len(record.players):
        raise RuleError(_("Two players have the same name."), "players")
    return record


def read_sheet(record: SessionRecord, *, stored: bool) -> Sheet:
    """With `stored`, an event that carries its payments keeps them."""
    with at(_("rules")):
        game = read_game(record.ruleset, record.rules)
    names, refs = record.players, count(1)
    rounds: list[Round] = []
    for number, data in enumerate(record.rounds or [{}], 1):
        with at(_("round {number}", number=number)):
            if rounds and not rounds[-1].closing:
                raise RuleError(_("The round before this one has no win or draw."))
            setup, events = _read_round(data, number)
            entries = tuple(Entry(next(refs), event) for event, _paid in events)
            deal = deal_for(game, rounds[-1] if rounds else None, setup, names)
            fresh = scored(game, Round(next(refs), setup, deal, entries), names)
            rounds.append(_as_paid(fresh, [paid for _event, paid in events]) if stored else fresh)
    if rounds[-1].closing:
        rounds.append(
            Round(next(refs), AS_IT_FALLS, deal_for(game, rounds[-1], AS_IT_FALLS, names))
        )
    return sheet_of(game, names, rounds, next(refs))


def _read_round(data: object, number: int) -> tuple[Setup, list[tuple[Any, Paid]]]:
    record = validate(RoundRecord, data)
    if number > limits.ROUNDS and record.events:
        raise RuleError(_("A session holds at most {most} rounds.", most=limits.ROUNDS))
    events = []
    for place, written in enumerate(record.events, 1):
        with at(_("event {number}", number=place)):
            paid = validate(Paid, {"paid": written.pop("paid", None)})
            events.append((read_event(written), paid))
    return Setup(**record.model_dump(exclude={"events"})), events


def _as_paid(played: Round, stored: list[Paid]) -> Round:
    entries = []
    for place, (entry, record) in enumerate(zip(played.entries, stored, strict=True), 1):
        if record.paid is None:
            entries.append(entry)
            continue
        transfers = tuple(Transfer(*row) for row in record.paid)
        for payer, payee, _points, _reason in transfers:
            if payer == payee or not {payer, payee} <= set(played.deal.seats):
                with at(_("event {number}", number=place)):
                    raise RuleError(_("A payment must be between two seated players."), "paid")
        entries.append(entry._replace(transfers=transfers))
    return played._replace(entries=tuple(entries))


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    """The session file of a sheet, with its stored payments."""
    rounds = [
        played.setup.written()
        | {
            "events": [
                e.event.written() | {"paid": [*map(list, e.transfers)]} for e in played.entries
            ]
        }
        for played in sheet.rounds
    ]
    return {
        "format": FORMAT,
        "ruleset": sheet.game.code,
        "rules": sheet.game.written(),
        "players": list(sheet.players),
        "rounds": rounds,
    }
