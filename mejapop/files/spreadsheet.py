"""Sessions as CSV: a row for each entry and a column for each player."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence
from decimal import Decimal

import regex
from django.utils.translation import gettext as _

from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import entry_words
from scoring.deal import WIND_NAMES, deal_at
from scoring.words import without_isolates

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


def spreadsheet(snapshots: Sequence[Snapshot]) -> bytes:
    """Without the byte order mark, Excel would garble Chinese names."""
    names = {
        pk: name for e in snapshots for pk, name in zip(e.player_ids, e.sheet.players, strict=True)
    }
    text = io.StringIO()
    writer = csv.writer(text)
    headings = [_("Date"), _("Time"), _("Game"), _("Round"), _("Wind"), _("Dealer"), _("Entry")]
    writer.writerow([*headings, *map(as_text, names.values())])
    for snapshot in snapshots:
        writer.writerows(_rows(snapshot, list(names)))
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _rows(snapshot: Snapshot, columns: list[int]) -> Iterator[list[Cell]]:
    started = snapshot.started.astimezone(snapshot.zone)
    session = [f"{started:%Y-%m-%d}", f"{started:%H:%M}", as_text(snapshot.sheet.game.label())]
    for words, figures in (*_entries(snapshot), *_totals(snapshot)):
        by_player = dict(zip(snapshot.player_ids, figures, strict=True))
        yield [*session, *words, *[by_player.get(player, "") for player in columns]]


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
