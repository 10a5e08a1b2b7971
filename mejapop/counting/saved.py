"""The tiles of a hand that was counted earlier, arranged to be drawn."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from mejapop.counting.grouping import DrawnSet, DrawnTile, as_far_as_it_goes, in_sets
from mejapop.counting.pieces import with_runs
from scoring.errors import RuleError
from scoring.hands.horses import hit
from scoring.hands.notation import parse_tiles
from scoring.hands.tiles import CODES
from scoring.hands.typed import format_hand, read_line
from scoring.ruleset import Ruleset


class SavedTiles(NamedTuple):
    """Among `horses`, those that hit are marked as winning."""

    sets: Collection[DrawnSet] = ()
    bonus: Collection[str] = ()
    horses: Collection[DrawnTile] = ()


def saved_tiles(
    game: Ruleset, hand: Mapping[str, Any], unasked: Collection[str] = ()
) -> SavedTiles:
    if "horses" in hand:
        rules, horses = game.hand_rules(), enumerate(parse_tiles(hand["horses"]))
        drawn = [DrawnTile(n, CODES[t], bool(hit(t, hand["seat"], rules))) for n, t in horses]
        return SavedTiles(horses=drawn)
    pieces = with_runs((), read_line(format_hand(hand)).runs)
    won_on = [] if "win" in unasked else parse_tiles(hand.get("win", ""))
    try:
        groups = game.count(hand).sets
    except RuleError:
        # A file can hold tiles that do not win.
        groups = ()
    sets = (
        in_sets(pieces, groups, next(iter(won_on), None)) if groups else as_far_as_it_goes(pieces)
    )
    return SavedTiles(sets, hand.get("bonus", ()))
