"""The sheets' requests, through Django's client."""

import random
import secrets

import pytest

from mejapop.entry.events import fields_of
from mejapop.models import Change
from scoring import replay
from scoring.session_file import write_sheet
from tests.support import play
from tests.support.scorer import bonus_fields, totals_in, win_fields
from tests.support.sessions import document, new_session, phone_with, scorer_of, stored, win

pytestmark = pytest.mark.django_db


def post(session, fields, to="save", phone=None):
    phone = phone or scorer_of(session.table)
    sender = {"key": secrets.token_hex(8), "seen": stored(session).version}
    return phone.post(f"/s/{session.token}/{to}", sender | fields, headers={"HX-Request": "true"})


def test_the_review_says_who_pays_and_why_and_stores_nothing():
    session = new_session(rounds=[{"dealer": 1}])
    text = post(session, win_fields(0, 2, 3), "review").text
    assert [figure in text for figure in ("+16", "−8", "−4")] == [True] * 3
    assert "3 tai is 8 points from Raj, who discarded, and 4 from each other loser." in text
    assert "Next dealer: Raj." in text
    assert not Change.objects.exists()


def test_a_save_answers_with_the_new_board():
    assert totals_in(post(new_session(), win_fields(0, 2, 3)).text) == [16, -4, -8, -4]


@pytest.mark.parametrize("typed", ["1000", " 1,000 ", "１０００", "+1 000"])
def test_a_number_is_read_as_people_type_it(typed):
    transfer = {"action": "log", "type": "transfer", "payer": 0, "payee": 1, "points": typed}
    assert totals_in(post(new_session(), transfer).text) == [-1000, 1000, 0, 0]


@pytest.mark.parametrize(
    ("ruleset", "fields", "field", "message"),
    [
        ("malaysia_4p", win_fields(0, 2, 0), "value", "A win needs at least 1 tai."),
        ("malaysia_4p", win_fields(0, 0, 1), "discarder", "The winner cannot be the discarder."),
        ("malaysia_4p", win_fields(9, 0, 1), "winner", "There is no such player."),
        ("malaysia_4p", win_fields(0, 1, "2.5"), "cell", "This must be a whole number."),
        ("malaysia_4p", win_fields(0, 1, 1) | {"cell": ""}, "cell", "Tap a square"),
        ("malaysia_4p", win_fields(0, 1, 1) | {"with.liable": "on"}, "liable", "needs an answer"),
        ("malaysia_4p", win_fields(0, 1, 1, counted="[["), "counted", "not valid"),
        ("hong_kong", win_fields(0, 1, 3, limit_hand="on"), "limit_hand", "do not allow this"),
        ("malaysia_3p", win_fields(0, 1, 5), "fei", "needs an answer"),
        ("malaysia_3p", win_fields(0, 1, 5) | {"fei.0": 1}, "fei", "needs an answer"),
        ("malaysia_3p", {"action": "log", "type": "draw"}, "fei", "needs an answer"),
        ("pao_ma", bonus_fields(0, "discard"), "discarder", "needs an answer"),
        ("zung_jung", bonus_fields(0, "concealed"), "cell", "do not pay for this"),
        ("malaysia_4p", {"action": "base", "base": "1,000"}, "base", "thousands or decimals"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(ruleset, fields, field, message):
    response = post(new_session(ruleset), fields)
    assert response.status_code == 422
    assert f'data-about="{field}"' in response.text
    assert message in response.text
    assert not Change.objects.exists()


def test_a_bonus_can_be_for_the_round_just_finished():
    session = new_session(rounds=[[win(0, 1, 1)]])
    post(session, bonus_fields(1, "animal_pair", just_finished="on"))
    assert [len(played.entries) for played in stored(session).sheet.rounds] == [2, 0]


@pytest.mark.parametrize(("seed", "game"), list(enumerate(play.GAMES)))
def test_any_entry_saved_untouched_changes_nothing(seed, game):
    file = write_sheet(play.played(random.Random(seed), replay(document(game[0], [], game[1])), 25))
    session = new_session(game[0], file["rounds"], game[1])
    sheet = stored(session).sheet
    for played in sheet.rounds:
        for entry in played.entries:
            fields = fields_of(entry.event, sheet.game, played.deal.seats)
            edit = {"action": "edit", "round": played.ref, "entry": entry.ref}
            assert post(session, edit | fields).status_code == 200
    assert not Change.objects.exists()


def test_a_kept_board_is_right_for_each_role_and_follows_every_change():
    session = new_session()
    board, scorer, watcher = f"/s/{session.token}/", scorer_of(session.table), phone_with()
    assert "data-sheet" in scorer.get(board).text
    assert "data-sheet" not in watcher.get(board).text
    post(session, win_fields(0, 2, 3))
    assert totals_in(watcher.get(board).text) == [16, -4, -8, -4]


def test_a_board_holds_no_secret_that_can_write():
    session = new_session()
    table = session.table
    page = phone_with(table.host_key).get(f"/s/{session.token}/").text
    assert not [
        secret for secret in (table.host_key, table.scoring_key, table.token) if secret in page
    ]


def test_a_fragments_address_opened_directly_leads_to_the_board():
    session = new_session()
    assert phone_with().get(f"/s/{session.token}/scores").url == f"/s/{session.token}/"


def test_a_watch_link_previews_the_standings():
    session = new_session(rounds=[[win(1, 2, 3)]])
    page = phone_with().get(f"/s/{session.token}/").text
    assert 'og:description" content="Mei Ling +16 · Ali −4 · 陳大文 −4 · Raj −8"' in page


@pytest.mark.parametrize("rounds", [1, 40])
def test_a_save_takes_the_same_few_queries_however_long_the_session(
    rounds, django_assert_num_queries
):
    session = new_session(rounds=[[win(0, 1, 1)]] * rounds)
    phone, fields = scorer_of(session.table), {"key": "k" * 8, "seen": 0, **win_fields(0, 1, 1)}
    phone.get(f"/s/{session.token}/")
    with django_assert_num_queries(10):
        phone.post(f"/s/{session.token}/save", fields, headers={"HX-Request": "true"})


def test_the_review_of_a_shooters_win_names_only_who_really_pays():
    text = post(new_session("hong_kong"), win_fields(0, 2, 4), "review").text
    assert "For 4 faan, Raj pays Ali everyone&#x27;s share: 32 + 16 + 16 = 64 points." in text


def test_a_correction_of_something_deleted_leads_back_to_the_rounds():
    session = new_session()
    response = scorer_of(session.table).get(f"/s/{session.token}/entries/99/")
    assert response.url == f"/s/{session.token}/rounds/"
