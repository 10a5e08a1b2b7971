"""Any change that a scorer could make to a session, and any answer to what it asks."""

from mejapop.ledger.entries import Add, Delete, Edit, Log
from mejapop.ledger.reversals import Redo, Restore, Undo
from mejapop.ledger.rounds import DeleteRound, InsertRound, SetDeal, SetSeats
from tests.support import play
from tests.support.sessions import act

PEOPLE = ["Ali", "Mei Ling", "Raj", "陳大文", "Siti", "கௌரி"]


def any_action(rng, evening):
    sheet = evening.sheet
    index = rng.randrange(len(sheet.rounds))
    some, earlier = sheet.rounds[index], sheet.rounds[max(index - 1, 0)]

    def result(deal):
        return play.result(rng, sheet.game, deal, sheet.players)

    def instant(deal):
        return play.instant(rng, sheet.game, deal, sheet.players)

    actions = [
        *[Log(result(sheet.deal))] * 5,
        *(
            [Log(instant(sheet.deal)), Add(some.ref, instant(some.deal))]
            if sheet.game.has_wins
            else []
        ),
        InsertRound(some.ref, result(earlier.deal)),
        SetDeal(some.ref, rng.choice(some.deal.seats), rng.choice("ESW"), rng.random() < 0.3),
        SetSeats(some.ref, tuple(rng.sample(PEOPLE, len(some.deal.seats)))),
    ]
    if some.entries:
        entry = rng.choice(some.entries)
        other = (result if entry.event.closes else instant)(some.deal)
        actions += [Edit(some.ref, entry.ref, other), Delete(entry.ref)]
    actions += [DeleteRound(some.ref)] if some.closing else []
    actions += [Undo()] if evening.undo else []
    actions += [Redo()] * 3 if evening.redo else []
    deletions = [c.version for c in evening.changes() if c.detail.action.startswith("delete")]
    return rng.choice(actions + [Restore(version) for version in deletions[-2:]])


def answered(rng, session, action):
    answers = {}
    while (outcome := act(session, action, **answers)).waiting:
        answers[outcome.asked[-1].key] = rng.choice(outcome.asked[-1].choices).code
    return outcome
