"""How sessions are stored: what a change adds, and what earlier versions of MejaPop left."""

import gzip
import json

import pytest
from django.db.models import F

from mejapop.ledger.reversals import Undo
from mejapop.ledger.rounds import DeleteRound, InsertRound
from mejapop.ledger.rows import POSITION_STEP
from mejapop.ledger.snapshots import snapshot_at
from mejapop.models import Event, Round
from mejapop.web import cache
from scoring.events import read_event
from tests.support.scorer import Scorer
from tests.support.session_files import FORMAT_1, start_on_old_database
from tests.support.sessions import act, new_session, stored, win

WIN = read_event(win(1, 2, 3))


def session_of(rounds):
    return new_session(rounds=[[win(number % 4, None, 2)] for number in range(rounds)])


def rows_added(session, action, **answers):
    before = Round.objects.count(), Event.objects.count()
    assert act(session, action, **answers).plan
    return Round.objects.count() - before[0], Event.objects.count() - before[1]


@pytest.mark.django_db
@pytest.mark.parametrize("change", [lambda ref: InsertRound(ref, WIN), DeleteRound])
def test_changing_round_1_and_undoing_it_stores_no_more_in_a_long_session(change):
    short, long = (
        [rows_added(session, change(1), dealers="keep"), rows_added(session, Undo())]
        for session in (session_of(8), session_of(80))
    )
    assert short == long


@pytest.mark.django_db
def test_working_out_later_dealers_again_copies_no_event_that_pays_the_same():
    session = session_of(40)
    assert rows_added(session, InsertRound(1, WIN), dealers="rework")[1] == 1


@pytest.mark.django_db
def test_rounds_stay_in_order_when_there_is_no_room_between_two():
    session = session_of(3)
    Round.objects.update(position=F("position") / POSITION_STEP)
    expected = [played.ref for played in stored(session).sheet.rounds]
    for index in (1, 1, 0, 3, 6):
        inserted = act(session, InsertRound(expected[index], WIN), dealers="keep").plan.detail
        expected.insert(index, inserted.round_ref)
        assert [played.ref for played in stored(session).sheet.rounds] == expected


@pytest.mark.django_db
def test_a_session_too_large_for_the_cache_is_not_held_in_memory(monkeypatch):
    monkeypatch.setattr("mejapop.ledger.snapshots.BYTES_A_ROW", cache.MOST_BYTES // 20)
    small, large = session_of(3), session_of(10)
    assert snapshot_at(small.token, 0) is snapshot_at(small.token, 0)
    assert snapshot_at(large.token, 0) is not snapshot_at(large.token, 0)


@pytest.mark.slow
def test_a_database_of_format_1_undoes_every_change_as_that_version_did(make_site):
    """The session has had every kind of correction. `steps` is what that version then showed."""
    steps = json.loads(gzip.decompress((FORMAT_1 / "undo" / "steps.json.gz").read_bytes()))
    site = start_on_old_database(make_site(), FORMAT_1 / "undo")
    token, key = site.shell("s = Session.objects.get(); print(s.token, s.table.host_key)").split()
    with Scorer(site.url) as host:
        host.http.cookies.set("mejapop_keys", f"0.{key}")
        host.path = f"/s/{token}/"

        def shown():
            rounds = host.http.get(host.path + "export.json").json()["rounds"]
            return {"totals": host.totals(), "rounds": rounds}

        assert shown() == steps[0]
        for expected in steps[1:]:
            host.send({"action": "undo"})
            assert shown() == expected
        for _step in steps[1:]:
            host.send({"action": "redo"})
        assert shown() == steps[0]
