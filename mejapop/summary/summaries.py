"""A session summed up once, for its page and its images alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.tables import merged_away
from mejapop.pictures.card import Card, Highlight, Standing
from mejapop.pictures.chart import ChartLine, draw_chart, legend_mark
from mejapop.text.money import signed
from scoring.describe import win_words
from scoring.sheet import ScoreSheet
from scoring.statistics import PlayerStats, WonHand, best_hand, figures, sharing_best
from scoring.words import isolate

# A highlight that more people share is no highlight.
_MOST_SHARING = 2


class Place(NamedTuple):
    """A row of standings. `mark` is the player's line in the chart, if they have one."""

    name: str
    mark: str
    score: int
    figure: str
    detail: str


@dataclass(frozen=True)
class Summary:
    card: Card
    # The biggest hand, unless several share it.
    best: WonHand | None

    @cached_property
    def places(self) -> list[Place]:
        places = [
            Place(row.name, legend_mark(index), row.points, signed(row.points), row.money)
            for index, row in enumerate(self.card.standings)
        ]
        return sorted(places, key=lambda place: -place.score)

    @cached_property
    def chart(self) -> SafeString:
        return draw_chart([ChartLine(row.name, row.totals) for row in self.card.standings])


def rounds_in_words(count: int) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}


def summary_of(snapshot: Snapshot) -> Summary:
    sheet, best = snapshot.sheet, best_hand(snapshot.sheet)
    gone = merged_away(snapshot)
    players = [player for player in sheet.seated() if player not in gone]
    card = Card(
        title=snapshot.title,
        date=f"{date_format(snapshot.day)} · {rounds_in_words(sheet.played)}",
        game=str(sheet.game.label()),
        stake="" if snapshot.stake.is_points else snapshot.stake.label,
        headline=_headline(sheet, ended=snapshot.ended is not None),
        standings=_standings(snapshot, players),
        highlights=([_biggest_hand(sheet, best)] if best else []) + list(_feats(sheet, players)),
        language=str(get_language()),
    )
    return Summary(card, best if best and len(sharing_best(sheet, best)) == 1 else None)


def _standings(snapshot: Snapshot, players: list[int]) -> list[Standing]:
    sheet, stake = snapshot.sheet, snapshot.stake
    rows = sheet.running_totals()[1:]
    return [
        Standing(
            sheet.players[player],
            sheet.totals[player],
            "" if stake.is_points else stake.signed(sheet.totals[player]),
            [row[player] for row in rows],
        )
        for player in players
    ]


def _headline(sheet: ScoreSheet, *, ended: bool) -> str:
    top = max(sheet.totals)
    if not top:
        return _("All square") if sheet.played else _("No rounds yet")
    match [name for name, total in zip(sheet.players, sheet.totals, strict=True) if total == top]:
        case [name]:
            return (_("%(name)s takes it") if ended else _("%(name)s leads")) % {"name": name}
        case [first, second]:
            return _("%(first)s and %(second)s share the top") % {"first": first, "second": second}
        case names:
            return _("%(count)d players share the top") % {"count": len(names)}


def _biggest_hand(sheet: ScoreSheet, best: WonHand) -> Highlight:
    discarder = None if best.win.discarder is None else sheet.players[best.win.discarder]
    worth = sheet.game.hand_words(best.hand, self_drawn=discarder is None)
    if len(winners := sharing_best(sheet, best)) > 1:
        names = " & ".join(isolate(sheet.players[player]) for player in winners)
        return Highlight(_("Biggest hand"), names, str(worth))
    return Highlight(
        _("Biggest hand"), sheet.players[best.hand.winner], str(win_words(worth, discarder))
    )


def _feats(sheet: ScoreSheet, players: list[int]) -> Iterator[Highlight]:
    forms = {player: form for player, form in figures(sheet).forms.items() if player in players}
    feats: list[tuple[str, Callable[[PlayerStats], int], Callable[[int], str]]] = [
        (_("Most wins"), lambda form: form.wins, _hands_in_words),
        (_("Most self-draws"), lambda form: form.self_draws, _hands_in_words),
        (_("Longest dealer streak"), lambda form: form.streak, rounds_in_words),
    ]
    for label, count, in_words in feats:
        most = max(map(count, forms.values()))
        names = [sheet.players[player] for player, form in forms.items() if count(form) == most]
        if most > 1 and len(names) <= _MOST_SHARING:
            yield Highlight(label, " & ".join(names), in_words(most))


def _hands_in_words(count: int) -> str:
    return ngettext("%(count)d hand", "%(count)d hands", count) % {"count": count}
