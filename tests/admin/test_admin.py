import re
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import translation

from mejapop.models import Event, Preset, Session, Table, presets
from tests.support.pages import compact
from tests.support.sessions import host_of, new_session, stored, win

pytestmark = pytest.mark.django_db

PRESETS, TABLES = "/admin/mejapop/preset/", "/admin/mejapop/table/"
FIELDS = {"name": "Malaysia standard", "order": "10", "game": "malaysia_4p"}


def edit(admin_client, **fields):
    preset = Preset.objects.first()
    response = admin_client.post(f"{PRESETS}{preset.pk}/change/", FIELDS | fields)
    return response, Preset.objects.get(pk=preset.pk)


def test_the_admin_adds_a_preset_with_every_rule_written_out(admin_client):
    assert "What a win pays" in admin_client.get(f"{PRESETS}add/").text
    fields = {"name": "Club", "order": "1", "game": "pao_ma", "base": "$2", "rules-win": "30"}
    admin_client.post(f"{PRESETS}add/", fields)
    preset = Preset.objects.first()
    assert (preset.name, preset.base, preset.currency, preset.table) == ("Club", 2, "$", None)
    assert (preset.rules["win"], preset.rules["kong"]) == (30, 5)


def test_contradictory_rules_are_refused_by_field(admin_client):
    response, preset = edit(admin_client, **{"rules-minimum": "9"})
    assert "Minimum: The minimum cannot be above the limit." in response.text
    assert preset.game.minimum == 1


def test_a_shipped_name_stays_translated_until_it_is_changed(admin_client, monkeypatch):
    monkeypatch.setattr(presets, "gettext", str.upper)
    kept = edit(admin_client, name="MALAYSIA STANDARD", **{"rules-limit": "6"})[1]
    assert (kept.name, kept.translated, kept.game.limit) == ("Malaysia standard", True, 6)
    assert str(edit(admin_client, name="Club")[1]) == "Club"


def test_history_names_what_was_changed(admin_client):
    preset = edit(admin_client, base="RM1", **{"rules-limit": "6", "rules-discard": "shooter"})[1]
    edit(admin_client, base="RM1", game="hong_kong")
    history = admin_client.get(f"{PRESETS}{preset.pk}/history/").text
    assert "Changed Limit, Who pays on a discard and base." in history
    assert "Changed game." in history


@pytest.mark.parametrize("name", ["singapore  3/6", "Singapura 3/6"])
def test_a_name_that_another_preset_has_in_any_language_is_refused(admin_client, name):
    added = admin_client.post(f"{PRESETS}add/", FIELDS | {"name": name})
    for response in (added, edit(admin_client, name=name)[0]):
        assert "Another preset has that name." in response.text
    assert not Preset.objects.filter(translated=False).exists()


def test_a_session_has_its_own_local_date_on_every_page(admin_client):
    started = datetime(2025, 3, 7, 17, 30, tzinfo=UTC)
    table = Table.objects.create(created=started - timedelta(days=99))
    session = new_session(table=table, started=started, time_zone="Asia/Singapore")
    for path in ("", f"{table.pk}/change/", f"sessions/{session.pk}/"):
        dates = re.findall(r"\d+ Mar\w* 2025|2025-03-\d+", admin_client.get(TABLES + path).text)
        assert {date[:5] for date in dates} == {"8 Mar"}, path


def test_the_list_orders_and_hides(admin_client):
    preset = Preset.objects.first()
    row = {"form-0-id": preset.pk, "form-0-order": 999, "form-0-hidden": "on", "_save": "Save"}
    admin_client.post(PRESETS, {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, **row})
    last = Preset.objects.last()
    assert (last, last.hidden, last.rules) == (preset, True, preset.rules)


def test_a_table_is_found_by_its_name_or_a_players(admin_client):
    table = new_session().table
    new_session(table=table)
    new_session(table=Table.objects.create(name="Club"), players=["Élise", "B", "C", "D"])
    for words, found in (("kakis", "Friday kakis"), ("mei", "Friday kakis"), ("élise", "Club")):
        listed = admin_client.get(TABLES, {"q": words}).context["cl"].result_list
        assert [(row.name, row.held) for row in listed] == [(found, 1 if found == "Club" else 2)]


def test_the_admin_reads_rounds_but_no_keys_and_changes_nothing(admin_client):
    session = new_session(rounds=[[win(1, 2, 3)]])
    table, path = session.table, f"{TABLES}sessions/{session.pk}/"
    page = admin_client.get(f"{TABLES}{table.pk}/change/").text
    assert path in page
    assert table.host_key not in page
    assert "3 tai from Raj</td><td>−4</td><td>+16</td>" in compact(admin_client.get(path).text)
    assert admin_client.post(path).status_code == 405
    assert admin_client.post(f"{TABLES}{table.pk}/change/", {"name": "x"}).status_code == 403


def test_a_new_host_link_is_shown_once_and_shuts_out_the_old(admin_client):
    session = new_session()
    old_host, path = host_of(session.table), f"{TABLES}{session.table_id}/host-link/"
    assert "Issue a new host link for Friday kakis?" in admin_client.get(path).text
    assert Table.objects.get().host_key == session.table.host_key
    key = re.search(r"/join#([\w-]+)", admin_client.post(path, follow=True).text)[1]
    assert (Table.objects.get().host_key, stored(session).version) == (key, 1)
    assert key not in admin_client.get(f"{TABLES}{session.table_id}/change/").text
    assert old_host.get(f"/t/{session.table.token}/rules/new").status_code == 403


def test_issuing_a_link_needs_more_than_leave_to_look(client, django_user_model):
    table = new_session().table
    path = f"{TABLES}{table.pk}/host-link/"
    assert client.post(path).url.startswith("/admin/login/")
    viewer = django_user_model.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_table"))
    client.force_login(viewer)
    assert client.post(path).status_code == 403
    assert Table.objects.get().host_key == table.host_key


def test_erasing_a_table_takes_its_sessions_and_no_others(admin_client):
    doomed, spared = new_session(rounds=[[win(1, 2, 3)]]), new_session()
    path = f"{TABLES}{doomed.table_id}/delete/"
    assert "Ali, " in admin_client.get(path).text
    admin_client.post(path, {"post": "yes"})
    assert (list(Session.objects.all()), Event.objects.count()) == ([spared], 0)


def test_the_language_is_switched_from_the_login_page(client):
    assert 'name="language" value="ms"' in compact(client.get("/admin/login/").text)
    client.post("/language", {"language": "ms"})
    client.get("/admin/login/")
    assert translation.get_language() == "ms"
