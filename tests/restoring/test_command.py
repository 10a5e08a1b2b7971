"""`mejapop restore`, on the kind of database that this run of the tests is on."""

import gzip
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.scorer import Scorer
from tests.support.session_files import FORMAT_1
from tests.support.sites import SQLITE, back_up, refusal, wait_until
from tests.web.live.hosts import Host

pytestmark = pytest.mark.slow

ONE_HAND = [16, -8, -4, -4]
KILLED_AT_THE_LAST_STEP = """
import os, signal
from mejapop.server import cli
from mejapop import sql
sql.skip_ids = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
cli.main()
"""


def rows(site):
    return site.run("dumpdata", "mejapop").stdout


def copies_put_aside(site):
    return sorted((site.data_dir / "backups").glob("before-restore-*"))


def files_holding(site, text):
    return [
        f.name for f in site.data_dir.iterdir() if f.is_file() and text.encode() in f.read_bytes()
    ]


def test_a_restore_goes_back_keeps_new_links_and_erasures_and_can_be_undone(start_site):
    site = start_site()
    with Host(site.url) as host, Host(site.url) as leaver, Host(site.url) as newcomer:
        host.start().win(0, 1, 3)
        leaver.start(["Zubaidah", "B", "C", "D"])
        backup, old_link = back_up(site), host.path
        host.win(0, 1, 3)
        replaced = host.http.post(f"{host.path}share/replace/", data={"link": "watch"})
        host.path = replaced.headers["Location"].partition("share/")[0]
        leaver.post(f"{leaver.table}erase/", confirm="yes")
        newcomer.start()
        assert "Stop the site" in refusal(site, "restore", backup)
        site.kill()

        said = site.run("restore", backup).stdout
        (aside,) = copies_put_aside(site)
        for part in (str(aside), "Restored 1 group.", "that copy: 1 group.", "--bring-back 2 "):
            assert part in said
        assert files_holding(site, "Zubaidah") == []
        site.start()
        assert host.totals() == ONE_HAND
        for path in (old_link, leaver.path, newcomer.path):
            assert host.http.get(path).status_code == 404
        host.win(1, 0, 1)

        site.kill()
        assert "Replaced" not in site.run("restore", aside).stdout
        site.start()
        assert (host.totals(), newcomer.totals()) == ([32, -16, -8, -8], [0, 0, 0, 0])
        site.kill()
        site.run("restore", backup, "--bring-back", "2")
        site.start()
        leaver.totals()
        leaver.win(0, 1, 3)


def test_a_bad_backup_a_connection_or_a_kill_changes_nothing(make_site, tmp_path):
    site, foreign = make_site(), make_site()
    site.run("migrate")
    site.shell("Table.objects.create(name='Friday')")
    good = back_up(site)
    foreign.run("migrate", "contenttypes")
    bad = {"another program's": back_up(foreign)}
    foreign.run("migrate")
    foreign.shell(
        "from django.db import connection, migrations;"
        "migrations.recorder.MigrationRecorder(connection).record_applied('mejapop', '9999_next')"
    )
    bad["A newer MejaPop"] = back_up(foreign)
    bad["There is no file"] = tmp_path / "absent"
    other_kind = b"SQLite format 3\0" if site.env["DATABASE_URL"] else b"PGDMP"
    contents = {"damaged": good.read_bytes()[:-3000], "not a file that": b"{}", "_URL": other_kind}
    for number, (why, content) in enumerate(contents.items()):
        bad[why] = tmp_path / str(number)
        bad[why].write_bytes(content)
    site.shell("Table.objects.create(name='Saturday')")
    before = rows(site)

    for why, backup in bad.items():
        assert why in refusal(site, "restore", backup)
    with closing(connect(site)) as other:
        other.execute("SELECT * FROM mejapop_table")
        assert "Stop the site" in refusal(site, "restore", good)
    assert copies_put_aside(site) == []
    whole, site.command = site.command, (sys.executable, "-c", KILLED_AT_THE_LAST_STEP)
    assert site.run("restore", good, check=False).returncode == -9
    site.command = whole
    assert rows(site) == before
    assert "Replaced" not in site.run("restore", good).stdout
    assert "Saturday" not in rows(site)


def connect(site):
    if url := site.env["DATABASE_URL"]:
        import psycopg

        return psycopg.connect(url)
    return sqlite3.connect(site.data_dir / "mejapop.sqlite3")


def test_an_unreadable_database_is_put_aside_as_it_is_and_hosts_are_told(start_site):
    site = start_site(env=SQLITE)
    with Host(site.url) as host:
        host.start().win(0, 1, 3)
        backup = back_up(site)
        assert site.stop() == 0
        for file in site.data_dir.glob("mejapop.sqlite3*"):
            file.unlink()
        (site.data_dir / "mejapop.sqlite3").write_text("not a database" * 100)
        assert "Replaced the scoring link of 1 group" in site.run("restore", backup).stdout
        assert [copy.read_text() for copy in copies_put_aside(site)] == ["not a database" * 100]
        assert (site.data_dir / "mejapop.sqlite3").stat().st_mode & 0o777 == 0o600
        site.start()
        assert "has a new scoring link" in host.http.get("/").text
        assert host.totals() == ONE_HAND


def test_a_backup_of_the_first_format_is_restored_over_that_format_and_the_latest(make_site):
    site, old = make_site(), FORMAT_1 / "ticks"
    site.data_dir.mkdir()
    if site.env["DATABASE_URL"]:
        with connect(site) as database:
            database.execute(gzip.decompress((old / "postgresql.sql.gz").read_bytes()))
    else:
        database = gzip.decompress((old / "mejapop.sqlite3.gz").read_bytes())
        (site.data_dir / "mejapop.sqlite3").write_bytes(database)
    backup = back_up(site)
    with closing(connect(site)) as database:
        database.execute("UPDATE mejapop_table SET scoring_key = 'new' WHERE name = 'The club'")
        database.commit()
    for _ in range(2):
        assert "Restored 4 groups.\nYou can start" in site.run("restore", backup).stdout
    club = (
        "club = Table.objects.get(name='The club'); print(club.scoring_key, club.payments.count())"
    )
    assert site.shell(club) == "new 4"


def test_erased_text_leaves_the_disk_while_the_server_runs(start_site):
    site = start_site(env=SQLITE)
    with Host(site.url) as host, Host(site.url) as second, closing(connect(site)) as reader:
        host.start(["Zubaidah", "B", "C", "D"]).win(0, 1, 3)
        second.start(["Yolanda", "B", "C", "D"])
        assert files_holding(site, "Zubaidah")
        host.post(f"{host.table}erase/", confirm="yes")
        assert files_holding(site, "Zubaidah") == []

        # Saves carry on during a long read, and the text goes when that ends.
        reader.executescript("BEGIN; SELECT * FROM mejapop_player")
        second.post(f"{second.table}erase/", confirm="yes")
        with Scorer(site.url) as scorer:
            scorer.start().win(0, 1, 3)
        reader.rollback()
        wait_until(lambda: not files_holding(site, "Yolanda"), "the text to go")
