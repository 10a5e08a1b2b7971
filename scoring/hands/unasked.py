"""Counting a hand of which some facts have not been told, without assuming any of them.

The tiles alone do not show which sets were claimed from discards, which tile came last, or the
bonus tiles that lie beside the hand. Each is worth a question only if its answer changes the value.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import Literal, NamedTuple

from scoring.errors import RuleError
from scoring.hands.counter import Counted, HandRules, TileCounter, rank
from scoring.hands.flags import untrue_flag
from scoring.hands.hand import Hand, TileSet
from scoring.hands.splits import splits
from scoring.hands.tiles import EAST, FEI, FLOWERS, LAID_FEI, NO_TILE, Tile
from scoring.words import _

Fact = Literal["claimed", "win", "bonus"]
FACTS: tuple[Fact, ...] = ("claimed", "win", "bonus")

Worth = Callable[[Hand, Counted], Hashable]
"""What must be equal for two counts to be paid alike."""


class Settled(NamedTuple):
    """Either the next fact to ask for, or a count that holds whatever the answers would be.

    `hand` is what was told, with a winning tile that it could have had. `counted` has the fewest
    reasons of all the hands that it could be, so none of them is a guess.
    """

    hand: Hand
    counted: Counted
    ask: Fact | None = None


def settle(
    counter: TileCounter, told: Hand, unasked: Collection[Fact], rules: HandRules, worth: Worth
) -> Settled:
    """If the winning tile is unasked, any of the hand's loose tiles may stand in `told.win`."""
    bonuses = with_each_bonus(told) if "bonus" in unasked else [told]
    as_told = [_counts(counter, hand, unasked, rules) for hand in bonuses]
    possible = [count for by_win in as_told for count in by_win.values()]
    if not possible:
        raise RuleError(untrue_flag(told) or _("This value is not valid here."), "flags")
    first = possible[0]
    for hand, by_win in zip(bonuses, as_told, strict=True):
        if all(_at_the_limit_anyway(counted) for _hand, counted in by_win.values()):
            continue
        for claimed in _most_claimed(counter, hand, unasked):
            for win, count in _counts(counter, claimed, unasked, rules).items():
                if worth(*count) != worth(*by_win[win]):
                    return Settled(*first, "claimed")
                possible.append(count)
    if any(len({worth(*count) for count in by_win.values()}) > 1 for by_win in as_told):
        return Settled(*first, "win")
    if not as_told[0] or len({worth(*count) for count in possible}) > 1:
        return Settled(*first, "bonus")
    return Settled(first[0], min((counted for _hand, counted in possible), key=rank))


def _at_the_limit_anyway(counted: Counted) -> bool:
    """No claim can lower such a hand, and four fei have hundreds of claims to try."""
    return counted.limit_hand and any(pattern.ignores_sets for pattern in counted.patterns)


def _counts(
    counter: TileCounter, told: Hand, unasked: Collection[Fact], rules: HandRules
) -> dict[Tile, tuple[Hand, Counted]]:
    """By winning tile, for each that would leave the hand's flags true."""
    hands = with_each_winning_tile(told) if "win" in unasked else [told]
    true = [hand for hand in hands if not untrue_flag(hand)]
    if counter.winning_tile_matters:
        return {hand.win: (hand, counter.best(hand, rules)) for hand in true}
    return {NO_TILE: (true[0], counter.best(true[0], rules))} if true else {}


def can_be(told: Hand, unasked: Collection[Fact]) -> bool:
    """Whether some answers to what is unasked would make the hand's flags true."""
    bonuses = with_each_bonus(told) if "bonus" in unasked else [told]
    if "win" in unasked:
        bonuses = [way for hand in bonuses for way in with_each_winning_tile(hand)]
    return any(not untrue_flag(hand) for hand in bonuses)


def with_each_bonus(hand: Hand) -> list[Hand]:
    """The hand with no bonus tile, with one worth nothing, and with all that are left.

    Any other choice is worth something between these.
    """
    if not hand.kit.bonus:
        return [hand]
    bare = hand._replace(bonus=frozenset())
    in_hand = bare.held().count(FEI)
    too_many = LAID_FEI[hand.kit.fei - in_hand :]
    other_seats = FLOWERS[hand.seat == EAST]
    choices = ((), (other_seats,), set(hand.kit.bonus).difference(too_many))
    return [hand._replace(bonus=frozenset(choice)) for choice in choices]


def with_each_winning_tile(hand: Hand) -> list[Hand]:
    loose = sorted((*hand.concealed, hand.win))
    places = {tile: place for place, tile in enumerate(loose)}
    return [
        hand._replace(concealed=(*loose[:place], *loose[place + 1 :]), win=tile)
        for tile, place in places.items()
    ]


def _most_claimed(counter: TileCounter, hand: Hand, unasked: Collection[Fact]) -> Iterator[Hand]:
    """The hand with as many sets claimed as can be, in each way of splitting it.

    A claim only ever takes patterns away, so fewer claims are worth something in between.
    """
    laid = tuple(meld._replace(claimed=True) for meld in hand.melds)
    seen = set()
    for split in splits(hand) if "claimed" in unasked else ():
        groups = split.shown()[: len(split.groups) - len(laid)] if split.form == "regular" else ()
        sets = [group for group in groups if len(group.tiles) == 3 and len(group.fei) < 3]
        # The winning tile finishes the pair, or else the one set that was not claimed.
        for kept in (None, *range(len(sets))) if groups else ():
            claims = sorted(group for place, group in enumerate(sets) if place != kept)
            loose = _without((*hand.concealed, hand.win), claims)
            win = loose[0] if "win" in unasked else hand.win
            if win not in loose:
                continue
            if (key := tuple((group.kind, group.held) for group in claims)) not in seen:
                seen.add(key)
                loose.remove(win)
                melds = (*laid, *(group._replace(claimed=True) for group in claims))
                yield hand._replace(concealed=tuple(loose), melds=melds, win=win)
            if kept is None and not (counter.winning_tile_matters or hand.flags):
                break


def _without(tiles: Iterable[Tile], groups: Iterable[TileSet]) -> list[Tile]:
    rest = sorted(tiles)
    for group in groups:
        for tile in group.held:
            rest.remove(tile)
    return rest
