"""Sessions as CSV: a row for each entry and a column for each player."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain

import regex
from django.utils.translation import gettext as _

from mejapop.files.exporting import ChangedMeanwhile, GroupReader
from mejapop.ledger.overviews import sessions_of
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words
from mejapop.models import Attendance, Event, Table
from scoring.deal import WIND_NAMES, deal_at
from scoring.words import without_isolates

# In the players' columns. A group's file grows with its entries times its players.
MOST_CELLS = 10_000_000
TOTALS_ROWS = 2

Cell = str | int | Decimal
# The cells before the players' columns, then a figure for each of the session's players.
Line = tuple[list[Cell], Sequence[Cell]]

# Where a formula could begin. Excel splits at semicolons in some countries, quoted or not.
_FORMULA = regex.compile(r"""(?<=^|;)(?=[\s"]*[-=+@＝＋－＠])""")
# Text that a spreadsheet would turn into a number, a date or a truth value: 007, 1/2, TRUE.
_FIGURE = regex.compile(r"\P{L}*\d\P{L}*|[\d.]+e[-+]?\d+|true|false", regex.IGNORECASE)


def as_text(text: object) -> str:
    """An apostrophe in front keeps a spreadsheet from taking text for anything else."""
    guarded = _FORMULA.sub("'", str(text))
    return f"'{guarded}" if guarded[:1] != "'" and _FIGURE.fullmatch(guarded) else guarded


def cells_for(table: Table) -> int:
    """Counts an entry again for each time that it was corrected, and stops once past the limit."""
    sessions = sessions_of(table).order_by()
    attending = Attendance.objects.filter(session__in=sessions)
    players = attending.order_by().values("player").distinct().count()
    entries = Event.objects.filter(session__in=sessions)[: MOST_CELLS // (players or 1) + 1]
    return (entries.count() + TOTALS_ROWS * sessions.count()) * players


def session_file(snapshot: Snapshot) -> Iterator[str]:
    return _file([snapshot], dict(zip(snapshot.player_ids, snapshot.sheet.players, strict=True)))


def table_file(table: Table) -> Iterator[str]:
    sessions = GroupReader(table)
    attending = Attendance.objects.filter(session__in=sessions_of(table))
    in_order = attending.order_by("session__started", "session", "index")
    return _file(sessions, dict(in_order.values_list("player", "player__name")))


class _Echo:
    """Lets a CSV writer return each row's text."""

    def write(self, text: str) -> str:
        return text


def _file(snapshots: Iterable[Snapshot], names: Mapping[int, str]) -> Iterator[str]:
    writer, columns = csv.writer(_Echo()), {pk: column for column, pk in enumerate(names)}
    headings = [_("Date"), _("Time"), _("Game"), _("Round"), _("Wind"), _("Dealer"), _("Entry")]
    yield "\N{BYTE ORDER MARK}"  # Without it, Excel would garble Chinese names.
    yield writer.writerow([*headings, *map(as_text, names.values())])
    for snapshot in snapshots:
        yield from map(writer.writerow, _rows(snapshot, columns))


def _rows(snapshot: Snapshot, columns: Mapping[int, int]) -> Iterator[list[Cell]]:
    if not columns.keys() >= set(snapshot.player_ids):
        raise ChangedMeanwhile
    started = snapshot.started.astimezone(snapshot.zone)
    session = [f"{started:%Y-%m-%d}", f"{started:%H:%M}", as_text(snapshot.sheet.game.label())]
    for words, figures in chain(_entries(snapshot), _totals(snapshot)):
        cells: list[Cell] = [""] * len(columns)
        for player, figure in zip(snapshot.player_ids, figures, strict=True):
            cells[columns[player]] = figure
        yield [*session, *words, *cells]


def _entries(snapshot: Snapshot) -> Iterator[Line]:
    sheet = snapshot.sheet
    names = [as_text(name) for name in sheet.players]
    winds = {wind: str(name) for wind, name in WIND_NAMES.items()}
    for number, played in enumerate(sheet.rounds, 1):
        deal, game = played.deal, sheet.game
        wind = winds[deal.wind] if game.has_winds else ""
        place: list[Cell] = [number, wind, names[deal.dealer] if game.has_dealer else ""]
        for entry in played.entries:
            gains = enumerate(sheet.gains([entry]))
            words = as_text(without_isolates(entry_words(sheet, played, entry)))
            seats = deal_at(deal, entry.event).seats
            yield [*place, words], [gain if who in seats else "" for who, gain in gains]


def _totals(snapshot: Snapshot) -> Iterator[Line]:
    """Each session has its own, because another may be in another game or currency."""
    totals, stake = snapshot.sheet.totals, snapshot.stake
    yield ["", "", "", _("Total")], totals
    if not stake.is_points:
        label = _("Money, at %(stake)s") % {"stake": stake.label}
        yield ["", "", "", as_text(label)], [total * stake.base for total in totals]
