"""Score sheets as rows of Round and Event, in both directions.

A row is never rewritten. A change retires the rows that no longer hold and adds their successors,
so every earlier version can still be read, and the database grows only by what changed.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db.models import Min, Q

from mejapop import models, sql
from mejapop.ledger.batches import batched
from scoring.deal import AS_IT_FALLS, Deal, Setup
from scoring.events import read_event
from scoring.payouts import Transfer
from scoring.sheet import Entry, Round, in_order

# The room left between two rounds' positions, so that inserting a round moves no other.
POSITION_STEP = 1024

_ROUND_FIELDS = ("session_id", "added", "removed", "ref", "setup", "deal")
_EVENT_FIELDS = ("session_id", "added", "removed", "ref", "round_ref", "entered", "payments")

Row = Mapping[str, Any]


def read_rounds(versions: Mapping[int, int]) -> dict[int, list[Round]]:
    """The rounds of each session, as they stood at the version given for its id."""

    def counts(row: Row) -> bool:
        version = versions[row["session_id"]]
        return row["added"] <= version and (row["removed"] is None or version < row["removed"])

    rounds = models.Round.objects.filter(session__in=versions).order_by("position")
    events = models.Event.objects.filter(session__in=versions)
    return _rounds_from(
        filter(counts, rounds.values(*_ROUND_FIELDS)),
        filter(counts, events.values(*_EVENT_FIELDS).iterator()),
    )


def rounds_at(session_id: int, version: int, known: Sequence[Round], known_at: int) -> list[Round]:
    """The rounds at one version, reading only where they can differ from those at another."""
    between = models.Change.objects.filter(
        session=session_id, version__gt=min(version, known_at), version__lte=max(version, known_at)
    )
    untouched = between.aggregate(least=Min("untouched"))["least"]
    if untouched is None:
        return list(known)
    counts = Q(session=session_id, added__lte=version) & (Q(removed=None) | Q(removed__gt=version))
    in_order_played = models.Round.objects.filter(counts).order_by("position")
    rounds = list(in_order_played.values(*_ROUND_FIELDS)[untouched:])
    least_ref = min((row["ref"] for row in rounds), default=0)
    events = models.Event.objects.filter(counts, round_ref__gte=least_ref).values(*_EVENT_FIELDS)
    later = _rounds_from(rounds, events)[session_id] if rounds else []
    return [*known[:untouched], *later]


def _rounds_from(round_rows: Iterable[Row], event_rows: Iterable[Row]) -> dict[int, list[Round]]:
    entries = defaultdict(list)
    for row in event_rows:
        transfers = tuple(map(Transfer._make, row["payments"]))
        entry = Entry(row["ref"], read_event(row["entered"]), transfers)
        entries[row["session_id"], row["round_ref"]].append(entry)
    rounds = defaultdict(list)
    for row in round_rows:
        setup = Setup(**row["setup"]) if row["setup"] else AS_IT_FALLS
        deal = Deal(**row["deal"] | {"seats": tuple(row["deal"]["seats"])})
        own = in_order(entries[row["session_id"], row["ref"]])
        rounds[row["session_id"]].append(Round(row["ref"], setup, deal, own))
    return rounds


def add_rounds(sessions: Mapping[int, Iterable[Round]], first: int = 1) -> None:
    """The rounds that new sessions start with, by their ids. `first` is the first one's number."""
    rounds, events = [], []
    for session_id, all_played in sessions.items():
        for number, played in enumerate(all_played, first):
            rounds.append(_round_row(session_id, 0, played, number * POSITION_STEP))
            events += [_event_row(session_id, 0, played.ref, entry) for entry in played.entries]
    sql.insert(models.Round, rounds)
    sql.insert(models.Event, events)


def write_rounds(session_id: int, version: int, old: Sequence[Round], new: Sequence[Round]) -> int:
    """Store what differs between the two. Returns how many of the first rounds were left alone."""
    untouched = _shared_start(old, new)
    # The last untouched round goes along, because the next one's position follows from its own.
    start = max(untouched - 1, 0)
    _write_round_rows(session_id, version, old[start:], new[start:])
    _write_event_rows(session_id, version, old[untouched:], new[untouched:])
    return untouched


def _shared_start(old: Sequence[Round], new: Sequence[Round]) -> int:
    differing = (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b)
    return next(differing, min(len(old), len(new)))


def _write_round_rows(
    session_id: int, version: int, old: Sequence[Round], new: Sequence[Round]
) -> None:
    stored = sql.round_positions(session_id, min(played.ref for played in old))
    positions = _positions([played.ref for played in new], stored)
    before = {played.ref: (stored[played.ref], played.setup, played.deal) for played in old}
    after = {played.ref: (positions[played.ref], played.setup, played.deal) for played in new}
    _retire(models.Round, session_id, version, _only_in(before, after))
    added = set(_only_in(after, before))
    rows = [_round_row(session_id, version, r, positions[r.ref]) for r in new if r.ref in added]
    sql.insert(models.Round, rows)


def _positions(refs: Sequence[int], stored: Mapping[int, int]) -> dict[int, int]:
    """A round stays where it is, unless that is no longer after the round before it."""
    positions, last = {}, 0
    for ref in refs:
        appended = ref == refs[-1] and ref not in stored
        last = positions[ref] = max(stored.get(ref, 0), last + (POSITION_STEP if appended else 1))
    return positions


def _write_event_rows(
    session_id: int, version: int, old: Sequence[Round], new: Sequence[Round]
) -> None:
    before = {entry.ref: (played.ref, entry) for played in old for entry in played.entries}
    after = {entry.ref: (played.ref, entry) for played in new for entry in played.entries}
    _retire(models.Event, session_id, version, _only_in(before, after))
    rows = [_event_row(session_id, version, *after[ref]) for ref in _only_in(after, before)]
    sql.insert(models.Event, rows)


def _only_in(these: Mapping[int, object], others: Mapping[int, object]) -> list[int]:
    """The refs of those that the others lack, or have in another form."""
    return [ref for ref, value in these.items() if others.get(ref) != value]


def _retire(
    model: type[models.Round | models.Event], session_id: int, version: int, refs: Sequence[int]
) -> None:
    for some in batched(refs):
        model.objects.filter(session=session_id, ref__in=some, removed=None).update(removed=version)


def _round_row(session_id: int, version: int, played: Round, position: int) -> Row:
    return {
        "session_id": session_id,
        "added": version,
        "ref": played.ref,
        "position": position,
        "setup": played.setup.written(),
        "deal": played.deal._asdict(),
    }


def _event_row(session_id: int, version: int, round_ref: int, entry: Entry) -> Row:
    return {
        "session_id": session_id,
        "added": version,
        "ref": entry.ref,
        "round_ref": round_ref,
        "entered": entry.event.written(),
        "payments": entry.transfers,
    }
