"""Settling several sessions at once, so that each still knows what is left of its own debts."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise

from scoring.settle import Payment, fewest_payments

# The balance of everyone in each session, oldest session first. Each session adds up to zero.
Books = Mapping[int, Mapping[int, int]]
_Part = tuple[int, Payment[int]]
_Debts = dict[int, dict[int, deque[tuple[int, int]]]]


def payments_due(books: Books) -> list[Payment[int]]:
    """The fewest payments. People whom no chain of shared sessions links never pay each other."""
    totals: Counter[int] = Counter()
    for balances in books.values():
        totals.update(balances)
    company, due = _company(books), []
    while totals:
        circle = _routes(company, min(totals))
        due += fewest_payments({player: totals.pop(player) for player in circle})
    return due


def apportion(payment: Payment[int], books: Books) -> dict[int, list[Payment[int]]]:
    """A payment that is due, as payments within sessions that add up to it.

    Debts that cancel out between sessions are cleared too, so that when nothing is due for the
    sessions together, nothing is due for any one of them.
    """
    left = {session: dict(balances) for session, balances in books.items()}
    route = _routes(_company(books), payment.payer)[payment.payee]
    for payer, payee in pairwise(route):
        _enter(left, _spread(Payment(payer, payee, payment.amount), left))
    _enter(left, _set_off(_debts(left)))
    return {
        session: fewest_payments({p: books[session][p] - now for p, now in balances.items()})
        for session, balances in left.items()
        if balances != books[session]
    }


def netted(payments: Iterable[Payment[int]]) -> list[Payment[int]]:
    """The fewest payments that come to the same as these."""
    balances: Counter[int] = Counter()
    for payment in payments:
        balances[payment.payer] -= payment.amount
        balances[payment.payee] += payment.amount
    return fewest_payments(balances)


def _enter(books: dict[int, dict[int, int]], parts: Iterable[_Part]) -> None:
    for session, part in parts:
        books[session][part.payer] += part.amount
        books[session][part.payee] -= part.amount


def _company(books: Books) -> dict[int, set[int]]:
    """Whom each player has shared a session with."""
    company: dict[int, set[int]] = defaultdict(set)
    for players in {frozenset(balances) for balances in books.values()}:
        for player in players:
            company[player] |= players
    return company


def _routes(links: Mapping[int, Collection[int]], start: int) -> dict[int, list[int]]:
    """A shortest way to everyone who can be reached."""
    routes, waiting = {start: [start]}, deque([start])
    while waiting:
        here = waiting.popleft()
        for player in sorted(links.get(here, ())):
            if player not in routes:
                routes[player] = [*routes[here], player]
                waiting.append(player)
    return routes


def _spread(payment: Payment[int], books: Books) -> Iterator[_Part]:
    """Over the sessions that the two shared: first their own debts, then the payer's others.

    Each part must be entered in the books before the next is asked for.
    """
    payer, payee, left = payment.payer, payment.payee, payment.amount
    shared = [session for session, players in books.items() if {payer, payee} <= players.keys()]
    for only_to_payee in (True, False):
        for session in shared:
            balances = books[session]
            amount = min(left, -balances[payer], balances[payee] if only_to_payee else left)
            if amount > 0:
                left -= amount
                yield session, Payment(payer, payee, amount)
    yield shared[-1], Payment(payer, payee, left)


def _debts(books: Books) -> _Debts:
    """By payer and payee, each session's amount, the oldest first."""
    debts: _Debts = defaultdict(dict)
    for session, balances in books.items():
        for debt in fewest_payments(balances) if any(balances.values()) else ():
            debts[debt.payer].setdefault(debt.payee, deque()).append((session, debt.amount))
    return debts


def _set_off(debts: _Debts) -> Iterator[_Part]:
    """Clear every ring of debts, in which each player owes the next."""
    for payer, payee in [(a, b) for a, owed in debts.items() for b in owed]:
        while payee in debts[payer] and (back := _routes(debts, payee).get(payer)):
            ring = list(pairwise([payer, *back]))
            amount = min(sum(owed for _session, owed in debts[a][b]) for a, b in ring)
            for a, b in ring:
                yield from _clear(debts, Payment(a, b, amount))


def _clear(debts: _Debts, payment: Payment[int]) -> Iterator[_Part]:
    queue, left = debts[payment.payer][payment.payee], payment.amount
    while left:
        session, owed = queue.popleft()
        amount = min(owed, left)
        left -= amount
        if owed > amount:
            queue.appendleft((session, owed - amount))
        yield session, Payment(payment.payer, payment.payee, amount)
    if not queue:
        del debts[payment.payer][payment.payee]
