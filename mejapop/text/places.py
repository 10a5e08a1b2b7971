"""Standings, as pages and images list them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from django.utils.translation import ngettext

from mejapop.text.badges import Badge
from mejapop.text.money import Stake, signed


@dataclass(frozen=True)
class Place:
    """`figure` is the result as people want it, which is money wherever there is a stake."""

    name: str
    badge: Badge | None
    score: int
    figure: str
    detail: str = ""
    rank: int = 0

    @property
    def leads(self) -> bool:
        return self.rank == 1 and self.score > 0


def ranked(places: Iterable[Place]) -> list[Place]:
    """Best first. Players who are level share a rank."""
    ordered = sorted(places, key=lambda place: -place.score)
    scores = [place.score for place in ordered]
    return [replace(place, rank=scores.index(place.score) + 1) for place in ordered]


def session_places(totals: Iterable[tuple[Badge, int]], stake: Stake) -> list[Place]:
    """The standings of one session, with the points under any money."""
    return ranked(
        Place(
            badge.name,
            badge,
            total,
            stake.signed(total),
            "" if stake.is_points else points_in_words(total),
        )
        for badge, total in totals
    )


def points_in_words(total: int, figure: Callable[[int], str] = signed) -> str:
    words = ngettext("%(points)s point", "%(points)s points", abs(total))
    return words % {"points": figure(total)}
