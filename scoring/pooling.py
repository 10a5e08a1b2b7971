"""Settling the balances of many sessions at once."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from scoring.settle import Debt, fewest_payments


def debts_by_circle(
    balances: Mapping[int, int],
    company: Collection[Collection[int]],
    dealings: Iterable[Collection[int]] = (),
) -> list[Debt[int]]:
    """The fewest payments within each circle: people whom a chain of shared sessions links.

    `company` has each session's players, and `dealings` each payment's payer and payee. Money
    that has crossed between circles must come back, so those settle together until it has.
    """
    circles = _linked([*company, *([player] for player in balances)])
    return [
        debt
        for reach in _linked([*circles, *dealings])
        for people in _settling_together([c for c in circles if c <= reach], balances)
        for debt in fewest_payments({player: balances.get(player, 0) for player in people})
    ]


def _settling_together(circles: list[set[int]], balances: Mapping[int, int]) -> Iterator[set[int]]:
    uneven: set[int] = set()
    for circle in circles:
        if sum(balances.get(player, 0) for player in circle):
            uneven |= circle
        else:
            yield circle
    yield uneven


def _linked(groups: Iterable[Collection[int]]) -> list[set[int]]:
    """The groups, joined wherever two share a player."""
    joined: list[set[int]] = []
    for group in set(map(frozenset, groups)):
        touching = [other for other in joined if not group.isdisjoint(other)]
        joined = [other for other in joined if group.isdisjoint(other)]
        joined.append(set(group).union(*touching))
    return sorted(joined, key=min)
