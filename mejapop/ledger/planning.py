"""Working out a change without writing it. Review and save both do this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from mejapop.counting.recounts import stale_counts, with_new_counts
from mejapop.ledger.changes import ChangeDetail, LoggedChange
from mejapop.ledger.snapshots import Snapshot
from mejapop.ledger.wording import sentence
from scoring.corrections import SheetEditor
from scoring.errors import RuleError
from scoring.sheet import Entry, ScoreSheet
from scoring.words import Phrase, _, isolate

A_MOMENT = timedelta(seconds=60)
RECENT_CHANGES = 10


@dataclass(frozen=True)
class Sender:
    """What the phone knew when it made a request."""

    key: str
    seen: int
    # Its own requests that were still unanswered, so that it never clashes with itself.
    mine: frozenset[str] = frozenset()
    answers: Mapping[str, str] = field(default_factory=dict)
    # Only on entries that an older page stored: the version up to which it had dealt with clashes.
    settled: int = 0
    phone: str = ""
    # How many wins, draws and false wins wait behind this entry.
    later: int = 0
    # For a bonus that let its hand's result go first, that result's key.
    result: str = ""
    # Seconds since it was entered. A phone's clock is trusted for that, but not for the time.
    waited: int = 0


class Choice(NamedTuple):
    code: str
    label: Phrase
    totals: Sequence[int] = ()
    detail: str = ""


class Question(NamedTuple):
    key: str
    text: Phrase
    choices: Sequence[Choice]
    lines: Sequence[Phrase | str] = ()


def clash_question(
    choices: Sequence[Choice], lines: Sequence[Phrase], key: str = "clash"
) -> Question:
    return Question(key, _("Meanwhile, this was saved:"), choices, lines)


class Plan(NamedTuple):
    sheet: ScoreSheet
    detail: ChangeDetail
    # Other columns of the session to set.
    columns: Mapping[str, object] = {}
    # Logged under this key in place of the sender's.
    key: str = ""


class UnansweredError(Exception):
    """The last of `Planner.asked` needs an answer."""


class NothingToDoError(Exception):
    """The request asks for what already is, or its sender has dropped it."""


class Planner:
    def __init__(self, snapshot: Snapshot, sender: Sender) -> None:
        self.snapshot = snapshot
        self.sheet = snapshot.sheet
        self.sender = sender
        self.editor = SheetEditor(snapshot.sheet)
        self.asked: list[Question] = []

    @cached_property
    def since(self) -> list[LoggedChange]:
        """Changes that the sender's screen did not show yet."""
        behind = self.sender.seen < self.snapshot.version
        return self.snapshot.changes(version__gt=self.sender.seen) if behind else []

    @cached_property
    def unseen(self) -> list[LoggedChange]:
        """Those of them by which someone else changed the session."""
        theirs = (change for change in self.since if change.key not in self.sender.mine)
        return [change for change in theirs if change.detail.action != "drop"]

    def just_logged(self, entries: Sequence[Entry]) -> list[LoggedChange]:
        """Those of these entries that another phone logged a moment ago.

        They are on the sender's board, but two who reach for their phones at once rarely look.
        """
        if not (entries and self.sender.phone):
            return []
        refs = [entry.ref for entry in entries]
        recent = self.snapshot.changes(
            version__gt=self.sender.seen - RECENT_CHANGES,
            at__gt=timezone.now() - A_MOMENT,
        )
        return [
            change
            for change in recent
            if change.detail.entry_ref in refs and change.detail.action in ("log", "insert_round")
            if change.detail.phone not in ("", self.sender.phone)
            if change.version <= self.sender.seen
        ]

    def ask(self, question: Question) -> str:
        self.asked.append(question)
        answer = self.sender.answers.get(question.key, "")
        if all(choice.code != answer for choice in question.choices):
            raise UnansweredError
        return answer

    def settle_clash(
        self, clashing: Sequence[LoggedChange], keep: Phrase, *more: Choice, key: str = "clash"
    ) -> str:
        """Show what was done first, and let the sender choose.

        An answer names the change that it deals with, so a newer clash is asked about again.
        """
        if not clashing:
            return "keep"
        drop = Choice(f"drop:{clashing[0].version}", _("Drop mine"))
        ways = (*more, Choice("keep", keep))
        choices = [drop, *(way._replace(code=f"{way.code}:{clashing[-1].version}") for way in ways)]
        lines = [sentence(change.detail, self.sheet) for change in clashing]
        answer = self.ask(clash_question(choices, lines, key))
        if answer == drop.code:
            raise NothingToDoError
        return answer.partition(":")[0]

    def was_dropped(self) -> bool:
        """An entry stays dropped even if its clash has passed while the question stood."""
        asked = {question.key for question in self.asked}
        answers = self.sender.answers.items()
        return any(code.startswith("drop") and key not in asked for key, code in answers)

    def place_of(self, round_ref: int) -> int:
        index = self.sheet.place_of(round_ref)
        if index is None:
            raise RuleError(_("That round has been deleted."))
        return index

    def finish(self, detail: ChangeDetail, *, rework_dealers: bool = False) -> Plan:
        """Follow the deal forward, asking first if that would change who dealt."""
        sheet = self.editor.finish()
        if not rework_dealers and (numbers := self.editor.redealt(sheet)):
            same_dealers = self.editor.finish(keep_dealers=True)
            redealt, as_played = sheet.rounds[numbers[0] - 1], same_dealers.rounds[numbers[0] - 1]
            text = _(
                "This makes {new} the dealer of round {number}, which {old} dealt.",
                # Nothing is saved yet, so the round still has its old number.
                number=self.place_of(redealt.ref) + 1,
                new=isolate(sheet.players[redealt.deal.dealer]),
                old=isolate(sheet.players[as_played.deal.dealer]),
            )
            choices = [
                Choice("keep", _("Keep later dealers as played"), same_dealers.totals),
                Choice("rework", _("Work them out again"), sheet.totals),
            ]
            if self.ask(Question("dealers", text, choices)) == "keep":
                sheet = same_dealers
        return self._with_counts_that_fit(Plan(sheet, detail))

    def _with_counts_that_fit(self, plan: Plan) -> Plan:
        """A counted hand never changes by itself, nor stays wrong without a word."""
        stale = stale_counts(self.sheet, plan.sheet, self.editor.start)
        if not stale:
            return plan
        choices = [Choice("keep", _("Keep the saved value"), plan.sheet.totals)]
        recounted = with_new_counts(plan.sheet, stale)
        if any(each.again for each in stale):
            choices.insert(0, Choice("again", _("Count again"), recounted.totals))
        text = _("A counted hand no longer fits its winner's seat or the wind.")
        if self.ask(Question("recount", text, choices, [each.words for each in stale])) == "keep":
            return plan
        own = next((each.again for each in stale if each.entry_ref == plan.detail.entry_ref), None)
        if own and plan.detail.after:
            plan = plan._replace(detail=replace(plan.detail, after=own.written()))
        return plan._replace(sheet=recounted)


class Action(ABC):
    """Something that a scorer asks for."""

    @abstractmethod
    def plan(self, planner: Planner) -> Plan: ...
