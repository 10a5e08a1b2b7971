"""Statistics over any number of sessions, ready for a page."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from mejapop.payments.currencies import Currency
from mejapop.pictures.chart import draw_chart
from mejapop.pictures.plot import ChartLine
from mejapop.statistics.counts import Counts
from mejapop.text.badges import Badge, badges
from mejapop.text.places import Place, ranked
from scoring.statistics import PlayerStats, combined
from scoring.words import isolate

CHARTED = 8
PAIRS_SHOWN = 3
NOTHING = "\N{EN DASH}"

Names = Mapping[int, str]
Key = TypeVar("Key", bound=Hashable)


class Leaderboard(NamedTuple):
    currency: Currency
    places: list[Place]
    chart: str
    pairs: list[tuple[str, str]]


class Grid(NamedTuple):
    """A table of figures, with a row for each player."""

    title: str
    columns: list[str]
    rows: list[tuple[str, list[str]]]
    hint: str = ""


def sessions_in_words(count: int) -> str:
    return ngettext("%(count)d session", "%(count)d sessions", count) % {"count": count}


def leaderboards(sessions: Sequence[Counts], names: Names) -> list[Leaderboard]:
    """One for each currency, the one last played for first."""
    currencies = _grouped(sessions, lambda session: session.currency)
    return [_leaderboard(group, names) for group in currencies]


def most_paid(sessions: Sequence[Counts], names: Names) -> list[tuple[str, str]]:
    """Who has paid whom the most, in sessions of one currency."""
    paid = _summed(session.paid for session in sessions)
    words, currency = _("%(payer)s to %(payee)s"), sessions[0].currency
    names = {player: isolate(name) for player, name in names.items()}
    return [
        (words % {"payer": names[payer], "payee": names[payee]}, currency.amount(cents))
        for (payer, payee), cents in paid.most_common(PAIRS_SHOWN)
    ]


def grids(sessions: Sequence[Counts], names: Names) -> list[Grid]:
    """Rates and streaks over all games, and hand values for each game in its own unit."""
    forms = _forms(sessions)
    games = _grouped(sessions, lambda session: session.game.code)
    found = [_rates(forms, names), *(_hands(g, names) for g in games), _streaks(forms, names)]
    return [grid for grid in found if grid.rows]


def _leaderboard(sessions: list[Counts], names: Names) -> Leaderboard:
    currency, gains = sessions[0].currency, _summed(session.gains for session in sessions)
    attended = Counter(player for session in sessions for player in session.gains)
    regulars = sorted(player for player, _count in attended.most_common(CHARTED))
    charted = dict(zip(regulars, badges([names[player] for player in regulars]), strict=True))
    places = ranked(
        Place(names[p], charted.get(p), gain, currency.signed(gain), sessions_in_words(attended[p]))
        for p, gain in gains.items()
    )
    return Leaderboard(currency, places, _chart(sessions, charted), most_paid(sessions, names))


def _chart(sessions: list[Counts], players: Mapping[int, Badge]) -> str:
    lines = [
        ChartLine(badge, list(accumulate(s.gains.get(player, 0) for s in sessions)))
        for player, badge in players.items()
    ]
    form = "MONTH_DAY_FORMAT" if sessions[0].day.year == sessions[-1].day.year else "Y-m"
    return draw_chart(lines, lambda step: date_format(sessions[step - 1].day, form), _from_cents)


def _from_cents(cents: int) -> str:
    return Currency(None).signed(cents)


def _rates(forms: dict[int, PlayerStats], names: Names) -> Grid:
    in_order = sorted(forms.items(), key=lambda pair: -pair[1].wins / pair[1].rounds)
    rows = [
        (
            names[player],
            [
                f"{form.rounds:,}",
                _rate(form.wins, form.rounds),
                _rate(form.self_draws, form.wins),
                _rate(form.deal_ins, form.rounds),
            ],
        )
        for player, form in in_order
    ]
    hint = _("Wins and deal-ins are out of the rounds played. Self-draws are out of the wins.")
    return Grid(_("Rates"), [_("Rounds"), _("Wins"), _("Self-draws"), _("Deal-ins")], rows, hint)


def _hands(sessions: list[Counts], names: Names) -> Grid:
    game = sessions[-1].game
    values = [(player, form.values) for player, form in _forms(sessions).items() if form.values]
    rows = [
        (names[player], [_rounded(sum(won), len(won), 1), str(game.worth(max(won)))])
        for player, won in sorted(values, key=lambda pair: -sum(pair[1]) / len(pair[1]))
    ]
    title = _("Hands won: %(game)s") % {"game": game.title}
    return Grid(title, [_("Average"), _("Biggest")], rows)


def _streaks(forms: dict[int, PlayerStats], names: Names) -> Grid:
    in_order = sorted(forms.items(), key=lambda pair: -pair[1].streak)
    rows = [(names[player], [str(form.streak)]) for player, form in in_order if form.streak]
    return Grid(_("Longest dealer streak"), [_("Rounds in a row")], rows)


def _forms(sessions: Sequence[Counts]) -> dict[int, PlayerStats]:
    forms = defaultdict(list)
    for session in sessions:
        for player, form in session.forms.items():
            if form.rounds:
                forms[player].append(form)
    return {player: combined(each) for player, each in forms.items()}


def _rate(part: int, whole: int) -> str:
    return _rounded(100 * part, whole, 0) + "%" if whole else NOTHING


def _rounded(total: int, count: int, places: int) -> str:
    """Halves go up, as people round them."""
    scale = 10**places
    return f"{(2 * total * scale + count) // (2 * count) / scale:.{places}f}"


def _summed(amounts: Iterable[Mapping[Key, int]]) -> Counter[Key]:
    total: Counter[Key] = Counter()
    for some in amounts:
        total.update(some)
    return total


def _grouped(sessions: Sequence[Counts], key: Callable[[Counts], Hashable]) -> list[list[Counts]]:
    """Each group stays oldest first. The group with the latest session comes first."""
    groups = defaultdict(list)
    for session in reversed(sessions):
        groups[key(session)].append(session)
    return [group[::-1] for group in groups.values()]
