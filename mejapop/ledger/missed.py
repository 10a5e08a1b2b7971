"""How far play has gone on without a phone that was out of touch."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from django.utils import timezone

from mejapop.ledger.changes import ChangeDetail, LoggedChange, holds_a_result
from mejapop.ledger.planning import A_MOMENT, Planner
from mejapop.ledger.wording import sentence
from scoring.sheet import Round, ScoreSheet
from scoring.words import Phrase

_SETTING_UP = ("seats", "deal")


class Missed:
    """The sender's hands and other phones' are two lists to merge, each in the order played.

    Where the sender's earlier entries went is read from the change log, so the phone keeps no
    account of it. Rounds are named by their index in the sheet as it is now.
    """

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.sheet = planner.sheet
        self.own = [change for change in planner.since if change.key in planner.sender.mine]
        self.own_results = [change for change in self.own if holds_a_result(change.detail)]

    @cached_property
    def seen(self) -> ScoreSheet:
        """What the sender's board showed."""
        return self.planner.snapshot.sheet_at(self.planner.sender.seen)

    @cached_property
    def places(self) -> dict[int, int]:
        """Each round's index, by its ref."""
        return {played.ref: index for index, played in enumerate(self.sheet.rounds)}

    def round_of(self, detail: ChangeDetail) -> int | None:
        """The round that a result was saved as, or was dropped for being."""
        found = self.sheet.find(detail.entry_ref)
        return found[0] if found else None

    @cached_property
    def own_rounds(self) -> list[int]:
        found = (self.round_of(change.detail) for change in self.own_results)
        return [index for index in found if index is not None]

    @cached_property
    def known_rounds(self) -> set[int]:
        """Finished rounds that the sender has seen, or has accounted for."""
        seen = (self.places.get(played.ref) for played in self.seen.rounds[:-1])
        known = {index for index in seen if index is not None and index < self.sheet.played}
        return known | set(self.own_rounds)

    @cached_property
    def start(self) -> int:
        """The earliest round that the sender's next hand can be."""
        return max(self.known_rounds, default=-1) + 1

    @cached_property
    def their_rounds(self) -> list[int]:
        """The other finished rounds. The sender's next hand may be any of them."""
        return [index for index in range(self.sheet.played) if index not in self.known_rounds]

    @cached_property
    def disturbances(self) -> list[LoggedChange]:
        """Other changes to the course of play, unless an earlier answer has left them behind."""
        answered = max((change.version for change in self.own_results), default=0)

        def disturbs(detail: ChangeDetail, version: int) -> bool:
            if detail.action in ("log", "insert_round") and holds_a_result(detail):
                return False
            moved_on = detail.moved or detail.action == "finish"
            return self._sets_up_ahead(detail) or (version > answered and moved_on)

        return [change for change in self.planner.unseen if disturbs(change.detail, change.version)]

    def _sets_up_ahead(self, detail: ChangeDetail) -> bool:
        return detail.action in _SETTING_UP and self.places.get(detail.round_ref, -1) >= self.start

    def what_others_set(self, index: int) -> set[str]:
        """Which of "seats" and "deal" others have changed for a round."""
        ref = self.sheet.rounds[index].ref
        details = (change.detail for change in self.planner.unseen)
        return {n.action for n in details if n.round_ref == ref and n.action in _SETTING_UP}

    @cached_property
    def in_play(self) -> list[LoggedChange]:
        """What others have logged in the open round."""
        refs = {entry.ref for entry in self.sheet.rounds[-1].entries}
        logged = (change for change in self.planner.unseen if change.detail.action == "log")
        return [change for change in logged if change.detail.entry_ref in refs]

    def clashes(self, hands: int) -> tuple[list[int], list[LoggedChange]]:
        """The rounds and changes to ask about, when the sender has so many results left to save."""
        if not self.planner.unseen:
            return [], []
        # Another phone's bonus belongs with a lone result, unless it was logged well after that.
        several = hands + len(self.own_results) > 1
        leads = map(self._seconds_before_entry, self.in_play)
        after = any(lead < -A_MOMENT.total_seconds() for lead in leads)
        return self.their_rounds, self.disturbances + (
            self.in_play if hands and (several or after) else []
        )

    def versions(self, changes: Sequence[LoggedChange] = ()) -> tuple[int, int]:
        """The first and last that an answer deals with. A mere bonus does not make it lapse."""
        changes = changes or self.planner.unseen
        telling = [c for c in changes if c.detail.moved or c.detail.action != "log"] or changes
        return telling[0].version, telling[-1].version

    def ended_before_entry(self, index: int, by: timedelta = timedelta()) -> bool:
        """Whether another phone saved this round's result before the sender's entry was made."""
        ref = self.sheet.rounds[index].entries[-1].ref
        saved = (change for change in self.planner.unseen if change.detail.entry_ref == ref)
        return any(self._seconds_before_entry(change) > by.total_seconds() for change in saved)

    def _seconds_before_entry(self, change: LoggedChange) -> float:
        """By how many seconds it was saved before the sender's entry was made."""
        return (timezone.now() - change.at).total_seconds() - self.planner.sender.waited

    def as_seen(self, index: int) -> Round | None:
        ref = self.sheet.rounds[index].ref
        return next((played for played in reversed(self.seen.rounds) if played.ref == ref), None)

    def lines(self, results: list[int], changes: list[LoggedChange]) -> list[Phrase]:
        """In the order of play, and with the numbers that the rounds have now."""
        details = []
        for change in changes:
            index = self.places.get(change.detail.round_ref)
            detail = change.detail if index is None else replace(change.detail, number=index + 1)
            details.append((len(self.places) if index is None else index, detail))
        for index in results:
            result = self.sheet.rounds[index].events[-1]
            details.append((index, ChangeDetail("log", number=index + 1, after=result.written())))
        details.sort(key=lambda placed: placed[0])
        return [sentence(detail, self.sheet) for _index, detail in details]
