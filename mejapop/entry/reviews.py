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


def effects(result: SaveResult) -> list[Effect]:
    """For those at the table in their chairs' order, then anyone else whose total moves."""
    if result.plan is None or result.plan.detail.action == "drop":
        return []
    new = result.plan.sheet
    old = result.snapshot.sheet.with_players(new.players)
    moved = [player for player, total in enumerate(new.totals) if total != old.totals[player]]
    players = dict.fromkeys([*new.deal.seats, *moved])
    labels = short_labels(new.players)
    return [Effect(p, labels[p], old.totals[p], new.totals[p]) for p in players]


def totals_of(result: SaveResult, choice: Choice) -> list[tuple[str, int]]:
    """What an answer would leave each player on, if it says."""
    if not choice.totals:
        return []
    sheet = result.snapshot.sheet
    labels = short_labels(sheet.players)
    return [(labels[player], choice.totals[player]) for player in sheet.seated()]


def reasons(result: SaveResult) -> list[Phrase]:
    if result.plan is None or result.plan.detail.action == "drop":
        return [] if result.waiting else [_("Saving changes nothing.")]
    plan, old = result.plan, result.snapshot.sheet
    if plan.detail.action in ("log", "edit", "insert_round"):
        why = _why_it_pays(plan)
    else:
        why = [_("{change}.", change=sentence(plan.detail, plan.sheet))]
    if plan.detail.action == "seats":
        why += _comings_and_goings(old, plan)
    if plan.detail.action == "log" and plan.detail.number <= old.played:
        why.append(_("This goes into round {number}.", number=plan.detail.number))
    return why + _next_deal(old, plan.sheet)


def _why_it_pays(plan: Plan) -> list[Phrase]:
    sheet = plan.sheet
    played = sheet.rounds[plan.detail.number - 1]
    payments = score_round(sheet.game, played.events, played.deal, sheet.players)
    why: list[Phrase] = []
    for entry, payment in zip(played.entries, payments, strict=True):
        cancelled = sheet.game.voids(entry.event, played.entries[-1].event)
        if entry.ref == plan.detail.entry_ref or (cancelled and not why):
            why += payment.why
    return why


def _comings_and_goings(old: ScoreSheet, plan: Plan) -> list[Phrase]:
    names, index = [*map(isolate, plan.sheet.players)], plan.detail.number - 1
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
