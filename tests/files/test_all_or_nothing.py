"""An import is written in many commits, of which only the last can be seen."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from mejapop.files import long_imports
from mejapop.files.importing import Choices, import_file
from mejapop.ledger import hidden
from mejapop.ledger.tables import erase_table, rename_player
from mejapop.models import Event, LongImport, Payment, Session, Table
from mejapop.sharing.links import replace_scoring_link
from tests.support.routes import all_rows
from tests.support.session_files import PARTICULARS, exported
from tests.support.sessions import document, host_of, new_session, phone_with, stored, win

pytestmark = pytest.mark.django_db

PAYMENT = {"payer": 2, "payee": 0, "amount": 8, "currency": None, "at": "2026-03-06"}


@pytest.fixture
def session():
    return new_session(rounds=[[win(0, 2, 3)]])


@pytest.fixture
def file(session):
    """The session with a payment that it lacks here, and a new one with a new player."""
    here = json.loads(exported(Client(), "session_json", session)) | {"payments": [PAYMENT]}
    new = document(rounds=[[win(0, 1, 1)]], players=["Siti", "ALI", "Raj", "Mei Ling"])
    return json.dumps({"format": 2, "sessions": [here, new]}).encode()


def import_into(table, file):
    return import_file(file, Choices([table.host_key], table.pk))


def before_the_last_commit(monkeypatch, action):
    """Once, when the staging group is full."""
    add_payments = hidden.Staging.add_payments

    def then_act(staging, payments):
        add_payments(staging, payments)
        monkeypatch.undo()
        action()

    monkeypatch.setattr(hidden.Staging, "add_payments", then_act)


def pages(session):
    host, group = host_of(session.table), f"/t/{session.table.token}/"
    within = ("", "statistics/", "settle/", "players/", "manage/", "export.json", "export.csv")
    paths = ["/", f"/s/{session.token}/summary/", *(group + page for page in within)]
    return [PARTICULARS.sub("", host.get(path).text) for path in paths]


def test_nothing_shows_until_all_of_it_does(session, file, monkeypatch):
    before, meanwhile = pages(session), []
    before_the_last_commit(
        monkeypatch,
        lambda: meanwhile.extend([Session.objects.count(), Table.objects.count(), pages(session)]),
    )
    import_into(session.table, file)
    assert meanwhile == [2, 1, before]
    assert stored(session.table.sessions.latest("pk")).sheet.players[:2] == ("Siti", "Ali")
    payment = session.payments.get()
    assert (payment.payer.table, payment.payer.name) == (session.table, "Raj")
    assert (Table.with_hidden.count(), session.table.players.count()) == (1, 5)


def test_a_failure_leaves_no_row(session, file, monkeypatch):
    before = all_rows()
    before_the_last_commit(monkeypatch, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_into(session.table, file)
    assert all_rows() == before


def test_the_same_file_imported_meanwhile_is_not_doubled(session, file, monkeypatch):
    before_the_last_commit(monkeypatch, lambda: import_into(session.table, file))
    assert len(import_into(session.table, file).same) == 2
    assert (Session.objects.count(), Payment.with_hidden.count()) == (2, 1)


def test_a_player_renamed_meanwhile_is_still_one_player(session, file, monkeypatch):
    raj = session.table.players.get(name="Raj")
    before_the_last_commit(monkeypatch, lambda: rename_player(raj, "Rajesh"))
    import_file(file, Choices([session.table.host_key], session.table.pk, "skip"))
    assert (session.payments.get().payer, session.table.players.count()) == (raj, 5)


def test_a_group_erased_meanwhile_gets_nothing_back(session, file, monkeypatch):
    before_the_last_commit(monkeypatch, lambda: erase_table(session.table))
    with pytest.raises(ValueError, match="cannot score for that group"):
        import_into(session.table, file)
    assert not Table.with_hidden.exists()


def test_a_staging_group_is_deleted_only_once_it_has_stood_still_and_is_then_never_revealed(
    file, monkeypatch
):
    staged, left = Table.with_hidden.exclude(hidden=None), []

    def tidy_twice():
        for minutes in (1, 3):
            staged.update(hidden=timezone.now() - timedelta(minutes=minutes))
            hidden.delete_abandoned()
            left.append(staged.count())

    before_the_last_commit(monkeypatch, tidy_twice)
    with pytest.raises(hidden.Abandoned):
        import_file(file, Choices())
    assert (left, Session.objects.count()) == ([1, 0], 1)


def test_an_erasure_that_is_cut_short_has_ended_every_link_and_is_finished_later(
    client, session, monkeypatch
):
    monkeypatch.setattr(hidden, "_delete", lambda *_: None)
    erase_table(session.table)
    monkeypatch.undo()
    for link in (f"/t/{session.table.token}/", f"/s/{session.token}/"):
        assert host_of(session.table).get(link).status_code == 404
    assert Event.objects.exists()
    hidden.delete_abandoned()
    assert not Event.objects.exists()
    assert not Table.with_hidden.exists()


def ended_in_the_background(data, table):
    job = LongImport.objects.create(digest="a")
    long_imports._run(job.pk, data, Choices([table.scoring_key]), "en")
    return f"/import/{job.pk}/", phone_with(job.key, table.scoring_key)


def test_a_long_imports_page_gives_no_link_to_a_phone_that_has_been_shut_out(session, file):
    progress, phone = ended_in_the_background(file, session.table)
    assert phone.get(progress).url == f"/t/{session.table.token}/"
    replace_scoring_link(session.table)
    assert phone.get(progress).url == "/import"
    assert progress not in phone.get("/import").text


def test_a_long_imports_question_is_erased_with_the_group_that_it_names(session, file):
    ended_in_the_background(file.replace(b'"base": "1', b'"base": "2'), session.table)
    assert "Friday kakis" in str(all_rows()["LongImport"])
    erase_table(session.table)
    assert "Friday kakis" not in str(all_rows())
