import re
import socket

import httpx
import pytest

from mejapop.web import addresses
from tests.support.sites import free_port, refusal


def test_the_first_start_sets_itself_up_and_later_ones_keep_it(start_site):
    site = start_site()
    key = (site.data_dir / "secret-key").read_text()
    assert site.data_dir.stat().st_mode & 0o777 == 0o700
    assert f"MejaPop is running at {site.url}/" in site.log
    assert site.log.count("createsuperuser") == 1

    site.run("createsuperuser", "--no-input", "--username=admin", "--email=admin@example.org")
    site.restart()
    assert (site.data_dir / "secret-key").read_text() == key
    assert site.log.count("createsuperuser") == 1
    assert not (site.data_dir / "backups").exists()


def test_by_default_it_answers_only_this_computer_with_debug_off(site):
    with pytest.raises(OSError, match=r"refused|timed out"):
        socket.create_connection(("127.0.0.2", site.port), timeout=1)
    assert httpx.get(f"{site.url}/health", headers={"Host": "evil.example"}).status_code == 400
    assert "DEBUG" not in httpx.get(f"{site.url}/no-such-page").text


def test_a_busy_port_names_the_fix(site):
    assert "another with --port" in refusal(site, "--port", str(site.port))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MEJAPOP_URL", "example.org"),
        ("MEJAPOP_SECRET_KEY", "short"),
        ("MEJAPOP_PROXIES", "nginx"),
        ("MEJAPOP_ALLOWED_HOSTS", "http://laptop"),
        ("MEJAPOP_RATE_LIMITS", "maybe"),
        ("MEJAPOP_DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_wrong_setting_stops_the_start_and_is_named(make_site, name, value):
    assert name in refusal(make_site(), "--port=0", **{name: value})


def test_debug_is_refused_on_a_public_site(make_site):
    public = {"MEJAPOP_URL": "https://example.org", "MEJAPOP_DEBUG": "on"}
    assert "Unset MEJAPOP_DEBUG" in refusal(make_site(), "--port=0", **public)


def test_an_absent_postgresql_names_the_fix(make_site):
    url = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/mejapop"
    message = refusal(make_site(), "--port=0", DATABASE_URL=url)
    assert "Check DATABASE_URL" in message
    assert "hunter2" not in message


def test_a_damaged_database_names_the_fix_and_is_left_alone(make_site):
    site = make_site(env={"DATABASE_URL": ""})
    site.data_dir.mkdir()
    (site.data_dir / "mejapop.sqlite3").write_text("not a database" * 100)
    assert "restore a backup" in refusal(site, "--port=0")
    assert (site.data_dir / "mejapop.sqlite3").read_text() == "not a database" * 100


@pytest.mark.slow
def test_a_database_from_a_newer_version_is_refused(make_site):
    site = make_site()
    site.run("migrate")
    site.shell(
        "from django.db import connection, migrations;"
        "migrations.recorder.MigrationRecorder(connection).record_applied('mejapop', '9999_next')"
    )
    assert "A newer MejaPop" in refusal(site, "--port=0")


def test_one_setting_makes_the_deployment_check_clean(make_site):
    check = ["check", "--deploy", "--fail-level=WARNING"]
    site = make_site()
    assert "security.W004" in refusal(site, *check)
    assert "no issues" in site.run(*check, env={"MEJAPOP_URL": "https://example.org"}).stdout


@pytest.mark.parametrize(
    ("public", "wifi", "reach", "link"),
    [
        ("", [], "this_computer", "http://localhost:8000/s/a/"),
        ("", ["192.168.1.20"], "wifi", "http://192.168.1.20:8000/s/a/"),
        ("https://example.org", [], "public", "https://example.org/s/a/"),
    ],
)
def test_shared_links_use_the_address_that_others_can_reach(
    rf, settings, public, wifi, reach, link
):
    settings.PUBLIC_URL, settings.WIFI_ADDRESSES = public, wifi
    request = rf.get("/", HTTP_HOST="localhost:8000", SERVER_PORT="8000")
    assert (addresses.reach(), addresses.absolute_url(request, "/s/a/")) == (reach, link)


@pytest.mark.slow
def test_link_finds_a_group_by_its_name_or_a_player(make_site):
    site = make_site()
    assert "There are no groups" in refusal(site, "link")
    friday, family = site.shell(
        "a, b = Table.objects.create(name='Friday\\x1b[2J'), Table.objects.create();"
        "b.players.create(name='Mei Ling', folded='meiling'); print(a.host_key, b.host_key)"
    ).split()

    def keys(*words):
        printed = site.run("link", *words).stdout
        assert "\x1b[2J" not in printed
        return re.findall(r"/join#(\S+)", printed)

    assert keys() == [family, friday]
    assert keys("friday") == [friday]
    assert keys("mei", "ling") == [family]
    assert "No group or player matches 'Raj'" in refusal(site, "link", "Raj")


def test_output_in_a_windows_code_page_survives_any_name(make_site, tmp_path):
    site = make_site(env={"PYTHONIOENCODING": "cp1252", "MEJAPOP_DATA_DIR": str(tmp_path / "陳")})
    assert "Press Ctrl+C" in site.start().log
    key = site.shell("print(Table.objects.create(name='星期五').host_key)")
    assert site.run("link").stdout.endswith(f"/join#{key}\n")
