from decimal import Decimal

import pytest
from django.core.management.sql import emit_post_migrate_signal

from mejapop.models import Preset, Session
from mejapop.setup import presets
from mejapop.text.money import Stake
from scoring.ruleset import ShippedPreset
from scoring.rulesets import RULESETS
from scoring.words import _
from tests.setup.starting import start
from tests.support.pages import compact
from tests.support.sessions import host_of, new_session, scorer_of

pytestmark = pytest.mark.django_db

OURS = {"name": "Ours", "game": "malaysia_4p", "base": "RM2", "rules-limit": "6"}


@pytest.fixture
def table():
    return new_session().table


def offered(phone, **fields):
    response = phone.post("/new/preview", {"game": "malaysia_4p", **fields})
    return [offer.name for offer in response.context["offers"]]


def add(table, phone=None, **fields):
    return (phone or host_of(table)).post(f"/t/{table.token}/rules/new", OURS | fields)


def test_a_new_site_offers_the_usual_stakes(client):
    assert offered(client, game="pao_ma") == ["跑馬仔 5/10", "跑馬仔 10/20", "《開心三決一》"]


def test_an_upgrade_adds_new_presets_and_leaves_the_admins_work_alone(monkeypatch):
    Preset.objects.filter(name="Hong Kong 五一").delete()
    Preset.objects.filter(name="Hong Kong 二五雞").update(name="Club", hidden=True, base=3)
    before = list(Preset.objects.values())
    game = RULESETS["hong_kong"]
    monkeypatch.setattr(game, "presets", (*game.presets, ShippedPreset(_("Brand new"))))
    emit_post_migrate_signal(0, False, "default")
    *kept, added = Preset.objects.values()
    assert (kept, added["name"]) == (before, "Brand new")


def test_only_a_shipped_name_is_translated(monkeypatch):
    monkeypatch.setattr("mejapop.models.presets.gettext", str.upper)
    assert str(Preset.objects.get(name="Malaysia standard")) == "MALAYSIA STANDARD"
    assert str(Preset(name="Malaysia standard")) == "Malaysia standard"


def test_a_table_is_offered_its_own_first_and_nothing_hidden(table, client):
    add(table)
    Preset.objects.filter(name="Malaysia standard").update(hidden=True)
    assert offered(scorer_of(table), table=table.token)[:2] == ["Ours", "Singapore 10/20 cents"]
    assert "Ours" not in offered(client, table=table.token)


def test_a_host_adds_edits_and_deletes_rules(table):
    add(table)
    preset, host = table.presets.get(), host_of(table)
    assert (preset.game.limit, preset.base, preset.currency) == (6, 2, "RM")
    path = f"/t/{table.token}/rules/{preset.pk}/"
    assert 'name="rules-limit" value="6"' in compact(host.get(path).text)
    host.post(path, OURS | {"rules-limit": "7"})
    assert "1 to 7 tai" in host.get(f"/t/{table.token}/rules/").text
    host.post(f"{path}delete")
    assert not table.presets.exists()


def test_saving_twice_keeps_one_and_a_taken_name_is_refused(table):
    assert [add(table).status_code for _ in range(2)] == [302, 302]
    assert "already has rules with that name" in add(table, name="ours ", base="3").text
    assert table.presets.get().base == 2


def test_a_table_holds_only_so_many(table, monkeypatch):
    monkeypatch.setattr(presets, "MOST_A_TABLE", 1)
    add(table)
    assert "at most 1 sets" in add(table, name="More").text


@pytest.mark.parametrize("fields", [{"name": " "}, {"rules-minimum": "9"}, {"base": "0"}])
def test_bad_rules_are_not_saved(table, fields):
    assert add(table, **fields).status_code == 422
    assert not table.presets.exists()


def test_only_the_host_changes_saved_rules(table, client):
    add(table)
    for phone in (client, scorer_of(table)):
        for path in ("new", f"{table.presets.get().pk}/", f"{table.presets.get().pk}/delete"):
            assert phone.post(f"/t/{table.token}/rules/{path}", OURS).status_code == 403


def test_a_host_cannot_reach_the_sites_presets(table):
    preset, host = Preset.objects.first(), host_of(table)
    assert host.post(f"/t/{table.token}/rules/{preset.pk}/", OURS).status_code == 404
    host.post(f"/t/{table.token}/rules/{preset.pk}/delete")
    assert Preset.objects.first() == preset


def test_rules_are_saved_from_set_up_by_a_host_alone(table, client):
    start(client, save_as="Friday", **{"rules-limit": "8"})
    assert Session.objects.last().table.presets.get(name="Friday").game.limit == 8
    start(scorer_of(table), table=table.token, save_as="Mine")
    assert not table.presets.exists()


def test_rules_are_saved_from_a_sessions_rules_page():
    session = new_session(rules={"limit": 9})
    host, link = host_of(session.table), f"/t/{session.table.token}/rules/new?from={session.token}"
    assert link in host.get(f"/s/{session.token}/rules/").text
    assert 'name="rules-limit" value="9"' in compact(host.get(link).text)


def test_a_watcher_reads_the_rules_in_the_sessions_base(client):
    session = new_session("hong_kong", stake=Stake(Decimal("0.25"), "$"))
    page = client.get(f"/s/{session.token}/rules/").text
    assert "3 faan</th><td>$4.00</td><td>$8.00</td><td>$0.00</td>" in compact(page)
    assert "Stays if the dealer wins" in page
    assert page.count("this app's default") == 3
    assert session.table.token not in page


@pytest.mark.parametrize(
    ("code", "rule", "on", "claim"),
    [
        ("malaysia_4p", "dealer_double", True, "the dealer pays and receives double"),
        ("hong_kong", "multiple_winners", True, "One discard can win for more than one"),
        ("hong_kong", "self_draw_bonus", 2, "Points added to each share"),
        ("malaysia_3p", "burst", "at_limit", "A hand this big pays double"),
        ("pao_ma", "horses_on_discard", True, "The discarder pays for horses too"),
    ],
)
def test_the_rules_page_does_not_describe_a_rule_that_is_off(client, code, rule, on, claim):
    for value in (on, "off" if isinstance(on, str) else type(on)()):
        session = new_session(code, rules={rule: value})
        assert (claim in client.get(f"/s/{session.token}/rules/").text) == (value == on)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("malaysia_4p", "Everyone pays South 2 points."),
        ("malaysia_3p", "Each fei of difference is 50 points."),
        ("pao_ma", "The liable player pays the horses too."),
        ("zung_jung", "Same-turn immunity"),
    ],
)
def test_the_rules_page_spells_out_what_is_particular_to_a_game(client, code, words):
    assert words in client.get(f"/s/{new_session(code).token}/rules/").text
