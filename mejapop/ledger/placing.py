"""Which round a new entry belongs in, when other phones have played on without its sender.

Every answer is about one entry. Its code ends in a version, so it lapses when more is saved.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mejapop.ledger.missed import Missed
from mejapop.ledger.notes import Logged
from mejapop.ledger.planning import Choice, NothingToDoError, Planner, Question, clash_question
from mejapop.ledger.wording import name_list
from scoring.deal import AS_IT_FALLS, Setup, deal_at, with_seats
from scoring.errors import RuleError
from scoring.events import Event, Win
from scoring.sheet import Entry, Round, Sheet, deal_for
from scoring.words import Phrase, _

# Two entries that agree on these may be one thing logged twice.
_TELLING = ("type", "player", "kind", "payer", "payee", "winner", "discarder")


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
        return [of.__dict__.get(key) for key in _TELLING]

    return [entry for entry in entries if telling(entry.event) == telling(event)]


def place_result(planner: Planner, event: Event) -> Placing:
    sheet, missed = planner.sheet, Missed(planner)
    results, changes = _clashes(missed, hands=1 + planner.sender.later)
    seen_twin: list[Logged] = []
    if not (results or changes):
        last_result = sheet.rounds[-2].entries[-1:] if sheet.played else ()
        seen_twin = planner.just_logged(twins(last_result, event))
        if not seen_twin:
            return Append()
        results = [sheet.played - 1]
    first, last = _versions(planner, seen_twin)
    options = {f"{option.code}:{first}": option for option in _as_theirs(missed, results, event)}
    options |= {f"{option.code}:{last}": option for option in _as_its_own(missed, changes, event)}
    choices = [Choice(code, option.label, detail=option.detail) for code, option in options.items()]
    return options[planner.ask(clash_question(choices, missed.lines(results, changes)))].placing


def _clashes(missed: Missed, hands: int) -> tuple[list[int], list[Logged]]:
    """`hands` counts the results that the sender has still to save."""
    if not missed.planner.unseen:
        return [], []
    # Another phone's bonus belongs with a lone result, but among several it could be any one's.
    several = hands + len(missed.own_results) > 1 and hands > 0
    return missed.results, missed.upsets + (missed.in_play if several else [])


def _versions(planner: Planner, seen_twin: Sequence[Logged] = ()) -> tuple[int, int]:
    changes = seen_twin or planner.unseen
    telling = [c for c in changes if c.note.moved or c.note.action != "log"] or changes
    return telling[0].version, telling[-1].version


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
        yield _Option(code, label, Drop(index, move), moves)
    if not alike:
        yield _Option("drop", _("Drop mine"), Drop(None))
    ahead = [index for index in results if index >= missed.start]
    for index in (alike or ahead or results)[:1]:
        move, moves = _move_before(missed, index)
        label = _("Replace it with mine")
        if len(results) > 1:
            label = _("Replace round {number} with mine", number=index + 1)
        if _all_seated(event, rounds[index].deal.seats):
            yield _Option("replace", label, Replace(index, move), moves)


def _move_before(missed: Missed, index: int) -> tuple[Move | None, str]:
    """What follows for the sender's earlier hands if its next is this round, and that in words."""
    sheet = missed.sheet
    saved = (c.note for c in missed.own_results if c.note.action in ("log", "insert_round"))
    late = sorted(place for note in saved if (place := missed.round_of(note) or 0) > index)
    if not late:
        return None, ""
    _code, _label, insert = next(_insertions(missed, index, begun=True))
    seats = set(_seats_of(sheet, insert))
    if any(set(sheet.rounds[place].deal.seats) != seats for place in late):
        return None, ""
    words = _("What you saved earlier then moves before round {number}.", number=index + 1)
    return Move(late, insert), str(words)


def _seats_of(sheet: Sheet, insert: Insert) -> tuple[int, ...]:
    earlier = sheet.rounds[insert.before - 1] if insert.before else None
    return deal_for(sheet.game, earlier, insert.setup, sheet.players).seats


def _as_its_own(missed: Missed, changes: list[Logged], event: Event) -> Iterator[_Option]:
    """Every place in the order of play at which those whom the result names were seated."""
    sheet = missed.sheet
    places: list[tuple[_Option, tuple[int, ...]]] = []
    for index in range(missed.start, sheet.played + 1) if missed.planner.unseen else ():
        begun = index < sheet.played or any(change in changes for change in missed.in_play)
        for code, label, insert in _insertions(missed, index, begun=begun):
            seats = _seats_of(sheet, insert)
            placing = insert._replace(carried=_carried(missed, index, seats))
            places.append((_Option(code, label, placing), seats))
    at_the_end = _("Save mine as round {number}", number=sheet.played + 1)
    places.append((_Option("keep", at_the_end, Append()), sheet.deal.seats))
    reseated = len({frozenset(seats) for _option, seats in places}) > 1
    possible = [(option, seats) for option, seats in places if _all_seated(event, seats)]
    # With no place at all, the last is offered so that its refusal can say why.
    for option, seats in possible or places[-1:]:
        yield option._replace(detail=name_list(sheet, seats)) if reseated else option


