"""Logging, correcting and deleting one event."""

from dataclasses import dataclass

from mejapop.ledger.notes import Logged, Note
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.ledger.rounds import DeleteRound
from scoring.deal import AS_IT_FALLS
from scoring.errors import RuleError
from scoring.events import Draw, Event, Win, read_event
from scoring.referee import score_event
from scoring.sheet import Entry
from scoring.words import _

# Two entries that agree on these may be one thing logged twice.
_TELLING = ("type", "player", "kind", "payer", "payee")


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
        moves = [change for change in planner.unseen if change.note.moved]
        theirs = sheet.find(moves[0].note.entry_ref) if moves and _closed(moves[0]) else None
        replace = [Choice("replace", _("Replace it with mine"))] if theirs else []
        keep = _("Save mine as round {number}", number=sheet.played + 1)
        if planner.settle_clash(moves, keep, *replace) == "replace" and theirs:
            return _put(planner, theirs[0], self.event, theirs[1])
        return _put(planner, sheet.played, self.event)

    def _round_meant(self, planner: Planner) -> int:
        """The hand that the sender was playing, even if another phone has closed it since."""
        sheet, mine = planner.sheet, planner.sender.mine
        own = max((c.version for c in planner.since if c.note.moved and c.key in mine), default=0)
        moves = [c for c in planner.unseen if c.note.moved and c.version > own]
        if moves and all(map(_closed, moves)):
            return planner.place_of(moves[0].note.round_ref)
        planner.settle_clash(moves, _("Save mine in round {number}", number=sheet.played + 1))
        return sheet.played


@dataclass(frozen=True)
class Add(Action):
    """A bonus or transfer in a given round."""

    round_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        if self.event.closes:
            raise RuleError(_("This round already has a result."), "type")
        index = planner.place_of(self.round_ref)
        standing = {entry.ref for entry in planner.sheet.rounds[index].entries}
        twins = [c for c in planner.unseen if c.note.entry_ref in standing and self._twin(c.note)]
        planner.settle_clash(twins, _("Save mine as well"), key="twin")
        return _put(planner, index, self.event)

    def _twin(self, note: Note) -> bool:
        mine, theirs = self.event.written(), note.after or {}
        return all(mine.get(key) == theirs.get(key) for key in _TELLING)


@dataclass(frozen=True)
class Edit(Action):
    round_ref: int
    entry_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        clashing = _concerning(planner, self.entry_ref)
        planner.settle_clash(clashing, _("Save mine over it"))
        found = planner.sheet.find(self.entry_ref)
        if found is None and clashing:
            return _put(planner, planner.place_of(self.round_ref), self.event)
        index, entry = _standing(found)
        if entry.event == self.event:
            raise NothingToDoError
        if entry.event.closes != self.event.closes:
            raise RuleError(_("A result can only be replaced by another result."), "type")
        return _put(planner, index, self.event, entry)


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
            fei = entry.event.fei if isinstance(entry.event, Win) else {}
            planner.draft.add(index, Draw(type="draw", fei=fei))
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


def _closed(change: Logged) -> bool:
    return change.note.action == "log" and read_event(change.note.after).closes


def _concerning(planner: Planner, entry_ref: int) -> list[Logged]:
    return [change for change in planner.unseen if change.note.entry_ref == entry_ref]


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
    score_event(sheet.game, event, sheet.rounds[index].deal, sheet.players)
    for query in sheet.game.queries(event, [entry.event for entry in others], sheet.players):
        choices = [Choice(answer.code, answer.label) for answer in query.answers]
        code = planner.ask(Question(query.key, query.text, choices))
        answer = next(answer for answer in query.answers if answer.code == code)
        for implied in answer.add:
            planner.draft.add(index, implied)
        if answer.remove is not None:
            planner.draft.remove(index, others[answer.remove].ref)
