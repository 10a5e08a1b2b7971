"""Restoring SQLite. The backup is worked on as a copy, which then goes in as one commit."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.core.management.base import CommandError
from django.db import connection

from mejapop import sql
from mejapop.server import backups, data_folder

SIGNATURE = b"SQLite format 3\0"


def checked_copy(backup: Path, scratch: Path) -> Path:
    copy = scratch / "backup.sqlite3"
    with closing(_for_reading(backup)) as source, closing(sqlite3.connect(copy)) as target:
        if not sql.is_sound(source):
            raise CommandError(f"{backup} is damaged. Try an earlier backup.")
        source.backup(target)
    return copy


def is_sound() -> bool:
    with closing(_for_reading(_path())) as current:
        return _path().stat().st_size > 0 and sql.is_sound(current)


def is_in_use() -> bool:
    if not is_sound():
        return False
    with closing(sqlite3.connect(_path(), timeout=1)) as current:
        return not sql.can_have_alone(current)


def copy_damaged(label: str) -> Path | None:
    """Byte for byte, for whoever can recover more from it."""
    target = backups.new_path(None, label)
    files = [
        file for file in _files(_path()) if file.stat().st_size and not file.name.endswith("-shm")
    ]
    for file in files:
        shutil.copy(file, f"{target}{file.name.removeprefix(_path().name)}")
    return target if files else None


@contextmanager
def replaced_by(copy: Path) -> Iterator[None]:
    """Inside, Django's database is the copy."""
    path, sound = _path(), is_sound()
    connection.close()
    connection.settings_dict["NAME"] = copy
    try:
        yield
        if not sound:
            for file in _files(path):
                file.unlink()
            data_folder.keep_private(path)
        with closing(sqlite3.connect(path)) as target:
            target.executescript(connection.settings_dict["OPTIONS"]["init_command"])
            connection.ensure_connection()
            connection.connection.backup(target)
    finally:
        connection.close()
        connection.settings_dict["NAME"] = path


def _path() -> Path:
    return Path(connection.settings_dict["NAME"])


def _files(path: Path) -> list[Path]:
    names = (f"{path}{ending}" for ending in ("-wal", "-shm", "-journal", ""))
    return [file for file in map(Path, names) if file.exists()]


def _for_reading(path: Path) -> sqlite3.Connection:
    # `as_uri` would put the server of a Windows share where SQLite allows none.
    address = quote(path.absolute().as_posix().removeprefix("/"))
    return sqlite3.connect(f"file:///{address}?mode=ro", uri=True)
