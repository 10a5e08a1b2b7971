import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.scorer import Scorer
from tests.support.sites import SQLITE, back_up, wait_until


def restored(backup, site):
    """Load it as it is, with the database's own tools, and start."""
    if url := site.env["DATABASE_URL"]:
        subprocess.run(["pg_restore", "--no-owner", "--dbname", url, backup], check=True)
    else:
        site.data_dir.mkdir()
        shutil.copy(backup, site.data_dir / "mejapop.sqlite3")
    return site.start()


def test_a_restored_backup_holds_every_row(start_site, make_site):
    site = start_site()
    with Scorer(site.url) as scorer:
        scorer.start().win(0, 1, 3)
    backup = back_up(site)
    assert backup.parent == site.data_dir / "backups"
    assert backup.stat().st_mode & 0o777 == 0o600
    rows = site.run("dumpdata", "mejapop").stdout
    assert "mejapop.event" in rows
    assert restored(backup, make_site()).run("dumpdata", "mejapop").stdout == rows


@pytest.mark.slow
def test_a_backup_taken_during_saves_holds_whole_saves(start_site, make_site):
    site, enough = start_site(), threading.Event()

    def keep_winning():
        while scorer.version < 900 and not enough.wait(0.01):
            scorer.win(0, None, 1)

    with Scorer(site.url) as scorer, ThreadPoolExecutor() as pool:
        scorer.start()
        saving = pool.submit(keep_winning)
        try:
            before = wait_until(lambda: scorer.version, "the first save")
            backup = back_up(site)
        finally:
            enough.set()
        saving.result()

    copy = restored(backup, make_site())
    with Scorer(copy.url) as phone:
        totals, wins = phone.join(scorer).totals(), phone.version
        assert before <= wins <= scorer.version
        assert totals == [6 * wins, -2 * wins, -2 * wins, -2 * wins]
        assert copy.shell("print(Event.objects.count())") == str(wins)
        phone.win(0, None, 1)


@pytest.mark.slow
def test_a_backup_never_replaces_a_file_or_copies_nothing(make_site, tmp_path):
    site = make_site()
    assert "nothing to back up" in site.run("backup", check=False).stderr
    site.run("migrate")
    kept = back_up(site, tmp_path / "kept")
    assert "already exists" in site.run("backup", kept, check=False).stderr
    assert "no folder" in site.run("backup", tmp_path / "a/b", check=False).stderr
    assert {kept, back_up(site, tmp_path)} == set(tmp_path.iterdir())


def test_an_upgrade_copies_sqlite_first(make_site):
    site = make_site(env=SQLITE)
    site.run("migrate", "mejapop")
    site.shell("Table.objects.create(name='Friday')")
    site.start()
    (backup,) = (site.data_dir / "backups").glob("before-upgrade-*")
    assert str(backup) in site.log
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT name FROM mejapop_table").fetchall() == [("Friday",)]
        assert old.execute("SELECT DISTINCT app FROM django_migrations").fetchall() == [
            ("mejapop",)
        ]
