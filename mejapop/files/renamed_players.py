"""Knowing a player in an older file who has since been renamed or merged."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mejapop.files.reading import FiledSession
from mejapop.ledger.batches import batched
from mejapop.ledger.snapshots import players_of
from mejapop.models import Table
from mejapop.text.names import fold


def todays_names(table: Table, sessions: Sequence[FiledSession]) -> dict[str, str]:
    """By each folded name that the table no longer has, who now holds that place in a session.

    Only a copy with the same totals is trusted to have the same people in the same places.
    """
    known = set(table.players.known().values_list("folded", flat=True))
    strange = {s.uid: s for s in sessions if not known.issuperset(map(fold, s.players))}
    renamed: dict[str, str] = {}
    for uids in batched(strange):
        copies = list(table.sessions.filter(uid__in=uids).values_list("pk", "uid", "totals"))
        players = players_of([pk for pk, _uid, _totals in copies])
        renamed |= {
            fold(old): new
            for pk, uid, totals in copies
            if tuple(totals) == strange[uid].totals
            for old, new in zip(strange[uid].players, players[pk].values(), strict=False)
            if fold(old) not in known and fold(new) in known
        }
    return renamed


def with_names(session: FiledSession, renamed: Mapping[str, str]) -> FiledSession:
    """Unless that would put one person in two places."""
    names = tuple(renamed.get(fold(name), name) for name in session.players)
    if len(set(map(fold, names))) < len(names):
        return session
    return replace(session, players=names)
