"""Short ways to make an event, and to read a stored session. Rounds are numbered from 1."""

from mejapop.ledger.entries import Edit
from scoring.events import read_event
from tests.support.sessions import stored, win

DRAW = read_event({"type": "draw"})


def won(*args, **more):
    return read_event(win(*args, **more))


def bonus(player, kind):
    return read_event({"type": "bonus", "player": player, "kind": kind})


def ref(session, number):
    return stored(session).sheet.rounds[number - 1].ref


def result_ref(session, number):
    return stored(session).sheet.rounds[number - 1].closing.ref


def edit(session, number, event):
    return Edit(ref(session, number), result_ref(session, number), event)


def totals(session):
    return stored(session).sheet.totals


def dealers(session):
    return [played.deal.dealer for played in stored(session).sheet.rounds]
