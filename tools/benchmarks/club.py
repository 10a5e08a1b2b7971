"""A database full of generated play, and entries that are ready to be posted to it."""

from datetime import timedelta
from itertools import cycle
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from mejapop.entry.actions import read_request
from mejapop.entry.events import fields_of
from mejapop.ledger import saving
from mejapop.ledger.sessions import start_session
from mejapop.models import Event, Session, Table
from mejapop.sharing import links
from mejapop.text.money import Stake, read_base
from scoring.rulesets import read_game
from scoring.sheet import entries_of, new_sheet
from tests.support import play
from tests.support.cast import stored
from tests.support.scorer import NAMES, request_fields

EVENTS = 100_000
DIFFERENT_SHEETS = 120
REGULARS = (*NAMES, "Siti", "Wei Jie", "Kumar", "Auntie Poh Choo")
STAKES = (Stake(), read_base("RM0.50"), read_base("RM0.20"))


class Size(NamedTuple):
    rounds: int
    sessions: int


USUAL, LARGE = Size(rounds=32, sessions=10), Size(rounds=320, sessions=500)


@transaction.atomic
def fill(rng):
    """A table of each size, by size, among as many others as make up the events."""
    games = zip(range(DIFFERENT_SHEETS), cycle(play.GAMES), strict=False)
    sheets = cycle([play.played(rng, _empty(rng, *game), USUAL.rounds) for _, game in games])
    tables = {size: _table(rng, sheets, size.sessions) for size in (USUAL, LARGE)}
    while Event.objects.count() < EVENTS:
        _table(rng, sheets, 50)
    return tables


def _table(rng, sheets, sessions):
    table = Table.objects.create(name="Friday kakis")
    for weeks in range(sessions, 0, -1):
        sheet, started = next(sheets), timezone.now() - timedelta(weeks=weeks)
        ended = started + timedelta(hours=4) if weeks > 1 else None
        start_session(table, sheet, rng.choice(STAKES), started=started, ended=ended)
    return table


def _empty(rng, code, rules):
    game = read_game(code, rules)
    return new_sheet(game, rng.sample(REGULARS, game.chairs[0]))


@transaction.atomic
def new_evening(rng, table, code, rounds):
    """A session entered one event at a time, so that it has a change log, and in no one's cache."""
    sheet = _empty(rng, code, rng.choice(play.HOUSE_RULES[code]))
    evening = stored(start_session(table, sheet, rng.choice(STAKES)))
    while evening.sheet.played < rounds:
        for entry in entries_of(play.played(rng, evening.sheet, 1).rounds[-2:]):
            fields, _plan = answered(evening, logged(evening.sheet, entry.event))
            evening = saving.save(evening.token, *read_request(fields, evening.sheet)).snapshot
    links.replace_session_link(evening.pk)
    return stored(evening)


@transaction.atomic
def forget(**which):
    """Take sessions away again, so that their table keeps its size."""
    sessions = Session.objects.filter(**which)
    Event.objects.filter(session__in=sessions).delete()
    sessions.delete()


def event_in(rng, sheet, index=-1, kind="win"):
    """The fields of a legal event for a round: a "win", a "draw" or an "instant"."""
    deal, make = sheet.rounds[index].deal, play.instant if kind == "instant" else play.result
    while True:
        event = make(rng, sheet.game, deal, sheet.players)
        if kind in ("instant", event.type):
            return fields_of(event, sheet.game, deal.seats)


def logged(sheet, event):
    return {"action": "log", **fields_of(event, sheet.game, sheet.deal.seats)}


def new_win(rng, evening):
    return answered(evening, {"action": "log", **event_in(rng, evening.sheet)})


def answered(evening, fields):
    """The whole request, with the first answer to any question, and the ledger's plan for it."""
    fields = {name: str(value) for name, value in request_fields(evening.version, **fields).items()}
    while (outcome := saving.review(evening, *read_request(fields, evening.sheet))).waiting:
        fields[f"answer.{outcome.asked[-1].key}"] = outcome.asked[-1].choices[0].code
    return fields, outcome.plan
