"""`python manage.py runserver`, in a copy of the checkout that has never been run."""

import shutil
import signal
import socket
import sys
from contextlib import suppress

import httpx
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.commands import runserver

from mejapop.server import data_folder, paths
from tests.support.scorer import Scorer
from tests.support.sites import wait_until
from tests.support.streams import next_news, token_of, watch

RELOADING = "changed, reloading"


@pytest.fixture
def clone(tmp_path):
    made_by_running = shutil.ignore_patterns("__pycache__", "*.mo")
    for folder in ("mejapop", "scoring", "static", "templates"):
        shutil.copytree(paths.CHECKOUT / folder, tmp_path / folder, ignore=made_by_running)
    shutil.copy(paths.CHECKOUT / "manage.py", tmp_path)
    return tmp_path


@pytest.fixture
def site(clone, make_site):
    command = (sys.executable, clone / "manage.py", "runserver")
    site = make_site(command=command, env={"DJANGO_SETTINGS_MODULE": "mejapop.settings"})
    site.args = [str(site.port)]
    return site


def text_of(site, path, **options):
    """Empty while the server restarts."""
    with suppress(httpx.TransportError):
        return httpx.get(site.url + path, timeout=30, **options).text
    return ""


def edit(file, old, new):
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def restarts_for(site, file):
    """Saves the file until that is noticed, since a new process takes a moment to start looking."""
    earlier = site.log.count(RELOADING)
    wait_until(lambda: site.log.count(RELOADING) > earlier or file.touch(), "a restart")


def follows_a_win(site, scorer):
    with watch(site.url, token_of(scorer)) as events:
        assert next_news(events) == ("message", str(scorer.version))
        scorer.win(0, 1, 3)
        assert next_news(events) == ("message", str(scorer.version))


def test_it_serves_live_boards_and_static_files_as_they_are_written(site, clone):
    site.args = [f"127.0.0.1:{site.port}", "--noreload"]
    with Scorer(site.start().url) as scorer:
        follows_a_win(site, scorer.start())
        assert '"/static/web/base.css"' in text_of(site, scorer.path)
        assert "<symbol" in text_of(site, "/guide/hong_kong/") + text_of(site, "/count/")
        for style in ("a { color: red }", "b { color: teal }"):
            (clone / "static/web/site.css").write_text(style)
            served = scorer.http.get("/static/web/site.css")
            assert (served.text, served.headers["Cache-Control"]) == (style, "max-age=0, public")
        with pytest.raises(ImproperlyConfigured, match="in use"):
            data_folder.held(site.data_dir, "A restore finds it in use", alone=True).__enter__()
        with watch(site.url, token_of(scorer)):
            assert site.stop(signal.SIGINT) == 0
    assert '"GET /static/web/site.css HTTP/1.1" 200' in site.log
    assert "Traceback" not in site.log


@pytest.mark.slow
def test_it_reloads_on_an_edit_and_outlives_a_mistake(site, clone):
    views, template = clone / "mejapop/web/views.py", clone / "templates/base.html"
    catalogue = clone / "mejapop/locale/ms/LC_MESSAGES/django.po"
    malay = {"headers": {"Accept-Language": "ms"}}
    with Scorer(site.start().url) as scorer:
        board = scorer.start().path
        assert "<!-- new -->" not in text_of(site, board)
        with watch(site.url, token_of(scorer)):
            edit(template, "</body>", "<!-- new --></body>")
            restarts_for(site, template)
        wait_until(lambda: "<!-- new -->" in text_of(site, board), "the template")

        edit(catalogue, 'msgid "Undo"\nmsgstr "', 'msgid "Undo"\nmsgstr "Baharu ')
        restarts_for(site, catalogue)
        keys = {"cookies": scorer.http.cookies}
        wait_until(lambda: "Baharu " in text_of(site, board, **malay, **keys), "the translation")
        assert "Traceback" not in site.log

        edit(views, "def robots(", "def robots((")
        restarts_for(site, views)
        wait_until(lambda: "SyntaxError" in site.log, "the mistake to be named")
        edit(views, "def robots((", "def robots(")
        edit(views, "Disallow: /admin/", "Disallow: /new")
        restarts_for(site, views)
        wait_until(lambda: "Disallow: /new" in text_of(site, "/robots.txt"), "the view")
        follows_a_win(site, scorer)


def test_a_busy_port_ends_it(site):
    with socket.create_server(("127.0.0.1", site.port)):
        done = site.run(*site.args, check=False)
    assert done.returncode == 1
    assert "Address already in use" in done.stderr


@pytest.mark.parametrize(
    ("address", "public_url", "debug"),
    [("8000", "", True), ("0.0.0.0:8000", "", False), ("8000", "https://example.org", False)],
)
def test_debug_pages_are_only_for_this_computer(monkeypatch, settings, address, public_url, debug):
    settings.PUBLIC_URL, settings.DEBUG = public_url, None
    monkeypatch.setattr(runserver.Command, "run", lambda *args, **options: None)
    call_command("runserver", address)
    assert settings.DEBUG is debug
