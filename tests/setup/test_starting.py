import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from mejapop.ledger.sessions import successor_of, update_sessions
from mejapop.models import Player, Preset, Session, Table
from mejapop.sharing.links import replace_session_link
from mejapop.web import rates
from scoring.rulesets import RULESETS
from tests.setup.starting import SEATS, start
from tests.support.pages import HALF_RINGGIT, compact, words
from tests.support.scorer import Scorer
from tests.support.sessions import host_of, new_session, phone_with, scorer_of, stored, win

pytestmark = pytest.mark.django_db

PAGE = "p" * 22


def started(phone, **fields):
    response = start(phone, **fields)
    assert response.status_code == 303, re.findall(r'class="error"[^>]*>([^<]+)', response.text)
    return Session.objects.get(token=response.url.split("/")[2])


def keys_of(phone):
    return phone.cookies["mejapop_keys"].value.split(".")[1:]


def test_names_alone_start_a_session_at_a_new_table(client):
    session = started(client)
    sheet = stored(session).sheet
    assert sheet.players == ("Ali", "Mei Ling", "Raj", "陳大文")
    assert sheet.rounds[0].setup.written() == {"seats": [0, 1, 2, 3], "dealer": 0}
    assert stored(session).stake.is_points
    assert keys_of(client) == [session.table.host_key]


def test_every_choice_is_stored(client):
    rules = {"rules-limit": "6", "rules-dealer_double": "true"}
    more = {"dealer": 2, "base": "RM.50", "table_name": " Kakis ", "time_zone": "Asia/Singapore"}
    evening = stored(started(client, **rules, **more))
    game = evening.sheet.game
    assert (game.limit, game.dealer_double, game.minimum, evening.sheet.dealer) == (6, True, 1, 2)
    assert (evening.stake.label, evening.title) == ("RM0.50 a point", "Kakis")
    assert evening.zone.key == "Asia/Singapore"


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "../UTC", "Asia"])
def test_an_unknown_time_zone_becomes_utc(client, zone):
    assert started(client, time_zone=zone).time_zone == "UTC"


@pytest.mark.parametrize(
    ("fields", "chairs"),
    [
        ({"game": "malaysia_3p", "chairs": "4"}, 3),
        ({"game": "pao_ma"}, 4),
        ({"game": "pao_ma", "seat4": ""}, 3),
        ({"game": "pao_ma", "chairs": "3"}, 3),
    ],
)
def test_the_game_decides_how_many_sit(client, fields, chairs):
    assert len(stored(started(client, **fields)).sheet.players) == chairs


@pytest.mark.parametrize(
    ("fields", "place", "message"),
    [
        ({"seat2": " \u200b"}, "seat2", "Enter a name."),
        ({"seat4": ""}, "seat4", "Enter a name."),
        ({"game": "pao_ma", "chairs": "4", "seat4": ""}, "seat4", "Enter a name."),
        ({"seat4": "ＭＥＩ  ling "}, "seat4", "Seat 2 has this name too."),
        ({"seat1": "x" * 41}, "seat1", "Use at most 40 characters."),
        ({"table_name": "x" * 41}, "table_name", "Use at most 40 characters."),
        ({"game": "malaysia_3p", "dealer": "3"}, "dealer", "Choose which of the seated"),
        ({"game": "pao_ma", "chairs": "2"}, "chairs", "Choose how many play."),
        ({"game": "chess"}, "game", "Choose a game."),
        ({"base": "1,000"}, "base", "1,000 could mean thousands or decimals."),
        ({"base": "RM1", "currency": "$"}, "base", "The amount says RM"),
        ({"base": "1", "currency": "12"}, "base", "Use a currency sign"),
        ({"rules-minimum": "9"}, "rules-minimum", "The minimum cannot be above the limit."),
        ({"table": "t" * 22}, "table", "This phone cannot score for that group."),
        ({"preset": "0"}, "preset", "That preset is no longer offered."),
    ],
)
def test_bad_input_is_explained_beside_its_field_and_nothing_is_stored(
    client, fields, place, message
):
    response = start(client, **fields)
    assert response.status_code == 422
    assert re.search(f'id="{place}-error"[^>]*>{re.escape(message)}', compact(response.text))
    assert 'name="seat3" value="Raj"' in compact(response.text)
    assert not Table.objects.exists()


