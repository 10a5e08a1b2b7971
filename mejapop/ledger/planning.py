"""Working out a change without writing it. Review and save both do this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from mejapop.ledger.evenings import Evening
from mejapop.ledger.notes import Logged, Note
from mejapop.ledger.wording import sentence
from scoring.corrections import Draft
from scoring.errors import RuleError
from scoring.sheet import Sheet
from scoring.words import Phrase, _


@dataclass(frozen=True)
class Sender:
    """What the phone knew when it made a request."""

    key: str
    seen: int
    # Its own requests that were still unanswered, so that it never clashes with itself.
    mine: frozenset[str] = frozenset()
    answers: Mapping[str, str] = field(default_factory=dict)


class Choice(NamedTuple):
    code: str
    label: Phrase
    totals: Sequence[int] = ()


class Question(NamedTuple):
    key: str
    text: Phrase
    choices: Sequence[Choice]
    lines: Sequence[Phrase | str] = ()


class Plan(NamedTuple):
    sheet: Sheet
    note: Note
    # Other columns of the session to set.
    columns: Mapping[str, object] = {}
    # Logged under this key in place of the sender's.
    key: str = ""


class UnansweredError(Exception):
    """The last of `Planner.asked` needs an answer."""


class NothingToDoError(Exception):
    """The request asks for what already is, or its sender has dropped it."""


class Planner:
    def __init__(self, evening: Evening, sender: Sender) -> None:
        self.evening = evening
        self.sheet = evening.sheet
        self.sender = sender
        self.draft = Draft(evening.sheet)
        self.asked: list[Question] = []

    @cached_property
    def since(self) -> list[Logged]:
        """Changes that the sender's screen did not show yet."""
        behind = self.sender.seen < self.evening.version
        return self.evening.changes(version__gt=self.sender.seen) if behind else []

    @cached_property
    def unseen(self) -> list[Logged]:
        """Those of them that someone else made."""
        return [change for change in self.since if change.key not in self.sender.mine]

    def ask(self, question: Question) -> str:
        self.asked.append(question)
        answer = self.sender.answers.get(question.key, "")
        if all(choice.code != answer for choice in question.choices):
            raise UnansweredError
        return answer

    def settle_clash(
        self, clashing: Sequence[Logged], keep: Phrase, *more: Choice, key: str = "clash"
    ) -> str:
        """Show what was done first, and let the sender choose.

        An answer names the change that it deals with, so a newer clash is asked about again.
        """
        if not clashing:
            return "keep"
        first, last = clashing[0].version, clashing[-1].version
        choices = [
            Choice(f"drop:{first}", _("Drop mine")),
            *(Choice(f"{choice.code}:{first}", choice.label) for choice in more),
            Choice(f"keep:{last}", keep),
        ]
        lines = [sentence(change.note, self.sheet) for change in clashing]
        answer = self.ask(Question(key, _("Meanwhile, this was saved:"), choices, lines))
        if answer.startswith("drop"):
            raise NothingToDoError
        return answer.partition(":")[0]

    def place_of(self, round_ref: int) -> int:
        index = self.sheet.place_of(round_ref)
        if index is None:
            raise RuleError(_("That round has been deleted."))
        return index

    def finish(self, note: Note) -> Plan:
        """Follow the deal forward, asking first if that would change who dealt."""
        sheet = self.draft.finish()
        if numbers := self.draft.redealt(sheet):
            kept = self.draft.finish(keep_dealers=True)
            text = _("This gives round {number} another dealer than it had.", number=numbers[0])
            choices = [
                Choice("keep", _("Keep later dealers as played"), kept.totals),
                Choice("rework", _("Work them out again"), sheet.totals),
            ]
            if self.ask(Question("dealers", text, choices)) == "keep":
                sheet = kept
        return Plan(sheet, note)


class Action(ABC):
    """Something that a scorer asks for."""

    @abstractmethod
    def plan(self, planner: Planner) -> Plan: ...
