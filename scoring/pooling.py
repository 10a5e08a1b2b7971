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
    crossing = {
        player for pair in lately if not any(c.issuperset(pair) for c in circles) for player in pair
    }
    return [
        debt
        for reach in _linked([*circles, *dealings])
        for people in _settling_together([c for c in circles if c <= reach], balances, crossing)
        for debt in fewest_payments({player: balances.get(player, 0) for player in people})
    ]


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
    joined: list[set[int]] = []
    for group in set(map(frozenset, groups)):
        touching = [other for other in joined if not group.isdisjoint(other)]
        joined = [other for other in joined if group.isdisjoint(other)]
        joined.append(set(group).union(*touching))
    return sorted(joined, key=min)
