"""Session files at and past the import's limits."""

import json
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from random import Random
from uuid import UUID

from scoring.rulesets import read_game
from scoring.session_file import write_sheet
from scoring.sheet import new_sheet
from tests.support import play

REGULARS = ("Ali", "Mei Ling", "Raj", "陳大文", "Siti", "Wei Jie", "Kumar", "Auntie Poh Choo")
DIFFERENT_SHEETS = 40
BEGINNING = datetime(2010, 1, 1, tzinfo=UTC)


def _file(document):
    return json.dumps({"format": 2, **document}, ensure_ascii=False).encode()


def regular_group(sessions, rounds=32, seed=1):
    """Eight people who play every game, and tick one payment an evening."""
    rng = Random(seed)

    def evening(code, rules):
        game = read_game(code, rules)
        empty = new_sheet(game, rng.sample(REGULARS, game.chairs[0]))
        return write_sheet(play.played(rng, empty, rounds))

    sheets = [evening(*game) for game in islice(cycle(play.GAMES), min(sessions, DIFFERENT_SHEETS))]
    filed = []
    for number, sheet in zip(range(sessions), cycle(sheets), strict=False):
        started = (BEGINNING + timedelta(hours=2 * number)).isoformat()
        paid = {"payer": 0, "payee": 1, "amount": "5", "currency": "RM", "at": started}
        details = {"uid": str(UUID(int=rng.getrandbits(128))), "started": started}
        filed.append(sheet | details | {"base": "0.50", "currency": "RM", "payments": [paid]})
    return _file({"table": "Friday kakis", "sessions": filed})


def strangers(sessions):
    """Each session has 16 names that no other has."""
    win = {"type": "win", "winner": 0, "discarder": 1, "value": 3}
    filed = [
        {
            "format": 2,
            "ruleset": "malaysia_4p",
            "players": [f"P{number}-{place}" for place in range(16)],
            "rounds": [
                {"seats": [*range(n, n + 4)], "events": [{"type": "draw"}]} for n in (4, 8, 12)
            ]
            + [{"seats": [0, 1, 2, 3], "events": [win]}],
        }
        for number in range(sessions)
    ]
    return _file({"sessions": filed})


def longest_session(rounds=998):
    """Every round has as many entries as a round may, and no two are alike."""

    def events(number):
        tips = range(99 * number, 99 * number + 99)
        tip = {"type": "transfer", "payer": 0, "payee": 1, "points": 1}
        return [*(tip | {"note": f"tip {n}"} for n in tips), {"type": "draw"}]

    played = [{"events": events(number)} for number in range(rounds)]
    return _file({"ruleset": "malaysia_4p", "players": REGULARS[:4], "rounds": played})


def many_keys(count):
    return b'{"format": 2%b}' % b"".join(b',"%x":0' % number for number in range(count))


def awkward_balances():
    """Eighteen people who all owe or are owed, of whom few cancel out."""
    rng, sessions = Random(3), []
    for first in range(15):
        tips = [
            {"type": "transfer", "payer": n, "payee": n + 1, "points": rng.randint(1, 9999)}
            for n in range(3)
        ]
        players = [f"Player {first + n}" for n in range(4)]
        game = {"format": 2, "ruleset": "malaysia_4p", "players": players}
        sessions.append(game | {"rounds": [{"events": tips}]})
    return _file({"sessions": sessions})
