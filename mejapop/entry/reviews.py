"""What a change would do to each player, and why."""

from typing import NamedTuple

from mejapop.ledger.planning import Choice, Plan
from mejapop.ledger.saving import SaveResult
from mejapop.ledger.wording import sentence
from mejapop.text.labels import short_labels
from scoring.deal import WIND_NAMES
from scoring.referee import score_round
from scoring.sheet import ScoreSheet
from scoring.words import Phrase, _, isolate


class Effect(NamedTuple):
    player: int
    name: str
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before


def effects(outcome: SaveResult) -> list[Effect]:
    """For those at the table in their chairs' order, then anyone else whose total moves."""
    if outcome.plan is None or outcome.plan.note.action == "drop":
        return []
    new = outcome.plan.sheet
    old = outcome.snapshot.sheet.with_players(new.players)
    moved = [player for player, total in enumerate(new.totals) if total != old.totals[player]]
    players = dict.fromkeys([*new.deal.seats, *moved])
    labels = short_labels(new.players)
    return [Effect(p, labels[p], old.totals[p], new.totals[p]) for p in players]


def totals_of(outcome: SaveResult, choice: Choice) -> list[tuple[str, int]]:
    """What an answer would leave each player on, if it says."""
    if not choice.totals:
        return []
    sheet = outcome.snapshot.sheet
    labels = short_labels(sheet.players)
    return [(labels[player], choice.totals[player]) for player in sheet.seated()]


def reasons(outcome: SaveResult) -> list[Phrase]:
    if outcome.plan is None or outcome.plan.note.action == "drop":
        return [] if outcome.waiting else [_("Saving changes nothing.")]
    plan, old = outcome.plan, outcome.snapshot.sheet
    scored = plan.note.action in ("log", "edit", "insert_round")
    why = _why_it_pays(plan) if scored else [_("{change}.", change=sentence(plan.note, plan.sheet))]
    if plan.note.action == "seats":
        why += _comings_and_goings(old, plan)
    if plan.note.action == "log" and plan.note.number <= old.played:
        why.append(_("This goes into round {number}.", number=plan.note.number))
    return why + _next_deal(old, plan.sheet)


def _why_it_pays(plan: Plan) -> list[Phrase]:
    sheet = plan.sheet
    played = sheet.rounds[plan.note.number - 1]
    payments = score_round(sheet.game, played.events, played.deal, sheet.players)
    why: list[Phrase] = []
    for entry, payment in zip(played.entries, payments, strict=True):
        cancelled = sheet.game.voids(entry.event, played.entries[-1].event)
        if entry.ref == plan.note.entry_ref or (cancelled and not why):
            why += payment.why
    return why


def _comings_and_goings(old: ScoreSheet, plan: Plan) -> list[Phrase]:
    names, index = [*map(isolate, plan.sheet.players)], plan.note.number - 1
    left = set(old.rounds[index].deal.seats) - set(plan.sheet.rounds[index].deal.seats)
    came = set(plan.sheet.seated()) - set(old.seated())
    joined = [
        _("{name} joins, on 0 points.", name=names[player])
        for player in sorted(came)
        if not plan.sheet.totals[player]
    ]
    return joined + [_("{name} sits out.", name=names[player]) for player in sorted(left)]


def _next_deal(old: ScoreSheet, new: ScoreSheet) -> list[Phrase]:
    if not new.game.has_dealer or (old.played, old.deal) == (new.played, new.deal):
        return []
    name = isolate(new.players[new.dealer])
    said = [
        _("{name} stays dealer.", name=name)
        if new.dealer == old.dealer
        else _("Next dealer: {name}.", name=name)
    ]
    if new.wind != old.wind:
        said.append(_("The wind turns to {wind}.", wind=WIND_NAMES[new.wind]))
    return said
