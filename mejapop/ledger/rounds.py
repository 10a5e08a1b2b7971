"""Inserting and deleting rounds, and setting their deal and seats by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mejapop.ledger.changes import ChangeDetail, holds_a_result
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.ledger.wording import event_list
from mejapop.text.names import fold
from scoring.corrections import SheetEditor
from scoring.deal import Setup, Wind, successors
from scoring.errors import RuleError
from scoring.events import Event
from scoring.sheet import Entry, Round, entries_of
from scoring.validation import validate
from scoring.words import _, isolate


@dataclass(frozen=True)
class InsertRound(Action):
    """A forgotten round, before the given one."""

    round_ref: int
    event: Event
    # Where the seats changed at that round: whether the new players had already sat down.
    seated_as_next: bool = False

    def plan(self, planner: Planner) -> Plan:
        if not self.event.closes:
            raise RuleError(_("An earlier round needs a result."), "type")
        twins = [
            change
            for change in planner.unseen
            if change.detail.action == "insert_round"
            or (holds_a_result(change.detail) and change.detail.round_ref == self.round_ref)
        ]
        planner.settle_clash(twins, _("Save mine as well"))
        index = planner.place_of(self.round_ref)
        planner.editor.insert_round(index, seated_as_next=self.seated_as_next)
        entry = planner.editor.add(index, self.event)
        ref = planner.editor.rounds[index].ref
        return planner.finish(
            ChangeDetail("insert_round", ref, index + 1, entry.ref, None, self.event.written())
        )


@dataclass(frozen=True)
class DeleteRound(Action):
    round_ref: int

    def plan(self, planner: Planner) -> Plan:
        index = _place_unless_changed(planner, self.round_ref)
        played = planner.sheet.rounds[index]
        if played.closing is None:
            raise RuleError(_("This round is still being played."))
        planner.editor.delete_round(index)
        *others, result = (event.written() for event in played.events)
        return planner.finish(
            ChangeDetail(
                "delete_round", played.ref, index + 1, played.closing.ref, result, others=others
            )
        )


@dataclass(frozen=True)
class SetDeal(Action):
    round_ref: int
    dealer: int
    wind: Wind
    new_game: bool = False

    def plan(self, planner: Planner) -> Plan:
        index = _place_to_set_up(planner, self.round_ref)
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
        planner.editor.set_deal(index, setup)
        now = {"dealer": self.dealer, "wind": setup.wind or ("E" if self.new_game else self.wind)}
        return planner.finish(ChangeDetail("deal", played.ref, index + 1, after=now))


@dataclass(frozen=True)
class SetSeats(Action):
    """Who sits in each chair from this round on. A new name joins the session."""

    round_ref: int
    names: tuple[str, ...]
    new_game: bool = False

    def plan(self, planner: Planner) -> Plan:
        index = _place_to_set_up(planner, self.round_ref)
        played, players = planner.sheet.rounds[index], list(planner.sheet.players)
        known = {fold(name) for name in players}
        players += [name for name in self.names if fold(name) not in known]
        places = {fold(name): place for place, name in enumerate(players)}
        seats = tuple(places[fold(name)] for name in self.names)
        if (seats, self.new_game) == (played.deal.seats, played.setup.new_game):
            raise NothingToDoError
        self._confirm_newcomers(planner, players[len(planner.sheet.players) :])
        planner.editor = SheetEditor(planner.sheet.with_players(players))
        _replace_players(planner, index, seats)
        setup = planner.editor.rounds[index].setup
        planner.editor.set_up(
            index, setup.model_copy(update={"seats": seats, "new_game": self.new_game})
        )
        return planner.finish(
            ChangeDetail("seats", played.ref, index + 1, after={"seats": list(seats)})
        )

    @staticmethod
    def _confirm_newcomers(planner: Planner, names: list[str]) -> None:
        """A rename is not logged, and makes the old name on an open page look like a new one."""
        if names and planner.snapshot.version - planner.sender.seen > len(planner.since):
            text = _("A name may have changed since you opened this page. Are these new players?")
            planner.ask(Question("new", text, [Choice("yes", _("Yes, add them"))], names))


def _replace_players(planner: Planner, index: int, seats: tuple[int, ...]) -> None:
    """Settle whose entries are whose, when someone leaves the table."""
    editor, played = planner.editor, planner.sheet.rounds[index]
    heirs = successors(played.deal.seats, seats)
    if played.closing:
        _confirm_hand_over(planner, index, heirs)
    elif _keeps_own(planner, played, heirs):
        editor.keep_as_paid(index, seats)
        editor.hand_over_deal(index, heirs)
        return
    editor.hand_over(index, heirs)


def _keeps_own(planner: Planner, played: Round, heirs: Mapping[int, int]) -> bool:
    """In the middle of a round, a newcomer may be taking over or may have sat there all along."""
    involved = _named(played.entries) | {
        player for e in played.entries for t in e.transfers for player in (t.payer, t.payee)
    }
    if not heirs.keys() & involved:
        return False
    choices = [
        Choice("no", _("Each keeps what they won or paid")),
        Choice("yes", _("Hand them over"), detail=" ".join(_handed(planner, heirs, involved))),
    ]
    text = _("Someone who is leaving has won or paid in this round.")
    lines = [event_list(planner.sheet, [event]) for event in played.events]
    return planner.ask(Question("hand_over", text, choices, lines)) == "no"


def _confirm_hand_over(planner: Planner, index: int, heirs: Mapping[int, int]) -> None:
    """Wins stay with their owners, unless the owner turns out not to have sat there."""
    editor = planner.editor
    owners = _named(entries_of(editor.rounds[place] for place in editor.seating_span(index)))
    if lines := _handed(planner, heirs, owners):
        text = _("Someone who is leaving has entries from round {number} on.", number=index + 1)
        planner.ask(Question("hand_over", text, [Choice("yes", _("Hand them over"))], lines))


def _named(entries: Iterable[Entry]) -> set[int]:
    return {player for entry in entries for key, player in entry.event.players() if key != "seats"}


def _handed(planner: Planner, heirs: Mapping[int, int], owners: set[int]) -> list[str]:
    names = [isolate(name) for name in planner.editor.sheet.players]
    return [
        str(_("What is logged for {old} goes to {new}.", old=names[old], new=names[new]))
        for old, new in heirs.items()
        if old in owners
    ]


def _place_to_set_up(planner: Planner, round_ref: int) -> int:
    """Seats or a deal meant for the next hand must not reach back over hands that arrived since."""
    details = (change.detail for change in planner.unseen if change.detail.round_ref == round_ref)
    closed = any(detail.action == "log" and holds_a_result(detail) for detail in details)
    label = _("Start it from round {number}", number=planner.sheet.played + 1)
    return _place_unless_changed(planner, round_ref, *([Choice("next", label)] if closed else []))


def _place_unless_changed(planner: Planner, round_ref: int, *more: Choice) -> int:
    clashing = [change for change in planner.unseen if change.detail.round_ref == round_ref]
    answer = planner.settle_clash(clashing, _("Go ahead anyway"), *more, key="round_clash")
    return planner.sheet.played if answer == "next" else planner.place_of(round_ref)
