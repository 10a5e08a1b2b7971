"""Sheets as rows of Round and Event, in both directions.

The statements are written out because every save runs them, and building them through the ORM
costs several times as much as running them.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import connection
from django.db.backends.utils import CursorWrapper
from pydantic_core import from_json

from scoring.deal import AS_IT_FALLS, Deal, Setup
from scoring.events import read_event
from scoring.payouts import Transfer
from scoring.sheet import Entry, Round, in_order

_READ = """
    SELECT r.session_id, r.added, r.removed, r.number, r.ref, r.setup, r.deal,
           e.added, e.removed, e.ref, e.entered, e.payments
    FROM mejapop_round r LEFT JOIN mejapop_event e ON e.round_id = r.id
    WHERE r.number > %s AND r.session_id IN ({})"""
_UNTOUCHED = """
    SELECT MIN(untouched) FROM mejapop_change
    WHERE session_id = %s AND version > %s AND version <= %s"""
_CURRENT = "session_id = %s AND ref = %s AND removed IS NULL"
_RETIRE_ROUND = f"UPDATE mejapop_round SET removed = %s WHERE {_CURRENT}"
_RETIRE_EVENT = f"UPDATE mejapop_event SET removed = %s WHERE {_CURRENT}"
_ADD_ROUND = """
    INSERT INTO mejapop_round (added, session_id, ref, number, setup, deal)
    VALUES (%s, %s, %s, %s, %s, %s)"""
_ADD_EVENT = f"""
    INSERT INTO mejapop_event (added, session_id, ref, entered, payments, round_id)
    VALUES (%s, %s, %s, %s, %s, (SELECT id FROM mejapop_round WHERE {_CURRENT}))"""


def read_rounds(versions: Mapping[int, int], after: int = 0) -> dict[int, list[Round]]:
    """The rounds of each session, as they stood at the version given for it."""
    if not versions:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(_READ.format(", ".join(["%s"] * len(versions))), [after, *versions])
        rows = cursor.fetchall()
    heads: dict[tuple[int, int], Sequence[Any]] = {}
    entries = defaultdict(list)
    for row in rows:
        version, place = versions[row[0]], (row[0], row[3])
        if _counts(row[1], row[2], version):
            heads[place] = row[4:7]
            if row[7] is not None and _counts(row[7], row[8], version):
                entries[place].append(_entry(*row[9:]))
    rounds = defaultdict(list)
    for place in sorted(heads):
        ref, setup, deal = heads[place]
        rounds[place[0]].append(Round(ref, _setup(setup), _deal(deal), in_order(entries[place])))
    return rounds


def rounds_at(session_id: int, version: int, known: Sequence[Round], known_at: int) -> list[Round]:
    """The rounds at one version, reading only where they can differ from those at another."""
    with connection.cursor() as cursor:
        cursor.execute(_UNTOUCHED, [session_id, *sorted((version, known_at))])
        (untouched,) = cursor.fetchone()
    if untouched is None:
        return list(known)
    return [*known[:untouched], *read_rounds({session_id: version}, untouched)[session_id]]


def _counts(added: int, removed: int | None, version: int) -> bool:
    return added <= version and (removed is None or version < removed)


def _entry(ref: int, entered: str, payments: str) -> Entry:
    transfers = tuple(map(Transfer._make, from_json(payments)))
    return Entry(ref, read_event(from_json(entered)), transfers)


def _setup(stored: str) -> Setup:
    return AS_IT_FALLS if stored == "{}" else Setup(**from_json(stored))


def _deal(stored: str) -> Deal:
    deal = from_json(stored)
    return Deal(**deal | {"seats": tuple(deal["seats"])})


def write_rounds(
    cursor: CursorWrapper, session_id: int, version: int, old: Sequence[Round], new: Sequence[Round]
) -> int:
    """Retire the rows that no longer hold and add their successors.

    Returns how many of the first rounds were left alone.
    """
    start = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b), None)
    start = min(len(old), len(new)) if start is None else start
    before, after = dict(enumerate(old[start:], start + 1)), dict(enumerate(new[start:], start + 1))
    kept = {n for n, played in after.items() if n in before and played[:3] == before[n][:3]}
    mark = (version, session_id)

    def only_in(these: dict[int, Round], those: dict[int, Round]) -> list[tuple[Round, Entry]]:
        return [
            (played, entry)
            for number, played in these.items()
            for entry in played.entries
            if number not in kept or entry not in those[number].entries
        ]

    statements: dict[str, list[tuple[int | str, ...]]] = {
        _RETIRE_EVENT: [(*mark, entry.ref) for _round, entry in only_in(before, after)],
        _RETIRE_ROUND: [(*mark, played.ref) for n, played in before.items() if n not in kept],
        _ADD_ROUND: [
            (*mark, *_round_row(n, played)) for n, played in after.items() if n not in kept
        ],
        _ADD_EVENT: [
            (*mark, *_event_row(entry), session_id, played.ref)
            for played, entry in only_in(after, before)
        ],
    }
    _run(cursor, statements)
    return start


def add_rounds(cursor: CursorWrapper, sessions: Mapping[int, Iterable[Round]]) -> None:
    """The rounds that new sessions start with, in two statements."""
    rounds, events = [], []
    for session_id, all_played in sessions.items():
        for number, played in enumerate(all_played, 1):
            rounds.append((0, session_id, *_round_row(number, played)))
            events += [
                (0, session_id, *_event_row(e), session_id, played.ref) for e in played.entries
            ]
    _run(cursor, {_ADD_ROUND: rounds, _ADD_EVENT: events})


def _run(cursor: CursorWrapper, statements: Mapping[str, Sequence[Sequence[int | str]]]) -> None:
    for statement, rows in statements.items():
        if rows:
            cursor.executemany(statement, rows)


def _round_row(number: int, played: Round) -> tuple[int, int, str, str]:
    return played.ref, number, json.dumps(played.setup.written()), json.dumps(played.deal._asdict())


def _event_row(entry: Entry) -> tuple[int, str, str]:
    return entry.ref, json.dumps(entry.event.written()), json.dumps(entry.transfers)
