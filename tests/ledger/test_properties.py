"""Any run of entries, corrections and undos, in every game."""

import random

import pytest

from mejapop.ledger.reversals import Redo, Undo
from mejapop.ledger.snapshots import cache_snapshot, snapshot_at
from mejapop.ledger.wording import sentence
from scoring import RuleError, replay
from scoring.session_file import write_sheet
from tests.ledger.random_actions import answered, any_action
from tests.support import play
from tests.support.sessions import act, new_session, stored

pytestmark = pytest.mark.django_db

STEPS = 70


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
