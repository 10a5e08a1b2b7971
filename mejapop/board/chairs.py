"""What a board shows of each player at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from mejapop.ledger.snapshots import Snapshot
from mejapop.text.badges import Badge
from mejapop.text.places import points_in_words
from scoring.deal import Wind

# Where each seat is drawn, by how many play. Play passes to the right. More sit in rows.
PLACES = {
    2: ("bottom", "top"),
    3: ("bottom", "right", "left"),
    4: ("bottom", "right", "top", "left"),
}


@dataclass
class Chair:
    player: int
    badge: Badge
    place: str
    deals: bool
    wind: Wind | None
    total: int
    # The total in money, without its currency sign. With no stake, it is in points.
    figure: str
    # The total in points, to go under the money.
    points: str


def chairs_of(snapshot: Snapshot, badges: Sequence[Badge]) -> list[Chair]:
    sheet, stake = snapshot.sheet, snapshot.stake
    deal, game, totals = sheet.deal, sheet.game, sheet.totals
    places = PLACES.get(len(deal.seats))
    return [
        Chair(
            player,
            badges[player],
            place=places[seat] if places else "row",
            deals=game.has_dealer and player == deal.dealer,
            wind=deal.seat_wind(player) if game.has_winds else None,
            total=totals[player],
            figure=stake.bare(totals[player]),
            points="" if stake.is_points else points_in_words(totals[player]),
        )
        for seat, player in enumerate(deal.seats)
    ]
