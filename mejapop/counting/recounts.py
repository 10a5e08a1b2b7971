"""Counted hands whose winner no longer has the seat or the wind that they were counted for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mejapop.counting.counts import Verdict
from mejapop.counting.drafts import draft_of
from mejapop.counting.taps import picker_for
from mejapop.counting.winners import Winner
from scoring.corrections import SheetEditor
from scoring.deal import WIND_NAMES, Deal
from scoring.events import COUNTED_KEYS, Event, Win, read_event
from scoring.prompts import SELF_DRAW
from scoring.sheet import Round, ScoreSheet
from scoring.words import Phrase, _


class StaleCount(NamedTuple):
    """`again` is the win as it now counts, or None if that takes a question or is no win."""

    round_index: int
    entry_ref: int
    words: Phrase
    again: Event | None


def counted_again(winner: Winner, win: Win, source: str) -> Verdict:
    """A saved count, for this winner, source and round."""
    draft = replace(draft_of(win), source=source)
    if draft.kind not in winner.game.pickers:
        return Verdict(refusal=_("This game is not counted in that way."))
    if source and source not in winner.sources:
        return Verdict(refusal=_("At this table, horses do not count for this kind of win."))
    return picker_for(winner, draft).verdict


def stale_counts(old: ScoreSheet, new: ScoreSheet, start: int) -> list[StaleCount]:
    """Those that a change has just moved, or has just put in a round that they do not fit.

    `start` is the index of the first round that it touched.
    """
    before = {played.ref: played for played in old.rounds[start:]}
    return [
        stale
        for index, played in enumerate(new.rounds[start:], start)
        for stale in _stale(new, index, before.get(played.ref))
    ]


def with_new_counts(sheet: ScoreSheet, stale: Iterable[StaleCount]) -> ScoreSheet:
    draft = SheetEditor(sheet)
    for each in stale:
        if each.again:
            draft.add(each.round_index, each.again, each.entry_ref)
    return draft.finish()


def _stale(sheet: ScoreSheet, index: int, before: Round | None) -> Iterator[StaleCount]:
    played = sheet.rounds[index]
    entry = played.closing
    if not (entry and isinstance(win := entry.event, Win) and (told := win.hand or win.picked)):
        return
    seating = _seating(played.deal, win)
    if seating == (told.get("seat"), told.get("wind", played.deal.wind)):
        return
    if before and before.closing and _was_so_already(before, win, seating):
        return
    winner = Winner(sheet.game, played.deal, sheet.players, win.winner)
    verdict = counted_again(winner, win, SELF_DRAW if win.discarder is None else str(win.discarder))
    count, game = verdict.usable, sheet.game
    if count and (game.value_of(count.win), count.win.limit_hand) == (
        game.value_of(win),
        win.limit_hand,
    ):
        return
    facts = {
        "number": index + 1,
        "name": winner.name,
        "seat": WIND_NAMES[seating[0]],
        "old": game.worth(game.value_of(win)),
    }
    if count:
        words = _(
            "Round {number}: {name}'s hand was counted as {old} for another seat or wind. "
            "As {seat}, it is {new}.",
            new=count.reasons.worth,
            **facts,
        )
        yield StaleCount(index, entry.ref, words, _with_count(win, count.win, game.value_key))
    else:
        words = _(
            "Round {number}: {name}'s hand was counted as {old} for another seat or wind. "
            "Open it to count it as {seat}. {cause}",
            cause=verdict.refusal or verdict.question(),
            **facts,
        )
        yield StaleCount(index, entry.ref, words, None)


def _seating(deal: Deal, win: Win) -> tuple[str, str]:
    return deal.seat_wind(win.winner), deal.wind


def _was_so_already(before: Round, win: Win, seating: tuple[str, str]) -> bool:
    """A count that was once kept as it stood is not asked about at every later change."""
    old = before.entries[-1].event
    same = isinstance(old, Win) and (old.hand, old.picked) == (win.hand, win.picked)
    return isinstance(old, Win) and same and _seating(before.deal, old) == seating


def _with_count(win: Win, counted: Win, value_key: str) -> Event:
    keys = {*COUNTED_KEYS, value_key, "limit_hand"}
    kept = {key: value for key, value in win.written().items() if key not in keys}
    return read_event(
        kept | {key: value for key, value in counted.written().items() if key in keys}
    )
