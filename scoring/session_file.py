"""The session file: the export, the import and the input of `replay`."""

import re
from itertools import count
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field, StrictInt, StrictStr

from scoring import limits
from scoring.deal import AS_IT_FALLS, Deal, Setup, Wind, deal_at
from scoring.errors import RuleError, at
from scoring.events import Event, OtherPayment, Player, read_event
from scoring.payouts import Transfer
from scoring.ruleset import Ruleset
from scoring.rulesets import read_game
from scoring.sheet import Entry, Round, ScoreSheet, deal_for, scored, sheet_of
from scoring.validation import Record, validate
from scoring.words import _

FORMAT = 2
# Both are well above what the highest house rules can make one event pay.
MOST_POINTS_PAID = 10**12
MOST_PAYMENTS = 32


def _reason(code: str) -> str:
    if not re.fullmatch("[a-z_]{1,32}", code):
        raise RuleError(_("A payment's reason is a short lower-case code, such as “win”."))
    return code


_Payment = tuple[
    Player,
    Player,
    Annotated[StrictInt, Field(ge=1, le=MOST_POINTS_PAID)],
    Annotated[StrictStr, AfterValidator(_reason)],
]


class Paid(Record):
    """The stored payments of an event: payer, payee, points and reason."""

    paid: Annotated[tuple[_Payment, ...], Field(max_length=MOST_PAYMENTS)] | None


class AsPlayed(Record):
    """The stored deal of a round."""

    dealer: Player
    wind: Wind


class RoundRecord(Setup):
    as_played: AsPlayed | None = None
    events: list[dict[str, Any]] = Field(default_factory=list, max_length=limits.EVENTS_A_ROUND)

    def setup(self) -> Setup:
        given = self.model_fields_set - {"as_played", "events"}
        return Setup(**{key: getattr(self, key) for key in given}) if given else AS_IT_FALLS


class SessionRecord(Record):
    format: StrictInt
    ruleset: StrictStr
    rules: dict[str, Any] = Field(default_factory=dict)
    players: Annotated[
        list[StrictStr], Field(min_length=limits.FEWEST_CHAIRS, max_length=limits.PLAYERS)
    ]
    rounds: list[Any] = Field(default_factory=list, max_length=limits.ROUNDS + 1)
    totals: list[StrictInt] | None = None
    # What the site needs to restore a session. None of it bears on the score.
    table: StrictStr = ""
    table_created: StrictStr | None = None
    uid: StrictStr | None = None
    started: StrictStr | None = None
    ended: StrictStr | None = None
    time_zone: StrictStr = "UTC"
    base: object = "1"
    currency: StrictStr = ""
    payments: list[Any] = Field(default_factory=list)
    merged: list[Player] = Field(default_factory=list, max_length=limits.PLAYERS)
    # Format 1 has these in place of `payments`.
    settled: list[Any] = Field(default_factory=list)


class Restored(NamedTuple):
    sheet: ScoreSheet
    # How many rounds have stored payments that the rules would not give today.
    overruled: int


def replay(document: object) -> ScoreSheet:
    """Score a parsed session file afresh."""
    return _Reader(read_record(document), stored=False).read()


def holds_a_table(document: object) -> bool:
    return isinstance(document, dict) and "sessions" in document and "ruleset" not in document


def check_format(document: object) -> None:
    """Asked first, because the keys of a newer file would otherwise be called mistakes."""
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and not 1 <= version <= FORMAT:
        cause = _(
            "This is format {found}, and this MejaPop reads formats 1 to {known}. "
            "A file from a newer MejaPop needs this one upgraded.",
            found=str(version)[:20],
            known=FORMAT,
        )
        raise RuleError(cause, "format")


def read_record(document: object) -> SessionRecord:
    check_format(document)
    if holds_a_table(document):
        cause = _("This file holds a whole group. Each item of this list is a session file.")
        raise RuleError(cause, "sessions")
    record = validate(SessionRecord, document)
    if not all(name.strip() for name in record.players):
        raise RuleError(_("Every player needs a name."), "players")
    if len(set(record.players)) < len(record.players):
        raise RuleError(_("Two players have the same name."), "players")
    return record


def game_of(ruleset: str, rules: dict[str, Any]) -> Ruleset:
    read_game(ruleset)  # An unknown game is not a fault in the rules.
    with at(_("rules")):
        return read_game(ruleset, rules)


def restore(record: SessionRecord) -> Restored:
    """The file's own payments and deals stand, and must add up to its totals."""
    reader = _Reader(record, stored=True)
    sheet = reader.read()
    if record.totals is not None:
        _check_totals(record.totals, sheet)
    return Restored(sheet, reader.overruled)


