"""The figures that each session keeps, against its events."""

import random
from contextlib import suppress
from io import StringIO

import pytest
from django.core.management import call_command

from mejapop.ledger import figures
from mejapop.ledger.entries import Log
from mejapop.ledger.figures import FiguresById, figures_to_store, uncounted
from mejapop.models import Session
from scoring import RuleError, replay
from scoring.events import read_event
from scoring.session_file import write_sheet
from tests.ledger.random_actions import answered, any_action
from tests.support.pages import page
from tests.support.scorer import NAMES
from tests.support.sessions import act, host_of, new_session, stored, win

pytestmark = pytest.mark.django_db


def kept(session):
    return FiguresById(Session.objects.all()).get(session.pk)


@pytest.mark.parametrize("game", ["malaysia_4p", "pao_ma", "score_pad"])
def test_they_agree_with_the_events_after_any_entry_correction_or_undo(game):
    rng, session = random.Random(15), new_session(game)
    for _step in range(30):
        with suppress(RuleError):
            answered(rng, session, any_action(rng, stored(session)))
        afresh = figures_to_store(replay(write_sheet(stored(session).sheet)))
        assert kept(session) == afresh
        assert Session.objects.get().figures == afresh
    assert stored(session).sheet.played > 3


def test_they_can_be_rebuilt_from_the_events():
    session = new_session(rounds=[[win(0, 2, 3)]])
    Session.objects.update(figures={"players": [], "paid": [], "pad": []})
    call_command("recount", stdout=StringIO())
    assert kept(session)["players"][0] == [0, 1, 1, 0, 0, 1, [3]]
    assert sorted(kept(session)["paid"]) == [[1, 0, 4], [2, 0, 8], [3, 0, 4]]


def test_a_save_during_the_count_is_not_missed(monkeypatch):
    session = new_session()
    act(session, Log(read_event(win(0, 2, 3))))

    def while_saving(sheet):
        monkeypatch.undo()
        act(session, Log(read_event(win(0, 2, 1))))
        return figures_to_store(sheet)

    monkeypatch.setattr(figures, "figures_to_store", while_saving)
    assert [kept(session)["players"][0][-1] for _ in range(2)] == [[3], [3, 1]]


def test_starting_the_next_session_counts_the_last_so_that_statistics_read_no_round(monkeypatch):
    session = new_session()
    act(session, Log(read_event(win(0, 2, 3))))
    host, seats = host_of(session.table), {f"seat{n}": name for n, name in enumerate(NAMES, 1)}
    host.post("/new", {"game": "malaysia_4p", "table": session.table.token, **seats})
    assert (Session.objects.count(), uncounted(Session.objects.all()).count()) == (2, 0)
    monkeypatch.delattr(figures, "read_snapshots")
    assert "+16" in page(host, "stats", session.table)
