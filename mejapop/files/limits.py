"""How much a file may hold. Each session must also keep within `scoring.limits`."""

import math
from typing import NamedTuple


class Limits(NamedTuple):
    sessions: float
    players: float
    payments: float
    rounds_and_events: float
    # In any one list or object.
    items: float
    # Outside its sessions, in one session outside its rounds, and in one round, added together.
    values: float


# Anyone can send a file to the import page.
WEB = Limits(
    sessions=2000,
    players=2000,
    payments=20_000,
    rounds_and_events=200_000,
    items=10_000,
    values=200_000,
)
# Only the server's owner can run `mejapop load`.
NO_LIMITS = Limits._make([math.inf] * len(WEB))