def test_a_resent_form_makes_one_session_and_still_gives_the_key(client):
    session, second_try = started(client, page=PAGE), Client()
    assert started(second_try, page=PAGE) == session
    assert keys_of(second_try) == [Table.objects.get().host_key]


def test_starts_that_arrive_together_make_one_session(site):
    def press(_number):
        with Scorer(site.url) as phone:
            return phone.start(page=PAGE).path, phone.http.cookies["mejapop_keys"].split(".")[1]

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(press, range(4)))) == 1


def test_a_resent_form_gives_no_key_to_a_session_in_use(client):
    started(client, page=PAGE)
    update_sessions(Session.objects.all())
    later = Client()
    started(later, page=PAGE)
    assert keys_of(later) == []


@pytest.mark.parametrize("change", [{"seat1": "Siti"}, {"rules-limit": "6"}, {"page": "q" * 22}])
def test_other_answers_make_another_session(client, change):
    assert started(client, page=PAGE) != started(client, **{"page": PAGE} | change)


def test_a_page_left_open_starts_another_session_later_but_only_one(client):
    first = started(client, page=PAGE)
    Session.objects.update(started=timezone.now() - timedelta(hours=3))
    assert first != started(client, page=PAGE) == started(client, page=PAGE)


def test_a_scorer_starts_at_a_known_table_and_does_not_become_its_host():
    table = new_session().table
    phone = scorer_of(table)
    session = started(phone, table=table.token, seat2="mei ling ")
    assert (session.table, stored(session).sheet.players[1]) == (table, "Mei Ling")
    assert (Player.objects.count(), keys_of(phone)) == (4, [table.scoring_key])


def test_a_tables_watch_link_does_not_let_a_phone_start_there(client):
    assert start(client, table=new_session().table.token).status_code == 422
    assert Session.objects.count() == 1


def test_a_preset_brings_its_rules_and_base(client):
    evening = stored(started(client, preset=Preset.objects.get(name="Singapore 3/6 half").pk))
    assert (evening.sheet.game.scale, evening.stake.label) == ("three_six", "$0.50 a point")


def test_new_tables_are_rate_limited(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rates, "TABLES", rates.Rate(1, 3600))
    assert [start(client).status_code for _ in range(2)] == [303, 429]


def test_the_preview_follows_the_choices_and_stores_nothing(client):
    fields = {"game": "malaysia_4p", "base": "0.50", "currency": "RM", **SEATS}
    page = client.post("/new/preview", fields).text
    assert "1 to 5 tai, everyone pays. 3 tai on a discard costs RM4.00, RM2.00, RM2.00." in page
    assert not Table.objects.exists()
    assert client.get("/new/preview").url == "/new"


def test_play_again_offers_the_last_seating_and_the_same_rules():
    rounds = [[win(0, 1, 1)], {"seats": [4, 1, 3, 2], "events": [win(4, 1, 1)]}]
    players = ["Ali", "Mei", "Raj", "Dan", "Siti"]
    session = new_session(rounds=rounds, rules={"limit": 7}, players=players)
    form = scorer_of(session.table).get(f"/new?again={session.token}").context["form"]
    seated = [seat.field.value() for seat in form.seats]
    assert seated == ["Siti", "Mei", "Dan", "Raj", None, None, None, None]
    assert (form.game_form.rules.game.limit, form.at) == (7, session.table)


def test_a_watcher_plays_again_at_a_table_of_their_own():
    session, own = new_session(), Table.objects.create()
    response = host_of(own).get(f"/new?again={session.token}")
    assert response.context["form"].at is None
    assert session.table.token not in response.text


