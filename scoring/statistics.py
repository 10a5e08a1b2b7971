"""What a score sheet says about how each player played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from scoring.events import Win, WinningHand
from scoring.sheet import ScoreSheet, entries_of


class PlayerStats(NamedTuple):
    """One player's counts. A round counts once it has a result, for those who sat in it."""

    rounds: int
    wins: int
    self_draws: int
    deal_ins: int
    # The most rounds in a row as dealer.
    streak: int
    # The value of each hand won, in the game's own unit, where the hand had one.
    values: tuple[int, ...]


class WonHand(NamedTuple):
    number: int
    win: Win
    hand: WinningHand
    value: int
    points: int


@dataclass(frozen=True)
class Figures:
    """`paid` holds the points that went from one player to another, not set off."""

    forms: dict[int, PlayerStats]
    paid: Counter[tuple[int, int]]


def figures(sheet: ScoreSheet) -> Figures:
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
    return Figures(forms, _paid(sheet))


def combined(forms: Sequence[PlayerStats]) -> PlayerStats:
    """One player's form over several sessions. A streak ends with its session."""
    rounds, wins, self_draws, deal_ins, streaks, values = zip(*forms, strict=True)
    every_value = tuple(value for some in values for value in some)
    return PlayerStats(
        sum(rounds), sum(wins), sum(self_draws), sum(deal_ins), max(streaks), every_value
    )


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


def _longest_runs(dealers: Sequence[int]) -> Counter[int]:
    longest: Counter[int] = Counter()
    for dealer, run in groupby(dealers):
        longest[dealer] = max(longest[dealer], len(list(run)))
    return longest


def _paid(sheet: ScoreSheet) -> Counter[tuple[int, int]]:
    paid: Counter[tuple[int, int]] = Counter()
    for entry in entries_of(sheet.rounds):
        for payer, payee, points, _reason in entry.transfers:
            paid[payer, payee] += points
    return paid
