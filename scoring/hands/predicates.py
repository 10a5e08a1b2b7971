"""What patterns ask of a split. A test gives how many times its pattern scores."""

from collections.abc import Callable

from scoring.hands.splits import Split
from scoring.hands.tiles import (
    DRAGONS,
    EAST,
    HONOURS,
    ORPHANS,
    SUITED,
    SUITS,
    TERMINALS,
    WHITE,
    WINDS,
    Tile,
)

Test = Callable[[Split], int]

_GATES = (0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8)
NINE_GATES = [tuple(first + step for step in _GATES) for first in (0, 9, 18)]


def only(allowed: int) -> Test:
    return lambda split: not split.kinds & ~allowed


def pungs_among(tiles: int, count: int) -> Test:
    return lambda split: (split.pung_mask & tiles).bit_count() >= count


def pungs_and_pair_among(tiles: int, count: int) -> Test:
    """`count` pungs of these tiles, with another of them as the pair."""
    return lambda split: (
        split.pair_mask & tiles & ~split.pung_mask != 0
        and (split.pung_mask & tiles).bit_count() == count
    )


def pung_of(tile: Tile) -> Test:
    return lambda split: split.pungs.count(tile)


def kongs(count: int) -> Test:
    return lambda split: split.kongs >= count


def concealed_pungs(count: int) -> Test:
    return lambda split: split.concealed_pungs >= count


def form(name: str) -> Test:
    return lambda split: split.form == name


def flag(code: str) -> Test:
    return lambda split: code in split.hand.flags


def each_of(bonus: tuple[str, ...]) -> Test:
    return lambda split: split.hand.holds(bonus)


def all_of(bonus: tuple[str, ...]) -> Test:
    return lambda split: split.hand.bonus.issuperset(bonus)


def own(bonus: tuple[str, ...]) -> Test:
    """The flower or season that bears the winner's seat number."""
    return lambda split: bonus[split.hand.seat - EAST] in split.hand.bonus


def both(first: Test, second: Test) -> Test:
    return lambda split: first(split) and second(split)


def self_drawn(split: Split) -> bool:
    return split.hand.self_draw


def nothing_claimed(split: Split) -> bool:
    return not split.claimed


def no_bonus(split: Split) -> bool:
    return not split.hand.bonus


def all_chows(split: Split) -> bool:
    return len(split.chows) == 4


def all_pungs(split: Split) -> bool:
    return len(split.pungs) == 4


def dragon_pungs(split: Split) -> int:
    return sum(tile >= WHITE for tile in split.pungs) if split.pung_mask & DRAGONS else 0


def seat_wind_pungs(split: Split) -> int:
    return split.pungs.count(split.hand.seat)


def prevailing_wind_pungs(split: Split) -> int:
    return split.pungs.count(split.hand.wind)


def _one_suit(tiles: int) -> bool:
    return tiles != 0 and tiles | SUITS[(tiles.bit_length() - 1) // 9] in SUITS


def half_colour(split: Split) -> bool:
    return split.kinds & HONOURS != 0 and _one_suit(split.kinds & SUITED)


def full_colour(split: Split) -> bool:
    return not split.kinds & HONOURS and _one_suit(split.kinds)


def nine_gates(split: Split) -> bool:
    """1112345678999 and one more of the suit, whichever tile came last."""
    if split.hand.melds or split.kinds not in SUITS:
        return False
    numbers = [tile % 9 for group in split.groups for tile in group.tiles]
    return numbers.count(0) >= 3 and numbers.count(8) >= 3


all_honours = only(HONOURS)
pure_terminals = only(TERMINALS)
terminal_and_honour_pungs = both(all_pungs, only(ORPHANS))
small_three_dragons = pungs_and_pair_among(DRAGONS, 2)
big_three_dragons = pungs_among(DRAGONS, 3)
small_four_winds = pungs_and_pair_among(WINDS, 3)
big_four_winds = pungs_among(WINDS, 4)
