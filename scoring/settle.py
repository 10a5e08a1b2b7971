"""Settling up in the fewest payments.

A group whose balances cancel out needs one payment fewer than it has people, so the fewest
payments come from splitting everyone into the most such groups.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Generic, TypeVar

from scoring.errors import RuleError
from scoring.words import _

K = TypeVar("K", int, str)

# The exact search doubles with each person who owes or is owed.
EXACT_LIMIT = 18
_CROWD_TRIES = 30_000


@dataclass(frozen=True)
class Debt(Generic[K]):
    """A payment that is due."""

    payer: K
    payee: K
    amount: int


def fewest_payments(balances: Mapping[K, int]) -> list[Debt[K]]:
    """Payments from those below zero to those above, in order of payer and then payee.

    With up to `EXACT_LIMIT` non-zero balances, no plan is shorter, and the plan is steady: once
    any of its payments are made, the balances left give exactly its other payments. With more,
    the plan has fewer payments than people, but may be neither shortest nor steady.
    """
    if sum(balances.values()):
        raise RuleError(_("The balances do not add up to zero."))
    people = sorted(balances)
    owed = {index: balances[person] for index, person in enumerate(people) if balances[person]}
    plan = _thin_the_crowd(owed)
    plan += _shortest_plan(owed)
    plan.sort(key=lambda payment: (payment.payer, payment.payee))
    return [Debt(people[each.payer], people[each.payee], each.amount) for each in plan]


def netted(payments: Iterable[Debt[K]]) -> list[Debt[K]]:
    """The fewest payments that come to the same as these."""
    balances: defaultdict[K, int] = defaultdict(int)
    for payment in payments:
        balances[payment.payer] -= payment.amount
        balances[payment.payee] += payment.amount
    return fewest_payments(balances)


def _pay(owed: dict[int, int], payer: int, payee: int) -> Debt[int]:
    """As much as settles one of the two. Whoever is settled leaves `owed`."""
    amount = min(-owed[payer], owed[payee])
    for person, change in ((payer, amount), (payee, -amount)):
        owed[person] += change
        if not owed[person]:
            del owed[person]
    return Debt(payer, payee, amount)


def pay_in_order(owed: dict[int, int]) -> Iterator[Debt[int]]:
    """The first who owes pays the first who is owed, and so on. Empties `owed` as it goes."""
    payers = [person for person in reversed(owed) if owed[person] < 0]
    payees = [person for person in reversed(owed) if owed[person] > 0]
    while payers:
        debt = _pay(owed, payers[-1], payees[-1])
        for queue in (payers, payees):
            if queue[-1] not in owed:
                queue.pop()
        yield debt


def _thin_the_crowd(owed: dict[int, int]) -> list[Debt[int]]:
    """Settle and remove people, small groups first, until the exact search can take the rest."""
    plan: list[Debt[int]] = []
    for size in (2, 3, 4):
        for group in islice(combinations(owed, size), _CROWD_TRIES):
            if len(owed) <= EXACT_LIMIT:
                return plan
            if all(map(owed.__contains__, group)) and not sum(map(owed.__getitem__, group)):
                plan += pay_in_order({person: owed.pop(person) for person in group})
    in_order = pay_in_order(owed)
    while len(owed) > EXACT_LIMIT:
        plan.append(next(in_order))
    return plan


def _shortest_plan(owed: dict[int, int]) -> Iterator[Debt[int]]:
    """The first who owes pays the first whom they can pay without lengthening the plan.

    Of all the shortest plans, that gives the one that moves most between the earliest payers and
    payees. The rest of it is therefore that plan for the balances left, which makes it steady.
    """
    while owed:
        lacking = dict(zip(owed, _sets_lacking(len(owed)), strict=True))
        payer = next(person for person in owed if owed[person] < 0)
        rests = _all_but_one_group(list(owed.values()), list(lacking.values())) & lacking[payer]
        payee = next(person for person in owed if owed[person] > 0 and rests & lacking[person])
        yield _pay(owed, payer, payee)


# Below, a set of people is a number with a bit for each of them, and a family of sets is a number
# with a bit for each set. One operation on a family then does the work of 2**18 on sets.


def _all_but_one_group(amounts: list[int], lacking: list[int]) -> int:
    """Who can be left once one group is taken from a split into the most cancelling groups."""
    cancelling, everyone = _cancelling_sets(amounts), (1 << len(amounts)) - 1
    # The sets that split into at least so many groups, beginning with none: the empty set.
    family = 1
    while True:
        larger = 0
        for person, without in enumerate(lacking):
            larger |= ((family | larger) & without) << (1 << person)
        following = larger & cancelling
        if following == 1 << everyone:
            return family
        family = following


def _sets_lacking(people: int) -> Iterator[int]:
    """For each person, the family of sets that they are not in."""
    for person in range(people):
        family = (1 << (1 << person)) - 1
        for other in range(person + 1, people):
            family |= family << (1 << other)
        yield family


def _cancelling_sets(amounts: list[int]) -> int:
    """The family that adds up to zero, found by matching the sums of some people to the rest's."""
    some = len(amounts) * 2 // 3
    by_sum: defaultdict[int, int] = defaultdict(int)
    for low, total in enumerate(_subset_sums(amounts[:some])):
        by_sum[total] |= 1 << low
    highs = enumerate(_subset_sums(amounts[some:]))
    return sum(by_sum[-total] << (high << some) for high, total in highs)


def _subset_sums(amounts: Iterable[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums
