"""Inserting and deleting rounds, and setting their deal and seats by hand."""

from dataclasses import dataclass

from mejapop.ledger.notes import Note, closed_a_round
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.names import fold
from scoring.corrections import Draft
from scoring.deal import Setup, Wind, successors
from scoring.errors import RuleError
from scoring.events import Event
from scoring.sheet import entries_of
from scoring.validation import validate
from scoring.words import _


@dataclass(frozen=True)
class InsertRound(Action):
    """A forgotten round, before the given one."""

    round_ref: int
    event: Event

    def plan(self, planner: Planner) -> Plan:
        if not self.event.closes:
            raise RuleError(_("An earlier round needs a result."), "type")
        twins = [
            change
            for change in planner.unseen
            if change.note.action == "insert_round"
            or (closed_a_round(change) and change.note.round_ref == self.round_ref)
        ]
        planner.settle_clash(twins, _("Save mine as well"))
        index = planner.place_of(self.round_ref)
        planner.draft.insert_round(index)
        entry = planner.draft.add(index, self.event)
        ref = planner.draft.rounds[index].ref
        return planner.finish(
            Note("insert_round", ref, index + 1, entry.ref, None, self.event.written())
        )


@dataclass(frozen=True)
class DeleteRound(Action):
    round_ref: int

    def plan(self, planner: Planner) -> Plan:
        index = _place_unless_changed(planner, self.round_ref)
        closing = planner.sheet.rounds[index].closing
        if closing is None:
            raise RuleError(_("This round is still being played."))
        planner.draft.delete_round(index)
        written = closing.event.written()
        return planner.finish(Note("delete_round", self.round_ref, index + 1, closing.ref, written))


@dataclass(frozen=True)
class SetDeal(Action):
    round_ref: int
    dealer: int
    wind: Wind
    new_game: bool = False

    def plan(self, planner: Planner) -> Plan:
        index = _place_unless_changed(planner, self.round_ref)
        played = planner.sheet.rounds[index]
        asked = (self.dealer, self.wind, self.new_game)
        if asked == (played.deal.dealer, played.deal.wind, played.setup.new_game):
            raise NothingToDoError
        pins = played.setup.written() | {"dealer": self.dealer, "new_game": self.new_game}
        if self.new_game:
            pins |= {"wind": None, "first_dealer": None}
        # A wind that was left alone goes on following the rules, or the new game.
        if self.wind != played.deal.wind:
            pins["wind"] = self.wind
        setup = validate(Setup, pins)
        planner.draft.set_deal(index, setup)
        now = {"dealer": self.dealer, "wind": setup.wind or ("E" if self.new_game else self.wind)}
        return planner.finish(Note("deal", played.ref, index + 1, after=now))


@dataclass(frozen=True)
class Seat(Action):
    """Who sits in each chair from this round on. A new name joins the session."""

    round_ref: int
    names: tuple[str, ...]
    new_game: bool = False

    def plan(self, planner: Planner) -> Plan:
        index = _place_unless_changed(planner, self.round_ref)
        played, players = planner.sheet.rounds[index], list(planner.sheet.players)
        known = {fold(name) for name in players}
        players += [name for name in self.names if fold(name) not in known]
        places = {fold(name): place for place, name in enumerate(players)}
        seats = tuple(places[fold(name)] for name in self.names)
        if (seats, self.new_game) == (played.deal.seats, played.setup.new_game):
            raise NothingToDoError
        self._confirm_newcomers(planner, players[len(planner.sheet.players) :])
        planner.draft = Draft(planner.sheet.with_players(players))
        self._hand_over(planner, index, seats)
        setup = planner.draft.rounds[index].setup
        planner.draft.set_up(
            index, setup.model_copy(update={"seats": seats, "new_game": self.new_game})
        )
        return planner.finish(Note("seats", played.ref, index + 1, after={"seats": list(seats)}))

    @staticmethod
    def _confirm_newcomers(planner: Planner, names: list[str]) -> None:
        """A rename is not logged, and makes the old name on an open page look like a new one."""
        if names and planner.evening.version - planner.sender.seen > len(planner.since):
            text = _("A name may have changed since you opened this page. Are these new players?")
            planner.ask(Question("new", text, [Choice("yes", _("Yes, add them"))], names))

    @staticmethod
    def _hand_over(planner: Planner, index: int, seats: tuple[int, ...]) -> None:
        """Wins stay with their owners, unless the owner turns out not to have sat there."""
        draft, before = planner.draft, planner.sheet.rounds[index].deal.seats
        heirs = successors(before, seats)
        entries = entries_of(draft.rounds[place] for place in draft.seating_span(index))
        owners = {player for entry in entries for _key, player in entry.event.players()}
        names = draft.sheet.players
        lines = [
            _("What is logged for {old} goes to {new}.", old=names[old], new=names[new])
            for old, new in heirs.items()
            if old in owners
        ]
        if lines:
            text = _("Someone who is leaving has entries from round {number} on.", number=index + 1)
            planner.ask(Question("hand_over", text, [Choice("yes", _("Hand them over"))], lines))
        draft.hand_over(index, heirs)


def _place_unless_changed(planner: Planner, round_ref: int) -> int:
    clashing = [change for change in planner.unseen if change.note.round_ref == round_ref]
    planner.settle_clash(clashing, _("Go ahead anyway"), key="round_clash")
    return planner.place_of(round_ref)
