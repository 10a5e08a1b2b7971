"""Settling the balances of many sessions at once."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from scoring.settle import Debt, fewest_payments


def debts_by_circle(
    balances: Mapping[int, int],
    company: Collection[Collection[int]],
    dealings: Iterable[Collection[int]] = (),
    lately: Iterable[Collection[int]] = (),
) -> list[Debt[int]]:
    """The fewest payments within each circle: people whom a chain of shared sessions links.

    `company` has each session's players, and `dealings` each payment's payer and payee. Money
    that has crossed between circles must come back, so those settle together until it has.
    They stay together while any such payment is among those made `lately`, since parting
    half-way through a list would change the rest of it.
    """
    circles = _linked([*company, *([player] for player in balances)])
    circle_of = {player: number for number, circle in enumerate(circles) for player in circle}
    crossing = {p for pair in lately if len({circle_of.get(p) for p in pair}) > 1 for p in pair}
    debts = []
    for reach in _linked([*circles, *dealings]):
        within = sorted({circle_of[player] for player in reach if player in circle_of})
        for people in _settling_together([circles[n] for n in within], balances, crossing):
            debts += fewest_payments({player: balances.get(player, 0) for player in people})
    return debts


def _settling_together(
    circles: list[set[int]], balances: Mapping[int, int], crossing: set[int]
) -> Iterator[set[int]]:
    together: set[int] = set()
    for circle in circles:
        if circle & crossing or sum(balances.get(player, 0) for player in circle):
            together |= circle
        else:
            yield circle
    yield together


def _linked(groups: Iterable[Collection[int]]) -> list[set[int]]:
    """The groups, joined wherever two share a player."""
    joined: dict[int, set[int]] = {}
    for group in set(map(frozenset, groups)) - {frozenset()}:
        touching = [joined.setdefault(player, {player}) for player in group]
        # The smaller join the largest, so that nobody is moved often.
        largest = max(touching, key=len)
        for other in touching:
            if other is not largest:
                largest |= other
                joined.update(dict.fromkeys(other, largest))
    return sorted({id(each): each for each in joined.values()}.values(), key=min)