@pytest.mark.parametrize("token", ["x" * 22, "", "%00"])
def test_playing_an_unknown_session_again_is_not_found(client, token):
    assert client.get(f"/new?again={token}").status_code == 404


def start_again(phone, old, **fields):
    page = compact(phone.get(f"/new?again={old.token}&rules=1").text)
    replaces = re.search(r'name="replaces" value="([^"]*)"', page)[1]
    return started(phone, replaces=replaces, page=PAGE, **fields)


def test_starting_again_with_other_rules_finishes_the_old_session_and_points_to_the_new():
    old = new_session(rounds=[[win(1, 2, 3)]])
    phone = scorer_of(old.table)
    new = start_again(phone, old, table=old.table.token)
    assert started(phone, replaces=old.token, page=PAGE, table=old.table.token) == new
    assert [row.session for row in phone.get("/").context["playing"]] == [new]
    assert (stored(old).version, stored(old).sheet.totals) == (1, (-4, 16, -8, -4))
    assert (successor_of(old.pk), successor_of(new.pk)) == (new.token, None)
    replace_session_link(new.pk)
    assert successor_of(old.pk) is None


def test_playing_again_or_a_watcher_finishes_nothing(client):
    old = new_session()
    assert 'name="replaces" value=""' in compact(
        scorer_of(old.table).get(f"/new?again={old.token}").text
    )
    started(client, replaces=old.token)
    assert (stored(old).ended, successor_of(old.pk)) == (None, None)


def test_set_up_leads_to_tonights_session_but_not_to_last_weeks():
    session = new_session()
    phone, link = scorer_of(session.table), f'href="/s/{session.token}/"'
    assert link in phone.get("/new").text
    Session.objects.update(started=timezone.now() - timedelta(days=7))
    assert link not in phone.get("/new").text


def test_the_same_page_sent_again_from_the_table_that_it_made_is_the_same_session(client):
    first = started(client, page=PAGE, table_name="Kakis")
    assert started(client, page=PAGE, table=first.table.token) == first


def test_someone_who_never_played_is_neither_on_home_nor_offered_a_seat():
    rounds = [{"seats": [0, 1, 2, 4], "events": [win(4, 1, 1)]}]
    session = new_session(rounds=rounds, players=["Ali", "Mei", "Raj", "Farh", "Farah"])
    phone = host_of(session.table)
    assert "Farah +4 Ali −1 Raj −1 Mei −2 Your groups" in words(phone.get("/").text)
    assert "Farh" not in phone.get("/new").text


def test_a_new_phone_is_offered_every_game_at_home(client):
    page = client.get("/").text
    for code in RULESETS:
        assert f'href="/new?game={code}"' in page
        assert client.get("/new", {"game": code}).context["game_form"].data["game"] == code
    assert client.get("/new", {"game": "snap"}).status_code == 200
    assert all(f'href="{path}"' in page for path in ("/count/", "/join", "/import"))


def test_home_lists_unfinished_sessions_first_with_their_standings():
    playing = new_session(rounds=[[win(1, 2, 3)]], stake=HALF_RINGGIT)
    done = new_session(table=playing.table, ended=timezone.now())
    deleted, foreign = new_session(table=playing.table, deleted=timezone.now()), new_session()
    response = host_of(playing.table).get("/")
    assert response.text.index(f"/s/{playing.token}") < response.text.index(f"/s/{done.token}")
    assert "Mei Ling +RM8.00 Ali −RM2.00 陳大文 −RM2.00 Raj −RM4.00" in words(response.text)
    assert f"?again={done.token}" in response.text
    assert deleted.token not in response.text
    assert foreign.token not in response.text


def test_home_makes_as_many_queries_for_many_tables_as_for_one():
    def queries(tables):
        phone = phone_with(*(new_session().table.host_key for _ in range(tables)))
        with CaptureQueriesContext(connection) as made:
            assert phone.get("/").status_code == 200
        return len(made)

    assert queries(1) == queries(6)
