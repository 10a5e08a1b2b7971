"""Which round a new bonus, kong or transfer belongs in, and who sat there."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from mejapop.ledger.changes import LoggedChange
from mejapop.ledger.missed import Missed
from mejapop.ledger.placing import all_seated, twins
from mejapop.ledger.planning import (
    A_MOMENT,
    Choice,
    NothingToDoError,
    Planner,
    Question,
    clash_question,
)
from mejapop.ledger.wording import event_list, name_list
from scoring.deal import with_seats
from scoring.errors import RuleError
from scoring.events import Event, Win
from scoring.sheet import Round, ScoreSheet
from scoring.words import _


def place_bonus(planner: Planner, event: Event, *, just_finished: bool) -> tuple[int, Event]:
    """The round of a bonus, kong or transfer, and the event as paid by those who sat there."""
    missed = Missed(planner)
    index = planner.sheet.played - just_finished
    if planner.unseen:
        index = _round_meant(missed, event, just_finished=just_finished)
    if index < 0:
        raise RuleError(_("No round has finished yet."), "just_finished")
    return index, _as_seated(missed, index, event) if "seats" in missed.what_others_set(
        index
    ) else event


def _round_meant(missed: Missed, event: Event, *, just_finished: bool) -> int:
    planner, sheet, sender = missed.planner, missed.sheet, missed.planner.sender
    its_result = planner.snapshot.changes(key=sender.result) if sender.result else []
    if its_result and (index := missed.round_of(its_result[0].detail)) is not None:
        return index
    start = max([missed.start, *_settled_by_an_older_page(missed)])
    results, changes = missed.clashes(hands=sender.later)
    ahead = [index for index in results if index >= start]
    upset = any(
        c.detail.action not in ("seats", "deal") for c in changes if c.version > sender.settled
    )
    lost = any(missed.round_of(c.detail) is None for c in missed.own_results[-1:] if _dropped(c))
    # Entered after a hand that its sender never saw end, it may well belong to the next.
    grace = timedelta() if just_finished else A_MOMENT
    overtaken = any(missed.ended_before_entry(index, by=grace) for index in ahead)
    answered = bool(ahead) and "clash" in sender.answers
    if not (upset or overtaken or answered or (lost and results)):
        if just_finished:
            return (missed.own_rounds or [start - 1])[-1]
        # A result that follows may go anywhere. Being asked makes the phone send that one first.
        if not (sender.later and (results or changes)) and _plain(sheet.rounds, ahead, event):
            return start
    if twins(sheet.rounds[-1].entries, event):
        changes = [*changes, *(change for change in missed.in_play if change not in changes)]
    return _ask_for_round(missed, max(start - just_finished, 0), results, changes)


def _dropped(change: LoggedChange) -> bool:
    return change.detail.action == "drop"


def _settled_by_an_older_page(missed: Missed) -> Iterator[int]:
    """Entries stored before drops were logged say in `settled` which rounds were dealt with."""
    for change in missed.planner.unseen:
        index = missed.round_of(change.detail) if change.detail.moved else None
        if change.version <= missed.planner.sender.settled and index in missed.their_rounds:
            yield (index or 0) + 1


def _plain(rounds: Sequence[Round], ahead: list[int], event: Event) -> bool:
    """Only after a single win is it plain which hand was meant, and that the bonus stands."""
    won = len(ahead) == 1 and isinstance(rounds[ahead[0]].events[-1], Win)
    return not ahead or (won and not twins(rounds[-1].entries, event))


def _ask_for_round(
    missed: Missed, start: int, results: list[int], changes: list[LoggedChange]
) -> int:
    sheet, (first, last) = missed.sheet, missed.versions()
    places = {f"in-{sheet.rounds[i].ref}:{last}": i for i in range(start + 1, sheet.played)}
    places = {f"then:{first}": start} | places if start < sheet.played else {}
    places[f"keep:{last}"] = sheet.played
    choices = [
        Choice(f"drop:{first}", _("Drop mine")),
        *(
            Choice(code, _("Save mine in round {number}", number=i + 1), detail=_ending(sheet, i))
            for code, i in places.items()
        ),
    ]
    answer = missed.planner.ask(clash_question(choices, missed.lines(results, changes)))
    if answer not in places:
        raise NothingToDoError
    return places[answer]


def _ending(sheet: ScoreSheet, index: int) -> str:
    """People remember a hand by how it ended, not by its number."""
    result = sheet.rounds[index].closing
    return event_list(sheet, [result.event]) if result else str(_("The hand being played now"))


def _as_seated(missed: Missed, index: int, event: Event) -> Event:
    """Someone was replaced in this round, either before the event or after it."""
    sheet, now = missed.sheet, missed.sheet.rounds[index].deal.seats
    then = (missed.as_seen(index) or missed.seen.rounds[-1]).deal.seats
    earlier = with_seats(event, then, now)
    if earlier == event or not all_seated(event, now):
        return earlier
    choices = [
        Choice("then", _("Save mine before the seats changed"), detail=name_list(sheet, then)),
        Choice("now", _("Save mine in the new seats"), detail=name_list(sheet, now)),
    ]
    text = _("Meanwhile, the seats of round {number} were changed.", number=index + 1)
    return earlier if missed.planner.ask(Question("seating", text, choices)) == "then" else event
