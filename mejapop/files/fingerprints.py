"""Telling whether two score sheets say the same, however their players' names are spelt."""

import json
from dataclasses import replace
from datetime import datetime
from functools import partial
from hashlib import sha1
from uuid import UUID

from mejapop.text.names import fold
from scoring.session_file import write_round, write_sheet
from scoring.sheet import ScoreSheet

_WRITTEN_BY_HAND = UUID("7d3f0c1e-52b8-4a6d-9c47-0e8b1f6a2d95")


def fingerprint(sheet: ScoreSheet, table: str = "", started: datetime | None = None) -> UUID:
    """It is also the uid of a session that was written by hand, so it must never change.

    Otherwise a file that was imported before an upgrade would not be known again after it.
    """
    said = write_sheet(replace(sheet, rounds=())) | {
        "format": 1,
        "players": [*map(fold, sheet.players)],
        "rounds": [partial(write_round, played) for played in sheet.rounds],
    }
    encoder = json.JSONEncoder(sort_keys=True, default=lambda v: v() if callable(v) else str(v))
    # This is `uuid5`, a round at a time.
    digest = sha1(_WRITTEN_BY_HAND.bytes, usedforsecurity=False)
    for piece in encoder.iterencode([fold(table), said, started]):
        digest.update(piece.encode())
    return UUID(bytes=digest.digest()[:16], version=5)