class _Reader:
    def __init__(self, record: SessionRecord, *, stored: bool) -> None:
        self.game = game_of(record.ruleset, record.rules)
        self.record, self.names, self.stored = record, record.players, stored
        self.refs = count(1)
        self.rounds: list[Round] = []
        self.overruled = 0

    def read(self) -> ScoreSheet:
        for number, data in enumerate(self.record.rounds or [{}], 1):
            with at(_("round {number}", number=number)):
                self._add(validate(RoundRecord, data))
        if self.rounds[-1].closing:
            self._add(RoundRecord())
        return sheet_of(self.game, self.names, self.rounds, next(self.refs))

    def _add(self, record: RoundRecord) -> None:
        self._check_room(record)
        setup = record.setup()
        deal = deal_for(self.game, self.rounds[-1] if self.rounds else None, setup, self.names)
        if not self.rounds and len(deal.seats) < max(self.game.chairs):
            # Or whoever joins later would be given a chair from the start.
            setup = setup.model_copy(update={"seats": deal.seats})
        if self.stored and record.as_played:
            deal = _as_dealt(deal, setup, record.as_played)
        events = [_read_event(self.game, data, deal, n) for n, data in enumerate(record.events, 1)]
        ref = next(self.refs)
        entries = tuple(Entry(next(self.refs), event) for event, _paid in events)
        fresh = scored(self.game, Round(ref, setup, deal, entries), self.names)
        self.rounds.append(_as_paid(fresh, events) if self.stored else fresh)
        self.overruled += self.rounds[-1] != fresh

    def _check_room(self, record: RoundRecord) -> None:
        if self.rounds and not self.rounds[-1].closing:
            raise RuleError(_("The round before this one has no win or draw."))
        if len(self.rounds) >= limits.ROUNDS and record.events:
            raise RuleError(_("A session holds at most {most} rounds.", most=limits.ROUNDS))


_PaidEvent = tuple[Event, tuple[Transfer, ...] | None]


def _read_event(game: Ruleset, data: dict[str, Any], deal: Deal, place: int) -> _PaidEvent:
    if data.get("type") == "scores":
        data = data | {"type": game.pad_type}
    with at(_("event {number}", number=place)):
        event = read_event({key: value for key, value in data.items() if key != "paid"})
        paid = validate(Paid, {"paid": data.get("paid")}).paid
        seats = deal_at(deal, event).seats
        if any(a == b or a not in seats or b not in seats for a, b, *_rest in paid or ()):
            raise RuleError(_("A payment must be between two seated players."), "paid")
    return event, None if paid is None else tuple(Transfer(*row) for row in paid)


def _as_paid(played: Round, events: list[_PaidEvent]) -> Round:
    entries = (
        entry if paid is None else entry._replace(transfers=paid)
        for entry, (_event, paid) in zip(played.entries, events, strict=True)
    )
    return played._replace(entries=tuple(entries))


def _as_dealt(deal: Deal, setup: Setup, played: AsPlayed) -> Deal:
    if played.dealer not in deal.seats:
        raise RuleError(_("The dealer must be one of the seated players."), "as_played")
    if setup.dealer not in (None, played.dealer) or setup.wind not in (None, played.wind):
        raise RuleError(_("This contradicts the round's own dealer or wind."), "as_played")
    return deal._replace(dealer=played.dealer, wind=played.wind)


def _check_totals(totals: list[int], sheet: ScoreSheet) -> None:
    if len(totals) != len(sheet.players):
        raise RuleError(_("There must be one total for each player."), "totals")
    for name, stated, added in zip(sheet.players, totals, sheet.totals, strict=True):
        if stated != added:
            cause = _(
                "The total for {name} is {stated}, but the payments add up to {added}.",
                name=name,
                stated=str(stated)[:20],
                added=added,
            )
            raise RuleError(cause, "totals")


def write_sheet(sheet: ScoreSheet) -> dict[str, Any]:
    """The session file of a sheet, with its stored payments and deals."""
    return {
        "format": FORMAT,
        "ruleset": sheet.game.code,
        "rules": sheet.game.written(),
        "players": list(sheet.players),
        "totals": list(sheet.totals),
        "rounds": [write_round(played) for played in sheet.rounds],
    }


def write_round(played: Round) -> dict[str, Any]:
    return played.setup.written() | {
        "as_played": {"dealer": played.deal.dealer, "wind": played.deal.wind},
        "events": [_write_entry(entry) for entry in played.entries],
    }


def _write_entry(entry: Entry) -> dict[str, Any]:
    written = entry.event.written() | {"paid": [*map(list, entry.transfers)]}
    return written | {"type": "scores"} if isinstance(entry.event, OtherPayment) else written
