"""Which round a new win, draw or false win is, when other phones have played on without its sender.

Say that Ali's phone logs a win with no signal, while Raj's logs round 5. When Ali's arrives, it may
be that same hand (`Drop` or `Replace`), one played before it (`Insert`), or round 6 (`Append`).
Only the players know, so each place that is possible becomes an answer to one question.

Every answer is about one entry. Its code ends in a version, so it lapses when more is saved.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mejapop.ledger.changes import LoggedChange
from mejapop.ledger.missed import Missed
from mejapop.ledger.planning import Choice, Planner, clash_question
from mejapop.ledger.wording import name_list
from scoring.deal import AS_IT_FALLS, Setup, deal_at, with_seats
from scoring.describe import leading_player
from scoring.events import Event
from scoring.sheet import Entry, ScoreSheet, deal_for
from scoring.words import Phrase, _

# Two entries that agree on these, and on who gains most, may be one thing logged twice.
_TELLING = ("type", "player", "kind", "payer", "payee", "winner", "discarder")
_THEIRS_IS_RIGHT = _("The same hand, and theirs is right.")
_EARLIER, _LAST = _("Another hand, played earlier."), _("Another hand, played last.")
_BEFORE_THEIR_BONUS = _("What they saved came in a later hand.")
_WITH_THEIR_BONUS = _("What they saved came in this hand.")


class Append(NamedTuple):
    """The result closes the open round."""


class Insert(NamedTuple):
    """The result gets a round of its own before another, whose setup the two share out."""

    before: int
    setup: Setup
    next_setup: Setup
    # Entries of the sender's hand, which the other phone's result has shut into its own round.
    carried: Sequence[Entry] = ()


class Move(NamedTuple):
    """Rounds that the sender saved too late, as its next hand shows by being an earlier round."""

    rounds: Sequence[int]
    to: Insert


class Replace(NamedTuple):
    round: int
    move: Move | None = None


class Drop(NamedTuple):
    """The result is not saved. If it is a hand that is there already, this says which."""

    round: int | None
    move: Move | None = None


Placing = Append | Insert | Replace | Drop


class _Option(NamedTuple):
    code: str
    label: Phrase
    placing: Placing
    detail: str = ""


def twins(entries: Sequence[Entry], event: Event) -> list[Entry]:
    def telling(of: Event) -> list[object]:
        return [of.__dict__.get(key) for key in _TELLING] + [leading_player(of)]

    return [entry for entry in entries if telling(entry.event) == telling(event)]


def place_result(planner: Planner, event: Event) -> Placing:
    sheet, missed = planner.sheet, Missed(planner)
    results, changes = missed.clashes(hands=1 + planner.sender.later)
    seen_twin: list[LoggedChange] = []
    if not (results or changes):
        last_result = sheet.rounds[-2].entries[-1:] if sheet.played else ()
        seen_twin = planner.just_logged(twins(last_result, event))
        if not seen_twin:
            return Append()
        results = [sheet.played - 1]
    first, last = missed.versions(seen_twin)
    options = {f"{option.code}:{first}": option for option in _as_theirs(missed, results, event)}
    options |= {f"{option.code}:{last}": option for option in _as_its_own(missed, changes, event)}
    choices = [Choice(code, option.label, detail=option.detail) for code, option in options.items()]
    return options[planner.ask(clash_question(choices, missed.lines(results, changes)))].placing


def _as_theirs(missed: Missed, results: list[int], event: Event) -> Iterator[_Option]:
    """The ways in which the result can be a hand that another phone has logged."""
    rounds = missed.sheet.rounds
    alike = [index for index in results if twins(rounds[index].entries[-1:], event)]
    alike = [index for index in alike if rounds[index].events[-1] == event] or alike
    for index in alike:
        move, moves = _move_before(missed, index)
        code, label = "drop", _("Drop mine")
        if len(alike) > 1:
            code = f"drop-{rounds[index].ref}"
            label = _("Drop mine: it is round {number}", number=index + 1)
        same = rounds[index].events[-1] == event
        why = _("The same hand, logged twice.") if same else _THEIRS_IS_RIGHT
        yield _Option(code, label, Drop(index, move), f"{why} {moves}".strip())
    if not alike:
        why = _THEIRS_IS_RIGHT if results else _("It will not be scored.")
        yield _Option("drop", _("Drop mine"), Drop(None), str(why))
    ahead = [index for index in results if index >= missed.start]
    for index in (alike or ahead or results)[:1]:
        move, moves = _move_before(missed, index)
        label = _("Replace it with mine")
        if len(results) > 1:
            label = _("Replace round {number} with mine", number=index + 1)
        if rounds[index].events[-1] != event and all_seated(event, rounds[index].deal.seats):
            why = _("The same hand, and mine is right.")
            yield _Option("replace", label, Replace(index, move), f"{why} {moves}".strip())


def _move_before(missed: Missed, index: int) -> tuple[Move | None, str]:
    """What follows for the sender's earlier hands if its next is this round, and that in words."""
    sheet = missed.sheet
    saved = (c.detail for c in missed.own_results if c.detail.action in ("log", "insert_round"))
    late = sorted(place for detail in saved if (place := missed.round_of(detail) or 0) > index)
    if not late:
        return None, ""
    _code, _label, insert = next(_insertions(missed, index, begun=True))
    seats = set(_seats_of(sheet, insert))
    if any(set(sheet.rounds[place].deal.seats) != seats for place in late):
        return None, ""
    words = _("What you saved earlier then moves before round {number}.", number=index + 1)
    return Move(late, insert), str(words)


