"""Logging, correcting and deleting one event."""

from collections.abc import Sequence
from dataclasses import dataclass

from mejapop.ledger.notes import Logged, Note, closed_a_round
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.ledger.rounds import DeleteRound
from scoring.deal import AS_IT_FALLS
from scoring.errors import RuleError
from scoring.events import Draw, Event, Win, read_event
from scoring.referee import score_event
from scoring.sheet import Entry
from scoring.words import Phrase, _

# Two entries that agree on these may be one thing logged twice.
_TELLING = ("type", "player", "kind", "payer", "payee", "winner", "discarder")


@dataclass(frozen=True)
class Log(Action):
    """A new event in the hand being played, or in the one just finished."""

    event: Event
    just_finished: bool = False

    def plan(self, planner: Planner) -> Plan:
        if self.event.closes:
            return self._result(planner)
        index = self._round_meant(planner) - self.just_finished
        if index < 0:
            raise RuleError(_("No round has finished yet."), "just_finished")
        return Add(planner.sheet.rounds[index].ref, self.event).plan(planner)

    def _result(self, planner: Planner) -> Plan:
        sheet = planner.sheet
        clashing = [c for c in planner.unsettled if _moves(c) or c.note.action == "insert_round"]
        if not clashing and sheet.played:
            clashing = planner.just_logged(_twins(sheet.rounds[-2].entries[-1:], self.event))
        closed = clashing and closed_a_round(clashing[0])
        theirs = sheet.find(clashing[0].note.entry_ref) if closed else None
        replace = [Choice("replace", _("Replace it with mine"))] if theirs else []
        keep = _("Save mine as round {number}", number=sheet.played + 1)
        if planner.settle_clash(clashing, keep, *replace) == "replace" and theirs:
            return _put(planner, theirs[0], self.event, theirs[1])
        return _put(planner, sheet.played, self.event)

    def _round_meant(self, planner: Planner) -> int:
        """The hand that the sender was playing, even if another phone has closed it since."""
        sheet, mine = planner.sheet, planner.sender.mine
        own = max((c.version for c in planner.since if c.note.moved and c.key in mine), default=0)
        moves = [c for c in planner.unsettled if _moves(c) and c.version > own]
        closed = sheet.find(moves[0].note.entry_ref) if moves and closed_a_round(moves[0]) else None
        # Only after a single win is it plain which hand was meant, and that the bonus stands.
        if closed and len(moves) == 1 and isinstance(closed[1].event, Win):
            return closed[0]
        then = [Choice("then", _save_in(closed[0]))] if closed else []
        answer = planner.settle_clash(moves, _save_in(sheet.played), *then)
        return closed[0] if closed and answer == "then" else sheet.played


@dataclass(frozen=True)
class Add(Action):
    """A bonus or transfer in a given round."""

    round_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        if self.event.closes:
            raise RuleError(_("This round already has a result."), "type")
        index = planner.place_of(self.round_ref)
        twins = _twins(planner.sheet.rounds[index].entries, self.event)
        clashing = _concerning(planner, *(twin.ref for twin in twins)) or planner.just_logged(twins)
        planner.settle_clash(clashing, _("Save mine as well"), key="twin")
        return _put(planner, index, self.event)


@dataclass(frozen=True)
class Edit(Action):
    round_ref: int
    entry_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        found = planner.sheet.find(self.entry_ref)
        if found is None and _concerning(planner, self.entry_ref):
            return self._over_its_deletion(planner)
        planner.settle_clash(_concerning(planner, self.entry_ref), _("Save mine over it"))
        index, entry = _standing(found)
        if entry.event == self.event:
            raise NothingToDoError
        if entry.event.closes != self.event.closes:
            raise RuleError(_("A result can only be replaced by another result."), "type")
        return _put(planner, index, self.event, entry)

    def _over_its_deletion(self, planner: Planner) -> Plan:
        index = planner.place_of(self.round_ref)
        rival = planner.sheet.rounds[index].closing if self.event.closes else None
        refs = [self.entry_ref, *([rival.ref] if rival else [])]
        planner.settle_clash(_concerning(planner, *refs), _("Save mine over it"))
        return _put(planner, index, self.event, rival)


@dataclass(frozen=True)
class Delete(Action):
    entry_ref: int

    def plan(self, planner: Planner) -> Plan:
        sheet = planner.sheet
        index, entry = _standing(sheet.find(self.entry_ref))
        planner.settle_clash(_concerning(planner, entry.ref), _("Delete it anyway"))
        played, last = sheet.rounds[index], sheet.rounds[-1]
        if not entry.event.closes:
            planner.draft.remove(index, entry.ref)
        elif index == sheet.played - 1 and not last.entries and last.setup == AS_IT_FALLS:
            planner.draft.reopen_last()
        elif self._instead(planner, entry.event) == "draw":
            fei = {key: held for key, held in entry.event.written().items() if key == "fei"}
            planner.draft.add(index, read_event({"type": "draw", **fei}))
        else:
            return DeleteRound(played.ref).plan(planner)
        return planner.finish(
            Note("delete", played.ref, index + 1, entry.ref, entry.event.written())
        )

    @staticmethod
    def _instead(planner: Planner, event: Event) -> str:
        draw = [] if isinstance(event, Draw) else [Choice("draw", _("Make it a draw"))]
        choices = [*draw, Choice("round", _("Delete the round"))]
        return planner.ask(Question("instead", _("An earlier round needs a result."), choices))


def _twins(entries: Sequence[Entry], event: Event) -> list[Entry]:
    def telling(of: Event) -> list[object]:
        return [of.__dict__.get(key) for key in _TELLING]

    return [entry for entry in entries if telling(entry.event) == telling(event)]


def _moves(change: Logged) -> bool:
    return change.note.moved or change.note.action == "finish"


def _save_in(index: int) -> Phrase:
    return _("Save mine in round {number}", number=index + 1)


def _concerning(planner: Planner, *entry_refs: int) -> list[Logged]:
    return [change for change in planner.unseen if change.note.entry_ref in entry_refs]


def _standing(found: tuple[int, Entry] | None) -> tuple[int, Entry]:
    if found is None:
        raise RuleError(_("That entry has been deleted."))
    return found


def _put(planner: Planner, index: int, event: Event, old: Entry | None = None) -> Plan:
    played = planner.sheet.rounds[index]
    _settle_queries(planner, index, event, [e for e in played.entries if e is not old])
    entry = planner.draft.add(index, event, old.ref if old else None)
    before = old.event.written() if old else None
    action = "edit" if old else "log"
    return planner.finish(Note(action, played.ref, index + 1, entry.ref, before, event.written()))


def _settle_queries(planner: Planner, index: int, event: Event, others: list[Entry]) -> None:
    sheet = planner.sheet
    # Scored here too, so that no question is asked about an event that the rules refuse.
    score_event(sheet.game, event, sheet.rounds[index].deal, sheet.players)
    for query in sheet.game.queries(event, [entry.event for entry in others], sheet.players):
        choices = [Choice(answer.code, answer.label) for answer in query.answers]
        code = planner.ask(Question(query.key, query.text, choices))
        answer = next(answer for answer in query.answers if answer.code == code)
        for implied in answer.add:
            planner.draft.add(index, implied)
        if answer.remove is not None:
            planner.draft.remove(index, others[answer.remove].ref)
