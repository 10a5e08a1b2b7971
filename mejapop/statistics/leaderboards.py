"""Statistics over any number of sessions, ready for a page."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, repeat
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from mejapop.payments.currencies import Currency
from mejapop.pictures.chart import draw_chart
from mejapop.pictures.plot import ChartLine
from mejapop.statistics.totals import CurrencyTotals, PlayerTotals, Totals
from mejapop.text.badges import Badge, badges
from mejapop.text.places import Place, ranked
from scoring.ruleset import Ruleset
from scoring.rulesets.score_pad import ScorePad
from scoring.words import isolate

CHARTED = 8
PAIRS_SHOWN = 3
NOTHING = "\N{EN DASH}"

Names = Mapping[int, str]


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


def leaderboards(totals: Totals, names: Names) -> list[Leaderboard]:
    """One for each currency, the one last played for first."""
    return [_leaderboard(*each, names) for each in reversed(totals.currencies.items())]


def most_paid(currency: Currency, money: CurrencyTotals, names: Names) -> list[tuple[str, str]]:
    """Who has paid whom the most."""
    words = _("%(payer)s to %(payee)s")
    return [
        (words % {"payer": isolate(names[a]), "payee": isolate(names[b])}, currency.amount(cents))
        for (a, b), cents in money.paid.most_common(PAIRS_SHOWN)
    ]


def grids(totals: Totals, games: Mapping[str, Ruleset], names: Names) -> list[Grid]:
    """Rates and streaks over all games, and hand values for each of `games` in its own unit."""
    found = [
        _rates(totals.players, names),
        *(_hands(games[code], won, names) for code, won in reversed(totals.hands.items())),
        _streaks(totals.players, names),
        *(_pad(*each, names) for each in reversed(totals.currencies.items())),
    ]
    return [grid for grid in found if grid.rows]


def _leaderboard(currency: Currency, money: CurrencyTotals, names: Names) -> Leaderboard:
    gains = {player: sum(results.values()) for player, results in money.gains.items()}
    attended = Counter({player: len(results) for player, results in money.gains.items()})
    regulars = sorted(player for player, _count in attended.most_common(CHARTED))
    charted = dict(zip(regulars, badges([names[player] for player in regulars]), strict=True))
    places = ranked(
        Place(names[p], charted.get(p), gain, currency.signed(gain), sessions_in_words(attended[p]))
        for p, gain in gains.items()
    )
    return Leaderboard(currency, places, _chart(money, charted), most_paid(currency, money, names))


def _chart(money: CurrencyTotals, players: Mapping[int, Badge]) -> str:
    days = money.days
    lines = [
        ChartLine(
            badge, list(accumulate(map(money.gains[player].get, range(len(days)), repeat(0))))
        )
        for player, badge in players.items()
    ]
    form = "MONTH_DAY_FORMAT" if days[0].year == days[-1].year else "Y-m"
    return draw_chart(lines, lambda step: date_format(days[step - 1], form), _from_cents)


def _from_cents(cents: int) -> str:
    return Currency(None).signed(cents)


def _rates(forms: Mapping[int, PlayerTotals], names: Names) -> Grid:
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
    hint = _(
        "A deal-in is throwing the tile that someone wins on. "
        "Wins and deal-ins are out of the rounds played. Self-draws are out of the wins."
    )
    return Grid(_("Rates"), [_("Rounds"), _("Wins"), _("Self-draws"), _("Deal-ins")], rows, hint)


def _hands(game: Ruleset, hands: Mapping[int, list[int]], names: Names) -> Grid:
    values = [(player, won) for player, won in hands.items() if won]
    rows = [
        (names[player], [_rounded(sum(won), len(won), 1), str(game.worth(max(won)))])
        for player, won in sorted(values, key=lambda pair: -sum(pair[1]) / len(pair[1]))
    ]
    title = _("Hands won: %(game)s") % {"game": game.title}
    return Grid(title, [_("Average"), _("Biggest")], rows)


def _streaks(forms: Mapping[int, PlayerTotals], names: Names) -> Grid:
    in_order = sorted(forms.items(), key=lambda pair: -pair[1].streak)
    rows = [(names[player], [str(form.streak)]) for player, form in in_order if form.streak]
    return Grid(_("Longest dealer streak"), [_("Rounds in a row")], rows)


def _pad(currency: Currency, money: CurrencyTotals, names: Names) -> Grid:
    in_order = sorted(money.pad.items(), key=lambda pair: -pair[1].gained / pair[1].rounds)
    rows = [
        (
            names[player],
            [
                f"{own.rounds:,}",
                _rate(own.gained, own.rounds),
                _rate(own.lost, own.rounds),
                currency.signed(own.best),
            ],
        )
        for player, own in in_order
    ]
    columns = [_("Rounds"), _("Gained"), _("Lost"), _("Best round")]
    return Grid(f"{ScorePad.title} · {currency.label}", columns, rows)


def _rate(part: int, whole: int) -> str:
    return _rounded(100 * part, whole, 0) + "%" if whole else NOTHING


def _rounded(total: int, count: int, places: int) -> str:
    """Halves go up, as people round them."""
    scale = 10**places
    return f"{(2 * total * scale + count) // (2 * count) / scale:.{places}f}"
