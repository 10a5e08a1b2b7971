"""Logging, correcting and deleting one event."""

from dataclasses import dataclass, replace

from mejapop.ledger import placing
from mejapop.ledger.changes import ChangeDetail, LoggedChange
from mejapop.ledger.placing_bonuses import place_bonus
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.ledger.rewinds import refuse_lost_substitute
from mejapop.ledger.rounds import DeleteRound
from mejapop.ledger.wording import event_list
from scoring.deal import AS_IT_FALLS, deal_at, with_seats
from scoring.errors import RuleError
from scoring.events import Draw, Event, read_event
from scoring.prompts import Answer, Query
from scoring.referee import score_event
from scoring.sheet import Entry, Round
from scoring.words import _


@dataclass(frozen=True)
class Log(Action):
    """A new event in the hand being played, or in the one just finished."""

    event: Event
    just_finished: bool = False

    def plan(self, planner: Planner) -> Plan:
        if self.event.closes:
            return self._result(planner)
        index, event = place_bonus(planner, self.event, just_finished=self.just_finished)
        played = planner.sheet.rounds[index]
        if planner.sender.result:
            _ask_if_undone(planner, played, event)
        return Add(played.ref, event).plan(planner)

    def _result(self, planner: Planner) -> Plan:
        sheet = planner.sheet
        match placing.place_result(planner, self.event):
            case placing.Append():
                return planner.finish(_put(planner, sheet.played, self.event))
            case placing.Replace(index, move):
                old = sheet.rounds[index].closing
                detail = _put(planner, index + _move(planner, move), self.event, old)
                return planner.finish(detail, rework_dealers=move is not None)
            case placing.Drop(index, move):
                # Logged, so that the sender's next entries know which hand this one was.
                ref = 0 if index is None else sheet.rounds[index].entries[-1].ref
                detail = ChangeDetail("drop", entry_ref=ref, after=self.event.written())
                if index is None or move is None:
                    return Plan(sheet, detail)
                number = index + _move(planner, move) + 1
                detail = replace(detail, action="reorder", number=number)
                return planner.finish(detail, rework_dealers=True)
            case placing.Insert(index, setup, next_setup, carried):
                planner.editor.split_round(index, setup, next_setup, carried)
                detail = replace(_put(planner, index, self.event), action="insert_round")
                # The later rounds were logged on a board that lacked this hand, so their dealers
                # were never as played. Any that were set by hand stay.
                return planner.finish(detail, rework_dealers=True)


@dataclass(frozen=True)
class Add(Action):
    """A bonus or transfer in a given round."""

    round_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        if self.event.closes:
            raise RuleError(_("This round already has a result."), "type")
        index = planner.place_of(self.round_ref)
        twins = placing.twins(planner.sheet.rounds[index].entries, self.event)
        clashing = _concerning(planner, *(twin.ref for twin in twins)) or planner.just_logged(twins)
        planner.settle_clash(clashing, _("Save mine as well"), key="twin")
        return planner.finish(_put(planner, index, self.event))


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
        deal = planner.sheet.rounds[index].deal
        seats = deal_at(deal, entry.event).seats
        event = self.event if seats == deal.seats else with_seats(self.event, seats, deal.seats)
        return planner.finish(_put(planner, index, event, entry))

    def _over_its_deletion(self, planner: Planner) -> Plan:
        index = planner.place_of(self.round_ref)
        rival = planner.sheet.rounds[index].closing if self.event.closes else None
        refs = [self.entry_ref, *([rival.ref] if rival else [])]
        planner.settle_clash(_concerning(planner, *refs), _("Save mine over it"))
        return planner.finish(_put(planner, index, self.event, rival))


@dataclass(frozen=True)
class Delete(Action):
    entry_ref: int

    def plan(self, planner: Planner) -> Plan:
        sheet = planner.sheet
        index, entry = _standing(sheet.find(self.entry_ref))
        planner.settle_clash(_concerning(planner, entry.ref), _("Delete it anyway"))
        played, last = sheet.rounds[index], sheet.rounds[-1]
        if not entry.event.closes:
            planner.editor.remove(index, entry.ref)
        elif index == sheet.played - 1 and not last.entries and last.setup == AS_IT_FALLS:
            planner.editor.reopen_last()
        elif self._instead(planner, played) == "draw":
            fei = {key: held for key, held in entry.event.written().items() if key == "fei"}
            planner.editor.add(index, read_event({"type": "draw", **fei}))
        else:
            return DeleteRound(played.ref).plan(planner)
        return planner.finish(
            ChangeDetail("delete", played.ref, index + 1, entry.ref, entry.event.written())
        )

    @staticmethod
    def _instead(planner: Planner, played: Round) -> str:
        *others, result = played.events
        draw = [] if isinstance(result, Draw) else [Choice("draw", _("Make it a draw"))]
        also = _("This also deletes: {entries}", entries=event_list(planner.sheet, others))
        choices = [
            *draw,
            Choice("round", _("Delete the round"), detail=str(also) if others else ""),
        ]
        return planner.ask(Question("instead", _("An earlier round needs a result."), choices))


def _concerning(planner: Planner, *entry_refs: int) -> list[LoggedChange]:
    return [change for change in planner.unseen if change.detail.entry_ref in entry_refs]


def _standing(found: tuple[int, Entry] | None) -> tuple[int, Entry]:
    if found is None:
        raise RuleError(_("That entry has been deleted."))
    return found


def _put(planner: Planner, index: int, event: Event, old: Entry | None = None) -> ChangeDetail:
    """Add the event to the draft, once the game's own questions about it are answered."""
    refuse_lost_substitute(planner, event)
    sheet, played = planner.sheet, planner.editor.rounds[index]
    others = [entry for entry in played.entries if entry is not old]
    # Scored here too, so that no question is asked about an event that the rules refuse.
    score_event(sheet.game, event, played.deal, sheet.players)
    for query in sheet.game.queries(event, [entry.event for entry in others], sheet.players):
        answer = _answer(planner, query)
        event = answer.instead or event
        if answer.remove is not None:
            planner.editor.remove(index, others[answer.remove].ref)
    entry = planner.editor.add(index, event, old.ref if old else None)
    before = old.event.written() if old else None
    return ChangeDetail(
        "edit" if old else "log", played.ref, index + 1, entry.ref, before, event.written()
    )


def _move(planner: Planner, move: placing.Move | None) -> int:
    """Returns how many rounds were moved."""
    if move is None:
        return 0
    editor, (index, setup, next_setup, _carried) = planner.editor, move.to
    for done, place in enumerate(move.rounds):
        entries = editor.rounds[place].entries
        editor.delete_round(place)
        editor.split_round(index + done, AS_IT_FALLS if done else setup, next_setup, entries)
    return len(move.rounds)


def _ask_if_undone(planner: Planner, played: Round, event: Event) -> None:
    """A result that went first could not ask about this event, as a robbed kong's win would."""
    if played.closing is None:
        return
    sheet, earlier = planner.sheet, played.events[:-1]
    for query in sheet.game.queries(played.closing.event, [*earlier, event], sheet.players):
        about_it = any(answer.remove == len(earlier) for answer in query.answers)
        if about_it and _answer(planner, query).remove == len(earlier):
            raise NothingToDoError


def _answer(planner: Planner, query: Query) -> Answer:
    choices = [Choice(answer.code, answer.label) for answer in query.answers]
    code = planner.ask(Question(query.key, query.text, choices))
    return next(answer for answer in query.answers if answer.code == code)
