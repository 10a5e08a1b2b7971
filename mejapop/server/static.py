"""Hashed and compressed static files: built into a wheel, and kept current in a checkout."""

import hashlib
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

from mejapop.server import paths

CACHE = paths.CHECKOUT / ".cache" / "static"
UNUSED = [".*", "*~", "htmax-*", "htmx-4*", "django_htmx/ext/*"]
MINIFIERS: dict[str, Callable[[str], str]] = {".js": jsmin, ".css": cssmin}
OTHERS_FILES = ("admin/", "django_htmx/")
CSS_IMPORT = re.compile(r'@import url\("([^"]+)"\);')
KEEP_SECONDS = 30 * 24 * 60 * 60


class HashedFiles(CompressedManifestStaticFilesStorage):
    """The site's storage, which needs no `collectstatic` step."""

    support_js_module_import_aggregation = True
    keep_only_hashed_files = True

    def __init__(self, location: Path | None = None) -> None:
        super().__init__(location=location or current_folder())  # type: ignore[no-untyped-call]

    def stored_name(self, name: str) -> str:
        return name if _served_as_written() else super().stored_name(name)

    def compress_files(self, names: list[str]) -> Iterator[tuple[str, str]]:
        # Brotli takes seconds over the admin's files, and no phone at a table loads them.
        for name in names:
            _minify(Path(self.path(name)), name)
            compressor = Compressor(use_brotli=not name.startswith("admin/"), quiet=True)
            if compressor.should_compress(name):
                for path in compressor.compress(self.path(name)):
                    yield name, name + Path(path).suffix


def _served_as_written() -> bool:
    """While someone works on the site, so that an edit shows at once."""
    return settings.DEBUG and not paths.INSTALLED


def _minify(path: Path, name: str) -> None:
    """Our own scripts and styles, whose comments a phone has no use for."""
    minified = MINIFIERS.get(path.suffix)
    if minified and not name.startswith(OTHERS_FILES):
        path.write_text(minified(_with_imports(path)), "utf-8")


def _with_imports(path: Path) -> str:
    """A style sheet takes in those that it imports, since each request costs a third of a KB."""
    return CSS_IMPORT.sub(
        lambda found: _with_imports(path.parent / found[1]), path.read_text("utf-8")
    )


def collect(folder: Path) -> None:
    command = collectstatic.Command()
    command.storage = HashedFiles(location=folder)
    call_command(command, interactive=False, verbosity=0, ignore_patterns=UNUSED)


@cache
def current_folder() -> Path:
    """Each state of the sources has its own folder, so running servers are never disturbed."""
    if paths.INSTALLED:
        return paths.BUILT / "static"
    if _served_as_written():
        return paths.STATIC_SOURCES
    folder = CACHE / _fingerprint()
    if not folder.exists():
        _publish(folder)
    folder.touch()
    return folder


def _fingerprint() -> str:
    sources = [
        Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED)
    ]
    stamps = sorted((str(path), path.stat().st_mtime_ns) for path in [*sources, Path(__file__)])
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]


def _publish(folder: Path) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch, "static")
        collect(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another process has just done the same work.
                raise
    _forget_old_folders()


def _forget_old_folders() -> None:
    for folder in CACHE.iterdir():
        with suppress(FileNotFoundError):
            if folder.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(folder)
