"""Standings, as pages and images list them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import ngettext

from mejapop.text.badges import Badge
from mejapop.text.money import Stake, signed


@dataclass(frozen=True)
class Place:
    """`figure` is the result as people want it, which is money wherever there is a stake."""

    badge: Badge
    rank: int
    score: int
    figure: str
    detail: str = ""

    @property
    def leads(self) -> bool:
        return self.rank == 1 and self.score > 0


def ranked(results: Iterable[tuple[Badge, int, str, str]]) -> list[Place]:
    """Best first, from each player's badge, score, figure and detail. Equal scores share a rank."""
    rows = sorted(results, key=lambda row: -row[1])
    scores = [row[1] for row in rows]
    return [Place(badge, scores.index(score) + 1, score, *words) for badge, score, *words in rows]


def places_at(stake: Stake, totals: Sequence[tuple[Badge, int]]) -> list[Place]:
    """The standings of one session, with the points under any money."""
    return ranked(
        (badge, total, stake.signed(total), "" if stake.is_points else points_in_words(total))
        for badge, total in totals
    )


def points_in_words(total: int) -> str:
    words = ngettext("%(points)s point", "%(points)s points", abs(total))
    return words % {"points": signed(total)}
