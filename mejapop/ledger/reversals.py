"""Going back: undo, redo, restoring what was deleted, and taking back an unsent entry."""

from dataclasses import dataclass, replace

from mejapop.ledger.changes import ChangeDetail, LoggedChange
from mejapop.ledger.entries import Delete
from mejapop.ledger.planning import Action, Choice, NothingToDoError, Plan, Planner, Question
from mejapop.ledger.rounds import DeleteRound
from mejapop.ledger.session_actions import Finish, Reopen
from mejapop.ledger.wording import sentence
from scoring.describe import describe
from scoring.errors import RuleError
from scoring.sheet import ScoreSheet
from scoring.words import _


class Undo(Action):
    def plan(self, planner: Planner) -> Plan:
        meant = _meant_to_undo(planner) if planner.unseen else None
        ways = []
        if meant:
            words = str(sentence(meant.detail, planner.sheet))
            ways.append(Choice("meant", _("Undo only what I meant"), detail=words))
        answer = planner.settle_clash(planner.unseen, _("Undo the latest change anyway"), *ways)
        if meant and answer == "meant":
            return _take_out(planner, meant)
        if not planner.snapshot.undo:
            raise RuleError(_("There is nothing to undo."))
        return _return_to(planner, "undo", planner.snapshot.undo[-1])


def _meant_to_undo(planner: Planner) -> LoggedChange | None:
    """The entry that was last on the sender's board, if others have only played on after it."""
    snapshot, theirs = planner.snapshot, {change.version for change in planner.unseen}
    known = [version for version in snapshot.undo if version not in theirs]
    if not known or known[-1] == snapshot.undo[-1]:
        return None
    meant = snapshot.changes(version=known[-1])[0]
    ref, details = meant.detail.entry_ref, (change.detail for change in planner.unseen)
    if any(detail.action in ("undo", "rewind") or detail.entry_ref == ref for detail in details):
        return None
    return meant if meant.detail.action == "log" and planner.sheet.find(ref) else None


def _take_out(planner: Planner, logged: LoggedChange) -> Plan:
    """Remove an entry that later changes have left out of Undo's reach."""
    found = planner.sheet.find(logged.detail.entry_ref)
    if found is None:
        raise NothingToDoError
    index, entry = found
    played = planner.sheet.rounds[index]
    if played.entries[0] == played.closing and planner.sheet.rounds[index + 1].entries:
        return DeleteRound(played.ref).plan(planner)
    return Delete(entry.ref).plan(planner)


class Redo(Action):
    def plan(self, planner: Planner) -> Plan:
        if not planner.snapshot.redo:
            raise RuleError(_("There is nothing to redo."))
        planner.settle_clash(planner.unseen, _("Go ahead anyway"))
        return _return_to(planner, "redo", planner.snapshot.redo[-1])


_OPPOSITES = {"undo": Redo(), "redo": Undo(), "finish": Reopen(), "reopen": Finish()}


def _return_to(planner: Planner, action: str, version: int) -> Plan:
    detail = planner.snapshot.change_detail(version)
    sheet = planner.snapshot.sheet_at(version - 1 if action == "undo" else version)
    as_set = detail.before if action == "undo" else detail.after
    base = as_set if detail.action == "base" else None
    return Plan(sheet, replace(detail, action=action, of=detail.action), base or {})


def restorable(detail: ChangeDetail, sheet: ScoreSheet) -> bool:
    if detail.action == "delete_round":
        return sheet.place_of(detail.round_ref) is None
    deleted = detail.action == "delete" and sheet.find(detail.entry_ref) is None
    return deleted and sheet.place_of(detail.round_ref) is not None


@dataclass(frozen=True)
class Restore(Action):
    """Bring back what the change of this version deleted."""

    version: int

    def plan(self, planner: Planner) -> Plan:
        changes = planner.snapshot.changes(version=self.version)
        if not changes or not restorable(changes[0].detail, planner.sheet):
            raise RuleError(_("There is nothing to restore."))
        detail, before = changes[0].detail, planner.snapshot.sheet_at(self.version - 1)
        restore = self._round if detail.action == "delete_round" else self._entry
        number = restore(planner, detail, before) + 1
        return planner.finish(
            ChangeDetail(
                "restore",
                detail.round_ref,
                number,
                detail.entry_ref,
                None,
                detail.before,
                detail.others,
            )
        )

    def _entry(self, planner: Planner, detail: ChangeDetail, before: ScoreSheet) -> int:
        index = planner.place_of(detail.round_ref)
        entry = next(
            e for e in before.rounds[detail.number - 1].entries if e.ref == detail.entry_ref
        )
        standing = planner.sheet.rounds[index].closing
        if entry.event.closes and standing:
            text = _("Round {number} has another result now.", number=index + 1)
            line = describe(planner.sheet.game, standing.event, planner.sheet.players)
            planner.ask(Question("replace", text, [Choice("yes", _("Replace it"))], [line]))
        planner.editor.add(index, entry.event, entry.ref)
        return index

    def _round(self, planner: Planner, detail: ChangeDetail, before: ScoreSheet) -> int:
        gone, heir = before.rounds[detail.number - 1 : detail.number + 1]
        places = {played.ref: index for index, played in enumerate(planner.sheet.rounds)}
        later = (places[r.ref] for r in before.rounds[detail.number :] if r.ref in places)
        index = next(later, planner.sheet.played)
        inherited = planner.snapshot.sheet_at(self.version).rounds[detail.number - 1]
        if planner.sheet.rounds[index][:2] == inherited[:2]:
            planner.editor.set_up(index, heir.setup)
        planner.editor.restore_round(index, gone)
        return index


@dataclass(frozen=True)
class Withdraw(Action):
    """Take back a request whose answer never came, whether or not it arrived."""

    key: str

    def plan(self, planner: Planner) -> Plan:
        arrived = planner.snapshot.changes(key=self.key)
        if not arrived:
            # Stored under that request's key, so that it does nothing if it arrives late.
            return Plan(planner.sheet, ChangeDetail("withdraw"), key=self.key)
        change = arrived[0]
        if planner.snapshot.undo[-1:] == (change.version,):
            return _return_to(planner, "undo", change.version)
        if change.detail.action in ("drop", "withdraw"):
            raise NothingToDoError
        if change.detail.action == "insert_round":
            return DeleteRound(change.detail.round_ref).plan(planner)
        if change.detail.action == "log":
            return _take_out(planner, change)
        if change.detail.action in _OPPOSITES and change.version == planner.snapshot.version:
            # The sender has seen nothing since, but the only change that matters is its own.
            caught_up = Planner(planner.snapshot, replace(planner.sender, seen=change.version))
            return _OPPOSITES[change.detail.action].plan(caught_up)
        raise RuleError(_("This had already been saved. Correct it under All rounds."))
