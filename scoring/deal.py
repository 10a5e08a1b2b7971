"""Who sits where, who deals, and the prevailing wind.

One player is the dealer of each round. The dealer's seat is called East, and the seats after it in
turn order are South, West and North. After a round the deal stays or passes, by the house rules.
Each time that it has gone right round the table, the prevailing wind moves on from East to South
and so on, and a full game ends after the last wind. Both winds matter because a set of tiles of
one's own wind, or of the prevailing one, adds to a hand's value.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import StrictBool

from scoring.declarations import DEAL, About
from scoring.errors import RuleError
from scoring.events import Draw, DuringPlay, Event, Kong, Player, Seats, Win
from scoring.validation import Record
from scoring.words import _

Wind = Literal["E", "S", "W", "N"]
WINDS: tuple[Wind, ...] = ("E", "S", "W", "N")
WIND_NAMES = {"E": _("East"), "S": _("South"), "W": _("West"), "N": _("North")}
WIND_GLYPHS = dict(zip(WINDS, "東南西北", strict=True))

AfterWin = Annotated[
    Literal["stays_on_win", "winner_deals", "always_passes"],
    About(
        _("The deal after a win"),
        _("When the winner deals, the prevailing wind never moves."),
        DEAL,
        {
            "stays_on_win": _("Stays if the dealer wins"),
            "winner_deals": _("The winner deals"),
            "always_passes": _("Always passes"),
        },
    ),
]
AfterDraw = Annotated[
    Literal["stays", "passes", "passes_after_kong"],
    About(
        _("The deal after a draw"),
        _("Who deals when nobody has won."),
        DEAL,
        {
            "stays": _("Stays"),
            "passes": _("Passes"),
            "passes_after_kong": _("Passes if there was a kong"),
        },
    ),
]


class Setup(Record):
    """What is set by hand at the start of a round. Everything else follows the rules."""

    seats: Seats | None = None
    dealer: Player | None = None
    wind: Wind | None = None
    new_game: StrictBool = False
    # Keeps the wind turning at the same chair after the round that fixed it is corrected away.
    first_dealer: Player | None = None

    def written(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


AS_IT_FALLS = Setup()


class Deal(NamedTuple):
    seats: tuple[int, ...]
    dealer: int
    wind: Wind = "E"
    first_chair: int = 0
    # The wind has just come full circle.
    game_over: bool = False

    def others(self, player: int) -> list[int]:
        return [other for other in self.seats if other != player]

    def seat_wind(self, player: int) -> Wind:
        """East for the dealer, and so on round the table. Only for a game that has winds."""
        return WINDS[(self.seats.index(player) - self.seats.index(self.dealer)) % len(self.seats)]


def set_by_hand(deal: Deal, setup: Setup, *, first: bool = False) -> Deal:
    if setup.seats is not None:
        deal = _reseated(deal, setup.seats)
    if setup.dealer is not None:
        deal = deal._replace(dealer=deal.seats[_chair(deal, setup.dealer, "dealer")])
    if setup.new_game or first:
        deal = Deal(deal.seats, deal.dealer, "E", deal.seats.index(deal.dealer))
    if setup.first_dealer is not None:
        deal = deal._replace(first_chair=_chair(deal, setup.first_dealer, "first_dealer"))
    if setup.wind is not None and setup.wind != deal.wind:
        deal = deal._replace(wind=setup.wind, game_over=False)
    return deal


def deal_at(deal: Deal, event: Event) -> Deal:
    """The table as it was at an event. A chair can change hands in the middle of a round."""
    seats = event.seats if isinstance(event, DuringPlay) else None
    return deal if seats is None else _reseated(deal, seats)


def with_seats(event: Event, seats: tuple[int, ...], round_seats: tuple[int, ...]) -> Event:
    """A bonus, kong or transfer as paid by `seats`, in a round that others may go on to finish."""
    own = None if set(seats) == set(round_seats) else seats
    return event.model_copy(update={"seats": own})


def _reseated(deal: Deal, seats: tuple[int, ...]) -> Deal:
    if len(seats) != len(deal.seats):
        raise RuleError(_("This table has {chairs} chairs.", chairs=len(deal.seats)), "seats")
    if len(set(seats)) != len(seats):
        raise RuleError(_("Nobody can sit in two chairs."), "seats")
    # The deal belongs to the chair, so a substitute inherits it.
    return deal._replace(seats=seats, dealer=seats[deal.seats.index(deal.dealer)])


def _chair(deal: Deal, player: int, key: str) -> int:
    if player not in deal.seats:
        raise RuleError(_("The dealer must be one of the seated players."), key)
    return deal.seats.index(player)


def successors(before: Sequence[int], after: Sequence[int]) -> dict[int, int]:
    """For each player who left, the newcomer in their chair, or else any other newcomer."""
    heirs = {
        a: b for a, b in zip(before, after, strict=False) if a not in after and b not in before
    }
    left = (player for player in before if player not in after and player not in heirs)
    came = (player for player in after if player not in before and player not in heirs.values())
    return heirs | dict(zip(left, came, strict=False))


def deal_after(deal: Deal, events: Sequence[Event], on_win: AfterWin, on_draw: AfterDraw) -> Deal:
    """The deal after a round that these events have closed."""
    deal = deal._replace(game_over=False)
    match events[-1]:
        case Win() as win if on_win == "winner_deals":
            if win.also and win.discarder is not None:
                return deal._replace(dealer=win.discarder)
            return deal._replace(dealer=win.winner)
        case Win() as win:
            passes = on_win == "always_passes" or deal.dealer not in win.winners
        case Draw() as draw:
            had_kong = draw.after_kong or any(isinstance(event, Kong) for event in events)
            passes = on_draw == "passes" or (on_draw == "passes_after_kong" and had_kong)
        case _:
            passes = False
    return passed(deal, wind_moves=on_win != "winner_deals") if passes else deal


def passed(deal: Deal, *, wind_moves: bool) -> Deal:
    """The next chair deals. The wind turns when the deal is back where it began."""
    chair = (deal.seats.index(deal.dealer) + 1) % len(deal.seats)
    deal = deal._replace(dealer=deal.seats[chair])
    if not wind_moves or chair != deal.first_chair:
        return deal
    turn = WINDS.index(deal.wind) + 1
    if turn >= len(deal.seats):
        return deal._replace(wind="E", game_over=True)
    return deal._replace(wind=WINDS[turn])
