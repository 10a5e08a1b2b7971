"""Sessions made without going through set-up, and test clients that hold their keys."""

import secrets

from django.test import Client

from mejapop.ledger.planning import Sender
from mejapop.ledger.saving import save
from mejapop.ledger.sessions import start_session
from mejapop.ledger.snapshots import read_snapshots
from mejapop.models import Session, Table
from mejapop.text.money import Stake
from mejapop.web.access import COOKIE
from scoring import replay
from tests.support.scorer import NAMES


def document(ruleset="malaysia_4p", rounds=(), rules=None, players=None):
    players = players or NAMES[: 3 if ruleset == "malaysia_3p" else 4]
    rounds = [{"events": played} if isinstance(played, list) else played for played in rounds]
    return {
        "format": 1,
        "ruleset": ruleset,
        "rules": rules or {},
        "players": list(players),
        "rounds": rounds,
    }


def win(winner, discarder, value=None, **more):
    valued = {} if value is None else {"value": value}
    return {"type": "win", "winner": winner, "discarder": discarder, **valued, **more}


def new_session(ruleset="malaysia_4p", rounds=(), rules=None, players=None, **options):
    """`rounds` are as in a session file, or lists of events. Takes `table`, `stake` and columns."""
    table = options.pop("table", None) or Table.objects.create(name="Friday kakis")
    sheet = replay(document(ruleset, rounds, rules, players))
    return start_session(table, sheet, options.pop("stake", Stake()), **options)


def stored(session):
    """The session as the database has it now."""
    return read_snapshots(Session.objects.filter(pk=session.pk))[0]


def act(session, action, seen=None, key=None, mine=(), settled=0, phone="", **answers):
    seen = stored(session).version if seen is None else seen
    sender = Sender(key or secrets.token_hex(8), seen, frozenset(mine), answers, settled, phone)
    return save(session.token, action, sender)


def phone_with(*keys, **options):
    client = Client(**options)
    if keys:
        client.cookies[COOKIE] = ".".join(["0", *keys])
    return client


def host_of(table):
    return phone_with(table.host_key)


def scorer_of(table):
    return phone_with(table.scoring_key)
