"""Settling up in the fewest payments.

A group whose balances cancel out needs one payment fewer than it has people, so the fewest
payments come from splitting everyone into the most such groups.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice
from typing import Generic, TypeVar

from scoring.errors import RuleError
from scoring.words import _

K = TypeVar("K", int, str)

# The exact search doubles with each person who owes or is owed.
EXACT_LIMIT = 18
_CROWD_TRIES = 30_000


@dataclass(frozen=True)
class Payment(Generic[K]):
    payer: K
    payee: K
    amount: int


def fewest_payments(balances: Mapping[K, int]) -> list[Payment[K]]:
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
    plan += _best_plan(owed)
    plan.sort(key=lambda payment: (payment.payer, payment.payee))
    return [Payment(people[each.payer], people[each.payee], each.amount) for each in plan]


def _pay_in_order(owed: dict[int, int]) -> Iterator[Payment[int]]:
    """The first who owes pays the first who is owed, and so on. Empties `owed` as it goes."""
    payers = [person for person in reversed(owed) if owed[person] < 0]
    payees = [person for person in reversed(owed) if owed[person] > 0]
    while payers:
        payer, payee = payers[-1], payees[-1]
        amount = min(-owed[payer], owed[payee])
        owed[payer] += amount
        owed[payee] -= amount
        for queue in (payers, payees):
            if not owed[queue[-1]]:
                del owed[queue.pop()]
        yield Payment(payer, payee, amount)


def _thin_the_crowd(owed: dict[int, int]) -> list[Payment[int]]:
    """Settle and remove people, small groups first, until the exact search can take the rest."""
    plan: list[Payment[int]] = []
    for size in (2, 3, 4):
        for group in islice(combinations(owed, size), _CROWD_TRIES):
            if len(owed) <= EXACT_LIMIT:
                return plan
            if all(map(owed.__contains__, group)) and not sum(map(owed.__getitem__, group)):
                plan += _pay_in_order({person: owed.pop(person) for person in group})
    in_order = _pay_in_order(owed)
    while len(owed) > EXACT_LIMIT:
        plan.append(next(in_order))
    return plan


def _best_plan(owed: dict[int, int]) -> list[Payment[int]]:
    """Of the shortest plans, the one that moves most between the earliest payers and payees.

    That merit is a sum over payments and never ties, so the rest of a best plan is itself the
    best plan for the balances left. This is what makes it steady. Groups are bit masks.
    """
    people, amounts = list(owed), list(owed.values())
    pairs = [
        (payer, payee) for payer in owed if owed[payer] < 0 for payee in owed if owed[payee] > 0
    ]
    digit = sum(map(abs, amounts)).bit_length()
    shifts = {pair: digit * place for place, pair in enumerate(reversed(pairs))}
    one_payment = 1 << digit * len(pairs)
    groups = _SmallestGroups(amounts)

    @cache
    def settle(group: int) -> tuple[int, list[Payment[int]]]:
        plan = list(_pay_in_order({p: owed[p] for bit, p in enumerate(people) if group >> bit & 1}))
        return sum((p.amount << shifts[p.payer, p.payee]) - one_payment for p in plan), plan

    @cache
    def best(left: int) -> tuple[int, list[Payment[int]]]:
        if not left:
            return 0, []
        merit, group = max((settle(g)[0] + best(left ^ g)[0], g) for g in groups.first_parts(left))
        return merit, settle(group)[1] + best(left ^ group)[1]

    return best((1 << len(people)) - 1)[1]


def _cancelling_groups(amounts: list[int]) -> list[int]:
    """Every group that adds up to zero, found by matching the sums of one half to the other's."""
    half = len(amounts) // 2
    lows = defaultdict(list)
    for low, total in enumerate(_subset_sums(amounts[:half])):
        lows[total].append(low)
    highs = enumerate(_subset_sums(amounts[half:]))
    return [high << half | low for high, total in highs for low in lows[-total] if high or low]


def _subset_sums(amounts: Iterable[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


class _SmallestGroups:
    """The cancelling groups that cannot be split. There may be thousands, hence the index."""

    def __init__(self, amounts: list[int]) -> None:
        self.groups: list[int] = []
        # For each person, a bit for each group that they are in.
        self.joined = {1 << person: 0 for person in range(len(amounts))}
        for group in sorted(_cancelling_groups(amounts), key=int.bit_count):
            if not any(self.first_parts(group)):
                self._add(group)

    def first_parts(self, people: int) -> Iterator[int]:
        """The groups that the first of these people can form with the others."""
        places = self.joined[people & -people]
        for person, joined in self.joined.items():
            if not person & people:
                places ^= places & joined
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            yield self.groups[place]

    def _add(self, group: int) -> None:
        for person in self.joined:
            if person & group:
                self.joined[person] |= 1 << len(self.groups)
        self.groups.append(group)
