"""Changes to a session that leave its rounds alone."""

from dataclasses import dataclass

from django.utils import timezone

from mejapop.ledger.changes import ChangeDetail
from mejapop.ledger.planning import Action, NothingToDoError, Plan, Planner
from mejapop.text.money import Stake
from scoring.words import _


class Finish(Action):
    def plan(self, planner: Planner) -> Plan:
        if planner.snapshot.ended:
            raise NothingToDoError
        return Plan(planner.sheet, ChangeDetail("finish"), {"ended": timezone.now()})


class Reopen(Action):
    def plan(self, planner: Planner) -> Plan:
        if not planner.snapshot.ended:
            raise NothingToDoError
        return Plan(planner.sheet, ChangeDetail("reopen"), {"ended": None})


@dataclass(frozen=True)
class SetBase(Action):
    stake: Stake

    def plan(self, planner: Planner) -> Plan:
        if self.stake == planner.snapshot.stake:
            raise NothingToDoError
        clashing = [change for change in planner.unseen if change.detail.action == "base"]
        planner.settle_clash(clashing, _("Save mine over it"))
        before, after = planner.snapshot.stake.written(), self.stake.written()
        return Plan(planner.sheet, ChangeDetail("base", before=before, after=after), after)
