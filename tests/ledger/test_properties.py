"""Any run of entries, corrections and undos, in every game."""

import random

import pytest

from mejapop.ledger.entries import Add, Delete, Edit, Log
from mejapop.ledger.reversals import Redo, Restore, Undo
from mejapop.ledger.rounds import DeleteRound, InsertRound, SetDeal, SetSeats
from mejapop.ledger.snapshots import cache_snapshot, snapshot_at
from mejapop.ledger.wording import sentence
from scoring import RuleError, replay
from scoring.session_file import write_sheet
from tests.support import play
from tests.support.cast import act, new_session, stored

pytestmark = pytest.mark.django_db

PEOPLE = ["Ali", "Mei Ling", "Raj", "陳大文", "Siti", "கௌரி"]
STEPS = 70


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


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "game"), list(enumerate(play.GAMES)))
def test_what_is_stored_equals_a_replay_and_undo_restores_the_sheet_exactly(seed, game):
    rng, session = random.Random(seed), new_session(game[0], rules=game[1])
    saves, seen = 0, [stored(session)]
    for _step in range(STEPS):
        before = stored(session)
        # Another worker, which last looked some changes ago, catches up to the same.
        cache_snapshot(rng.choice(seen))
        assert snapshot_at(session.token, before.version) == before
        seen.append(before)
        action = any_action(rng, before)
        try:
            outcome = answered(rng, session, action)
        except RuleError:
            assert stored(session) == before
            continue
        after = stored(session)
        assert outcome.snapshot == after
        replayed = replay(write_sheet(after.sheet))
        session.refresh_from_db()
        assert tuple(session.totals) == after.sheet.totals == replayed.totals
        assert [r.deal for r in after.sheet.rounds] == [r.deal for r in replayed.rounds]
        if outcome.plan and not isinstance(action, Undo):
            saves += 1
            assert str(sentence(outcome.plan.detail, after.sheet))
            assert act(session, Undo()).snapshot.sheet.rounds == before.sheet.rounds
            assert act(session, Redo()).snapshot.sheet == after.sheet
    assert saves > STEPS / 2
