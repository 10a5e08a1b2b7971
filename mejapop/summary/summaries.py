"""A session summed up once, for its page and its images alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.tables import merged_away
from mejapop.pictures.card import Card, Highlight
from mejapop.pictures.chart import draw_chart
from mejapop.pictures.plot import ChartLine
from mejapop.text.badges import badges
from mejapop.text.money import Stake
from mejapop.text.places import session_places
from scoring.describe import win_words
from scoring.sheet import ScoreSheet
from scoring.statistics import PlayerStats, WonHand, best_hand, figures, sharing_best
from scoring.words import isolate

# A highlight that more people share is no highlight.
_MOST_SHARING = 2


@dataclass(frozen=True)
class Summary:
    card: Card
    # The biggest hand, unless several share it.
    best: WonHand | None

    @cached_property
    def chart(self) -> SafeString:
        return draw_chart(self.card.lines, figure=self.card.axis)


def rounds_in_words(count: int) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}


def summary_of(snapshot: Snapshot) -> Summary:
    sheet, best = snapshot.sheet, best_hand(snapshot.sheet)
    gone = merged_away(snapshot)
    players = [player for player in sheet.seated() if player not in gone]
    shown, running = badges(sheet.players), sheet.running_totals()[1:]
    places = session_places([(shown[p], sheet.totals[p]) for p in players], snapshot.stake)
    ended = snapshot.ended is not None
    card = Card(
        title=snapshot.title,
        date=f"{date_format(snapshot.day)} · {rounds_in_words(sheet.played)}",
        game=str(sheet.game.label()),
        stake="" if snapshot.stake.is_points else snapshot.stake.label,
        headline=_headline(sheet, ended=ended),
        caption=_caption(sum(place.leads for place in places), ended=ended),
        places=places,
        lines=[ChartLine(shown[player], [row[player] for row in running]) for player in players],
        axis=Stake(snapshot.stake.base).signed,
        highlights=([_biggest_hand(sheet, best)] if best else []) + list(_feats(sheet, players)),
        language=str(get_language()),
    )
    return Summary(card, best if best and len(sharing_best(sheet, best)) == 1 else None)


def _caption(leaders: int, *, ended: bool) -> str:
    if leaders > 1:
        return _("Level at the top")
    return _("The winner") if ended else _("In the lead")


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
