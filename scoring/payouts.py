"""Transfers, and the shapes of payment that several games share."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from scoring.deal import Deal
from scoring.errors import RuleError
from scoring.events import Kong
from scoring.settle import pay_in_order
from scoring.words import Phrase, _, ngettext

Names = Sequence[str]


class Transfer(NamedTuple):
    """Points only ever move from one player to another, so every event sums to zero."""

    payer: int
    payee: int
    points: int
    reason: str


class Payout(NamedTuple):
    """What one event pays, and the sentences that say why."""

    transfers: tuple[Transfer, ...] = ()
    why: tuple[Phrase, ...] = ()

    def plus(self, other: "Payout") -> "Payout":
        return Payout(self.transfers + other.transfers, self.why + other.why)


def in_points(count: int) -> Phrase:
    return ngettext("{count} point", "{count} points", count)


def net(transfers: Iterable[Transfer], players: int) -> list[int]:
    """Each player's gain or loss."""
    gains = [0] * players
    for payer, payee, points, _reason in transfers:
        gains[payer] -= points
        gains[payee] += points
    return gains


def pay(shares: Mapping[int, int], payee: int, reason: str, *why: Phrase) -> Payout:
    """Each payer in `shares` hands their share to the payee."""
    return Payout(
        tuple(Transfer(payer, payee, points, reason) for payer, points in shares.items() if points),
        why,
    )


def each_pays(deal: Deal, payee: int, points: int, reason: str, names: Names) -> Payout:
    why = _("Everyone pays {name} {points}.", name=names[payee], points=in_points(points))
    return pay(dict.fromkeys(deal.others(payee), points), payee, reason, why)


def one_pays(payer: int, payee: int, points: int, reason: str, names: Names) -> Payout:
    why = _(
        "{payer} pays {payee} {points}.",
        payer=names[payer],
        payee=names[payee],
        points=in_points(points),
    )
    return pay({payer: points}, payee, reason, why)


def pays_each(deal: Deal, payer: int, points: int, reason: str, names: Names) -> Payout:
    why = _("{name} pays everyone {points}.", name=names[payer], points=in_points(points))
    transfers = (Transfer(payer, payee, points, reason) for payee in deal.others(payer) if points)
    return Payout(tuple(transfers), (why,))


def compare(counts: Mapping[int, int], unit: int, reason: str, why: Phrase) -> Payout:
    """Between every two players, the lower count pays `unit` for each of the difference."""
    transfers = tuple(
        Transfer(low, high, unit * (counts[high] - counts[low]), reason)
        for low, high in permutations(counts, 2)
        if counts[low] < counts[high]
    )
    return Payout(transfers, (why,) if transfers else ())


def evened_out(gains: Mapping[int, int], reason: str, why: Phrase) -> Payout:
    """Transfers that come to these gains and losses. Who really paid whom is not known."""
    debts = pay_in_order(dict(gains))
    transfers = (Transfer(debt.payer, debt.payee, debt.amount, reason) for debt in debts)
    return Payout(tuple(transfers), (why,))


def pay_kong(kong: Kong, share: int, deal: Deal, names: Names, *, feeder_pays: bool) -> Payout:
    if not (feeder_pays and kong.kind == "discard"):
        return each_pays(deal, kong.player, share, "kong", names)
    if kong.discarder is None:
        raise RuleError(_("Say who discarded the tile for this kong."), "discarder")
    return one_pays(kong.discarder, kong.player, share * (len(deal.seats) - 1), "kong", names)
