import gettext
import os

import pytest
from django.contrib.staticfiles import finders

from mejapop.server import catalogues, static

PO = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Win"\nmsgstr "{}"\n'


@pytest.fixture
def sources(settings, tmp_path, monkeypatch):
    (tmp_path / "static").mkdir()
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    settings.STATICFILES_FINDERS = [f"{finders.__name__}.FileSystemFinder"]
    monkeypatch.setattr(static, "CACHE", tmp_path / "cache")
    return tmp_path / "static"


def write(path, text, at):
    path.write_text(text)
    os.utime(path, (at, at))


def served(pattern):
    """What a server that started now would have."""
    (path,) = static.current_folder.__wrapped__().glob(pattern)
    return path


def test_a_changed_file_is_served_at_the_next_start_without_disturbing_the_last(sources):
    write(sources / "site.css", "a {}", at=1)
    first = served("site.*.css")
    assert served("site.*.css") == first
    write(sources / "site.css", "b {}", at=2)
    assert (served("site.*.css").read_text(), first.read_text()) == ("b{}", "a{}")


def test_modules_import_each_other_by_their_hashed_names(sources):
    (sources / "board.js").write_text('import { send } from "./queue.js";\n')
    (sources / "queue.js").write_text("export function send() {}\n")
    assert served("queue.*.js").name in served("board.*.js").read_text()


def test_a_style_sheet_is_served_with_those_that_it_imports(sources):
    (sources / "entry").mkdir()
    write(sources / "all.css", '@import url("site.css");\n@import url("entry/pad.css");', at=1)
    write(sources / "site.css", "a {}", at=1)
    write(sources / "entry/pad.css", "b {}", at=1)
    first = served("all.*.css")
    write(sources / "entry/pad.css", "i {}", at=2)
    assert (first.read_text(), served("all.*.css").read_text()) == ("a{}b{}", "a{}i{}")
    assert served("all.*.css").name != first.name


def test_a_catalogue_is_compiled_again_when_it_changes(tmp_path):
    source = tmp_path / "zh_Hant/LC_MESSAGES/django.po"
    source.parent.mkdir(parents=True)
    for word in ("糊", "食糊"):
        source.write_text(PO.format(word), encoding="utf-8")
        catalogues.compile_stale(tmp_path, tmp_path)
        with source.with_suffix(".mo").open("rb") as compiled:
            assert gettext.GNUTranslations(compiled).gettext("Win") == word
