"""A database full of generated play, and entries that are ready to be posted to it."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from mejapop.entry.actions import read_request
from mejapop.entry.events import fields_of
from mejapop.ledger import saving
from mejapop.ledger.planning import Action, Sender
from mejapop.ledger.sessions import start_session
from mejapop.ledger.snapshots import Snapshot, read_snapshots
from mejapop.models import Event, Session, Table
from mejapop.sharing import links
from mejapop.text.money import Stake, read_base
from scoring.rulesets import read_game
from scoring.sheet import ScoreSheet, entries_of, new_sheet
from tests.support import play
from tests.support.scorer import NAMES, request_fields
from tests.support.sessions import stored
from tools.benchmarks.bench import LARGE, USUAL, Size

EVENTS = 100_000
DIFFERENT_SHEETS = 120
REGULARS = (*NAMES, "Siti", "Wei Jie", "Kumar", "Auntie Poh Choo")
STAKES = (Stake(), read_base("RM0.50"), read_base("RM0.20"))

Fields = Mapping[str, object]


class Prepared(NamedTuple):
    """A request to save, and the totals that it should give."""

    fields: Fields
    totals: tuple[int, ...]


@transaction.atomic
def fill(rng: Random) -> dict[Size, Table]:
    """A group of each size, among as many others as make up the events."""
    games = islice(cycle(play.GAMES), DIFFERENT_SHEETS)
    sheets = cycle([play.played(rng, empty_sheet(rng, *game), USUAL.rounds) for game in games])
    groups = {size: _group(rng, sheets, size.sessions) for size in (USUAL, LARGE)}
    while Event.objects.count() < EVENTS:
        _group(rng, sheets, 50)
    return groups


def _group(rng: Random, sheets: Iterator[ScoreSheet], sessions: int) -> Table:
    table = Table.objects.create(name="Friday kakis")
    for weeks in range(sessions, 0, -1):
        sheet, started = next(sheets), timezone.now() - timedelta(weeks=weeks)
        ended = started + timedelta(hours=4) if weeks > 1 else None
        start_session(table, sheet, rng.choice(STAKES), started=started, ended=ended)
    return table


def empty_sheet(rng: Random, code: str, rules: Fields) -> ScoreSheet:
    game = read_game(code, rules)
    return new_sheet(game, rng.sample(REGULARS, game.chairs[0]))


@transaction.atomic
def entered_session(rng: Random, table: Table, code: str, size: Size = USUAL) -> Snapshot:
    """One entered an event at a time, so that it has a change log, and is in no one's cache."""
    house_rules = [rules for game, rules in play.GAMES if game == code]
    sheet = empty_sheet(rng, code, rng.choice(house_rules))
    session: Snapshot = stored(start_session(table, sheet, STAKES[1]))
    while session.sheet.played < size.rounds:
        for entry in entries_of(play.played(rng, session.sheet, 1).rounds[-2:]):
            event = fields_of(entry.event, sheet.game, session.sheet.deal.seats)
            fields = prepare(session, {"action": "log", **event}).fields
            session = saving.save(session.token, *_read(session, fields)).snapshot
    links.replace_session_link(session.pk)
    return read_snapshots(Session.objects.filter(pk=session.pk))[0]


def forget(**which: object) -> None:
    """Take sessions away again, so that their group keeps its size."""
    Session.objects.filter(**which).delete()


def event_in(rng: Random, sheet: ScoreSheet, index: int = -1, kind: str = "win") -> Fields:
    """The fields of a legal event for a round: a "win", a "draw" or an "instant".

    On the score pad, a round's figures stand for a win.
    """
    deal = sheet.rounds[index].deal
    at = (rng, sheet.game, deal, sheet.players)
    wanted = sheet.game.pad_type if kind == "win" and not sheet.game.has_wins else kind
    while True:
        event = play.instant(*at) if kind == "instant" else play.result(*at)
        if wanted in ("instant", event.type):
            return fields_of(event, sheet.game, deal.seats)


def new_win(rng: Random, session: Snapshot) -> Prepared:
    return prepare(session, {"action": "log", **event_in(rng, session.sheet)})


def prepare(session: Snapshot, wanted: Fields) -> Prepared:
    """The whole request, with the first answer to any question."""
    fields = request_fields(session.version, **wanted)
    while (result := saving.review(session, *_read(session, fields))).waiting:
        fields[f"answer.{result.asked[-1].key}"] = result.asked[-1].choices[0].code
    assert result.plan, f"Nothing to do for {wanted}"
    return Prepared(fields, result.plan.sheet.totals)


def _read(session: Snapshot, fields: Fields) -> tuple[Action, Sender]:
    posted = {name: str(value) for name, value in fields.items()}
    return read_request(posted, session.sheet, session.stake)
