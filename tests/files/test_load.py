"""`mejapop load`."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from mejapop.files.limits import WEB
from mejapop.models import Table
from tests.support.session_files import FORMAT_1, exported, fixture, said, send
from tests.support.sessions import document, win

pytestmark = pytest.mark.django_db


def load(*arguments):
    out, progress = StringIO(), StringIO()
    call_command("load", *map(str, arguments), stdout=out, stderr=progress)
    return out.getvalue(), progress.getvalue()


def test_it_shows_progress_and_prints_the_host_link():
    out, progress = load(FORMAT_1 / "table.json")
    link = f"http://127.0.0.1:8000/join#{Table.objects.get().host_key}"
    assert out == f"Imported 5 sessions.\nImported 2 payments.\nHost link: {link}\n"
    assert "Importing: 40%\n" in progress
    assert progress.endswith("Importing: 100%\n")


@pytest.mark.slow
def test_an_export_past_the_webs_limit_comes_back_the_same(client, tmp_path):
    sessions = [document(rounds=[[win(n % 4, None, 1)]]) for n in range(WEB.sessions + 1)]
    (file := tmp_path / "a.json").write_text(json.dumps({"format": 2, "sessions": sessions}))
    load(file)
    file.write_bytes(exported(client, "table_json", Table.objects.get()))
    assert "mejapop load" in said(send(client, file.read_bytes()))
    load(file, "--new")
    assert exported(client, "table_json", Table.objects.latest("pk")) == file.read_bytes()
    assert Table.objects.latest("pk").sessions.count() == WEB.sessions + 1


def test_it_asks_before_adding_to_a_group_that_has_some_of_the_file(client):
    send(client, fixture("table")["sessions"][0] | {"base": "2"})
    key, file = Table.objects.get().host_key, FORMAT_1 / "table.json"
    with pytest.raises(CommandError, match=f"--into http.*{key}"):
        load(file)
    with pytest.raises(CommandError, match="--differing skip"):
        load(file, "--into", f"http://localhost/join#{key}")
    assert "Imported 4 sessions." in load(file, f"--into={key}", "--differing", "skip")[0]
    assert Table.objects.get().sessions.count() == 5


def test_a_fault_is_named_and_nothing_is_stored(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*No such file"):
        load(tmp_path / "a.json")
    (tmp_path / "a.json").write_text(json.dumps(document() | {"\x1b[2J": 1}))
    with pytest.raises(CommandError, match=r"imported\.  \[2J: There is no such key"):
        load(tmp_path / "a.json")
    with pytest.raises(CommandError, match="no group's host link"):
        load(FORMAT_1 / "table.json", "--into", "Friday")
    assert not Table.with_hidden.exists()
