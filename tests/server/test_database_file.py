"""The SQLite file: who can read it, how it is written, and when it cannot be."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from mejapop.server import database_settings
from tests.support.sites import refusal

SQLITE = {"DATABASE_URL": ""}


@pytest.mark.parametrize("exists", [False, True])
def test_only_its_owner_can_read_the_database_in_a_folder_that_is_open(make_site, exists):
    site = make_site(env=SQLITE)
    site.data_dir.mkdir(mode=0o755)
    if exists:
        (site.data_dir / "mejapop.sqlite3").touch(mode=0o644)
    files = site.start().data_dir.glob("mejapop.sqlite3*")
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3


def test_a_commit_reaches_the_disk_on_macos_too(tmp_path):
    options = database_settings.for_site(tmp_path, "")["OPTIONS"]
    with closing(sqlite3.connect(tmp_path / "mejapop.sqlite3")) as database:
        database.executescript(options["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_read_only_database_stops_the_start(make_site):
    site = make_site()
    site.run("migrate")
    if site.env["DATABASE_URL"]:
        site.env["PGOPTIONS"] = "-c default_transaction_read_only=on"
    else:
        # Root ignores a file's mode. A write version above 2 makes it read-only for everyone.
        with (site.data_dir / "mejapop.sqlite3").open("r+b") as file:
            file.seek(18)
            file.write(b"\3")
    assert "Cannot use the database" in refusal(site, "--port=0")


@pytest.mark.django_db(transaction=True)
def test_health_fails_while_the_database_can_only_be_read(client):
    switch = {
        "sqlite": "PRAGMA query_only = ",
        "postgresql": "SET default_transaction_read_only = ",
    }
    with connection.cursor() as cursor:
        cursor.execute(switch[connection.vendor] + "on")
        try:
            assert client.get("/health").status_code == 503
        finally:
            cursor.execute(switch[connection.vendor] + "false")
    assert client.get("/health").status_code == 200