def _insertions(missed: Missed, index: int, *, begun: bool) -> Iterator[tuple[str, Phrase, Insert]]:
    played, number, changed = missed.sheet.rounds[index], index + 1, missed.set_up(index)
    code, before = f"before-{played.ref}", _("Save mine before round {number}", number=number)
    if not changed:
        # What was set for the round that the sender saw begin was set for the sender's hand.
        own = not index or missed.as_seen(index)
        setups = (played.setup, AS_IT_FALLS) if own else (AS_IT_FALLS, played.setup)
        if begun:
            yield code, before, Insert(index, *setups)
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
    taken = any(change.note.action == "insert_round" for change in missed.own_results)
    return seen.setup if seen and not taken else AS_IT_FALLS


def _carried(missed: Missed, index: int, seats: tuple[int, ...]) -> list[Entry]:
    played, seen = missed.sheet.rounds[index], missed.as_seen(index)
    refs = {change.note.entry_ref for change in missed.own}
    refs |= {entry.ref for entry in seen.entries} if seen else set()
    own = (entry for entry in played.entries if entry.ref in refs and not entry.event.closes)
    moved = (
        entry._replace(
            event=with_seats(entry.event, deal_at(played.deal, entry.event).seats, seats)
        )
        for entry in own
    )
    return list(moved)


def _all_seated(event: Event, seats: Sequence[int]) -> bool:
    return all(player in seats for _key, player in event.players())


def place_during_play(planner: Planner, event: Event, *, just_finished: bool) -> tuple[int, Event]:
    """The round of a bonus, kong or transfer, and the event as paid by those who sat there."""
    missed = Missed(planner)
    index = planner.sheet.played - just_finished
    if planner.unseen:
        index = _round_meant(missed, just_finished=just_finished)
    if index < 0:
        raise RuleError(_("No round has finished yet."), "just_finished")
    return index, _as_seated(missed, index, event) if "seats" in missed.set_up(index) else event


def _round_meant(missed: Missed, *, just_finished: bool) -> int:
    planner, sheet, sender = missed.planner, missed.sheet, missed.planner.sender
    its_result = planner.evening.changes(key=sender.result) if sender.result else []
    if its_result and (index := missed.round_of(its_result[0].note)) is not None:
        return index
    start = max([missed.start, *_settled_by_an_older_page(missed)])
    results, changes = _clashes(missed, hands=sender.later)
    ahead = [index for index in results if index >= start]
    upset = any(
        c.note.action not in ("seats", "deal") for c in changes if c.version > sender.settled
    )
    lost = any(missed.round_of(c.note) is None for c in missed.own_results[-1:] if _dropped(c))
    if not (upset or (lost and results)):
        if just_finished:
            return (missed.own_rounds or [start - 1])[-1]
        # A result that follows may go anywhere. Being asked makes the phone send that one first.
        if not (sender.later and (results or changes)) and _plain(sheet.rounds, ahead):
            return start
    return _ask_for_round(missed, max(start - just_finished, 0), results, changes)


def _dropped(change: Logged) -> bool:
    return change.note.action == "drop"


def _settled_by_an_older_page(missed: Missed) -> Iterator[int]:
    """Entries stored before drops were logged say in `settled` which rounds were dealt with."""
    for change in missed.planner.unseen:
        index = missed.round_of(change.note) if change.note.moved else None
        if change.version <= missed.planner.sender.settled and index in missed.results:
            yield (index or 0) + 1


def _plain(rounds: Sequence[Round], ahead: list[int]) -> bool:
    """Only after a single win is it plain which hand was meant, and that the bonus stands."""
    return not ahead or (len(ahead) == 1 and isinstance(rounds[ahead[0]].events[-1], Win))


def _ask_for_round(missed: Missed, start: int, results: list[int], changes: list[Logged]) -> int:
    sheet, (first, last) = missed.sheet, _versions(missed.planner)
    places = {f"in-{sheet.rounds[i].ref}:{last}": i for i in range(start + 1, sheet.played)}
    places = {f"then:{first}": start} | places if start < sheet.played else {}
    places[f"keep:{last}"] = sheet.played
    choices = [
        Choice(f"drop:{first}", _("Drop mine")),
        *(
            Choice(code, _("Save mine in round {number}", number=i + 1))
            for code, i in places.items()
        ),
    ]
    answer = missed.planner.ask(clash_question(choices, missed.lines(results, changes)))
    if answer not in places:
        raise NothingToDoError
    return places[answer]


def _as_seated(missed: Missed, index: int, event: Event) -> Event:
    """Someone was replaced in this round, either before the event or after it."""
    sheet, now = missed.sheet, missed.sheet.rounds[index].deal.seats
    then = (missed.as_seen(index) or missed.seen.rounds[-1]).deal.seats
    earlier = with_seats(event, then, now)
    if earlier == event or not _all_seated(event, now):
        return earlier
    choices = [
        Choice("then", _("Save mine before the seats changed"), detail=name_list(sheet, then)),
        Choice("now", _("Save mine in the new seats"), detail=name_list(sheet, now)),
    ]
    text = _("Meanwhile, the seats of round {number} were changed.", number=index + 1)
    return earlier if missed.planner.ask(Question("seating", text, choices)) == "then" else event