def _seats_of(sheet: ScoreSheet, insert: Insert) -> tuple[int, ...]:
    earlier = sheet.rounds[insert.before - 1] if insert.before else None
    return deal_for(sheet.game, earlier, insert.setup, sheet.players).seats


def _as_its_own(missed: Missed, changes: list[LoggedChange], event: Event) -> Iterator[_Option]:
    """Every place in the order of play at which those whom the result names were seated."""
    sheet = missed.sheet
    places: list[tuple[_Option, tuple[int, ...]]] = []
    in_play = any(change in changes for change in missed.in_play)
    for index in range(missed.start, sheet.played + 1) if missed.planner.unseen else ():
        begun = index < sheet.played or in_play
        for code, label, insert in _insertions(missed, index, begun=begun):
            seats = _seats_of(sheet, insert)
            placing = insert._replace(carried=_carried(missed, index, seats))
            why = _why_before(finished=index < sheet.played, in_play=in_play)
            places.append((_Option(code, label, placing, str(why)), seats))
    at_the_end = _("Save mine as round {number}", number=sheet.played + 1)
    why = _why_last(after_others=bool(missed.their_rounds) or not changes, in_play=in_play)
    places.append((_Option("keep", at_the_end, Append(), str(why)), sheet.deal.seats))
    reseated = len({frozenset(seats) for _option, seats in places}) > 1
    possible = [(option, seats) for option, seats in places if all_seated(event, seats)]
    # With no place at all, the last is offered so that its refusal can say why.
    for option, seats in possible or places[-1:]:
        yield option._replace(detail=name_list(sheet, seats)) if reseated else option


def _why_before(*, finished: bool, in_play: bool) -> Phrase | str:
    if finished:
        return _EARLIER
    return _BEFORE_THEIR_BONUS if in_play else ""


def _why_last(*, after_others: bool, in_play: bool) -> Phrase | str:
    if after_others:
        return _LAST
    return _WITH_THEIR_BONUS if in_play else ""


def _insertions(missed: Missed, index: int, *, begun: bool) -> Iterator[tuple[str, Phrase, Insert]]:
    played, number, changed = missed.sheet.rounds[index], index + 1, missed.what_others_set(index)
    code, before = f"before-{played.ref}", _("Save mine before round {number}", number=number)
    if not changed:
        # What was set for the round that the sender saw begin was set for the sender's hand.
        takes_its_setup = not index or missed.as_seen(index)
        if begun and takes_its_setup:
            yield code, before, Insert(index, played.setup, AS_IT_FALLS)
        elif begun:
            yield code, before, Insert(index, AS_IT_FALLS, played.setup)
        return
    setup, next_setup = _setup_as_seen(missed, index), played.setup
    if "deal" not in changed:
        new_game = next_setup.new_game and not setup.new_game
        next_setup = Setup(seats=next_setup.seats, new_game=new_game)
    if "seats" in changed:
        label = _("Save mine as round {number}, before the seats changed", number=number)
    else:
        label = _("Save mine as round {number}, before the deal was set", number=number)
    yield code, label, Insert(index, setup, next_setup)
    if begun:
        label = _("Save mine before round {number}, but after that change", number=number)
        yield f"after-{played.ref}", label, Insert(index, played.setup, AS_IT_FALLS)


def _setup_as_seen(missed: Missed, index: int) -> Setup:
    if not index:
        first = missed.seen.rounds[0]
        return first.setup.model_copy(update={"seats": first.deal.seats})
    seen = missed.as_seen(index)
    taken = any(change.detail.action == "insert_round" for change in missed.own_results)
    return seen.setup if seen and not taken else AS_IT_FALLS


def _carried(missed: Missed, index: int, seats: tuple[int, ...]) -> list[Entry]:
    played, seen = missed.sheet.rounds[index], missed.as_seen(index)
    refs = {change.detail.entry_ref for change in missed.own}
    refs |= {entry.ref for entry in seen.entries} if seen else set()
    own = (entry for entry in played.entries if entry.ref in refs and not entry.event.closes)
    moved = (
        entry._replace(
            event=with_seats(entry.event, deal_at(played.deal, entry.event).seats, seats)
        )
        for entry in own
    )
    return list(moved)


def all_seated(event: Event, seats: Sequence[int]) -> bool:
    return all(player in seats for _key, player in event.players())
