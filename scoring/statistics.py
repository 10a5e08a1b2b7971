"""What a score sheet says about how each player played."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from scoring.events import PadEntry, Win, WinningHand
from scoring.sheet import Entry, ScoreSheet, entries_of


class PlayerStats(NamedTuple):
    """One player's counts. A round counts once it has a result, for those who sat in it.

    A round on the score pad does not count, since it does not say who won or how.
    """

    rounds: int
    wins: int
    self_draws: int
    deal_ins: int
    # The most rounds in a row as dealer.
    streak: int
    # The value of each hand won, in the game's own unit, where the hand had one.
    values: tuple[int, ...]


class PadStats(NamedTuple):
    """All that the score pad knows of one player."""

    rounds: int
    # In how many of them they gained, and lost.
    gained: int
    lost: int
    # Their highest figure in a round, in points.
    best: int


class WonHand(NamedTuple):
    number: int
    win: Win
    hand: WinningHand
    value: int
    points: int


@dataclass(frozen=True)
class Figures:
    """`paid` holds the points that went from one player to another, where that is known."""

    forms: dict[int, PlayerStats]
    paid: Counter[tuple[int, int]]
    pad: dict[int, PadStats]


def figures(sheet: ScoreSheet) -> Figures:
    if not sheet.game.has_wins:
        unknown = dict.fromkeys(sheet.seated(), PlayerStats(0, 0, 0, 0, 0, ()))
        return Figures(unknown, Counter(), _pad_stats(sheet))
    played = sheet.rounds[: sheet.played]
    wins = [entry.event for entry in entries_of(played) if isinstance(entry.event, Win)]
    sat = Counter(player for each in played for player in each.deal.seats)
    won = Counter(winner for win in wins for winner in win.winners)
    drawn = Counter(win.winner for win in wins if win.discarder is None)
    dealt_in = Counter(win.discarder for win in wins)
    streaks = _longest_runs([each.deal.dealer for each in played])
    hands = list(_valued_hands(sheet))
    forms = {
        p: PlayerStats(sat[p], won[p], drawn[p], dealt_in[p], streaks[p], _values(hands, p))
        for p in sheet.seated()
    }
    return Figures(forms, _paid(sheet), {})


def best_hand(sheet: ScoreSheet) -> WonHand | None:
    """The highest in value; of those, a limit hand, then the best paid, then the first."""
    hands = _valued_hands(sheet)
    return max(hands, key=lambda won: (won.value, won.hand.limit_hand, won.points), default=None)


def sharing_best(sheet: ScoreSheet, best: WonHand) -> list[int]:
    """Everyone who won a hand as big as the best one, its own winner first."""
    size = best.value, best.hand.limit_hand
    equal = (won for won in _valued_hands(sheet) if (won.value, won.hand.limit_hand) == size)
    return list(dict.fromkeys(won.hand.winner for won in (best, *equal)))


def _valued_hands(sheet: ScoreSheet) -> Iterator[WonHand]:
    game = sheet.game
    for number, played in enumerate(sheet.rounds, 1):
        if (closing := played.closing) and isinstance(win := closing.event, Win):
            gains = sheet.gains([closing])
            for hand in win.hands:
                if game.hand_words(hand, self_drawn=win.discarder is None):
                    yield WonHand(number, win, hand, game.value_of(hand), gains[hand.winner])


def _values(hands: Sequence[WonHand], player: int) -> tuple[int, ...]:
    return tuple(won.value for won in hands if won.hand.winner == player)


def _pad_stats(sheet: ScoreSheet) -> dict[int, PadStats]:
    gains = defaultdict(list)
    for played in sheet.rounds[: sheet.played]:
        in_round = sheet.gains(played.entries)
        for player in played.deal.seats:
            gains[player].append(in_round[player])
    return {
        player: PadStats(len(own), sum(n > 0 for n in own), sum(n < 0 for n in own), max(own))
        for player, own in gains.items()
    }


def _longest_runs(dealers: Sequence[int]) -> Counter[int]:
    longest: Counter[int] = Counter()
    for dealer, run in groupby(dealers):
        longest[dealer] = max(longest[dealer], len(list(run)))
    return longest


def _paid(sheet: ScoreSheet) -> Counter[tuple[int, int]]:
    paid: Counter[tuple[int, int]] = Counter()
    for entry in filter(_says_who_paid, entries_of(sheet.rounds)):
        for payer, payee, points, _reason in entry.transfers:
            paid[payer, payee] += points
    return paid


def _says_who_paid(entry: Entry) -> bool:
    """Figures say so only where one player alone pays, or one alone receives."""
    if not isinstance(entry.event, PadEntry):
        return True
    gaining = [points > 0 for points in entry.event.points.values()]
    return 1 in (gaining.count(True), gaining.count(False))
