"""The folder that holds a site's own files, and the secret key in it."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks

SHORTEST_SECRET_KEY = 50
BEING_RESTORED = "A backup is being restored. Start again when that has finished."


def prepare(chosen: str) -> Path:
    folder = Path(chosen or platformdirs.user_data_dir("mejapop", False)).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set MEJAPOP_DATA_DIR to a folder that this user can write to."
        ) from None
    return folder


def keep_private(path: Path) -> None:
    """Create the file if need be, and let only its owner read it or those named after it."""
    with suppress(OSError):  # Whatever uses the file next says what is wrong with it.
        if not path.exists():
            path.touch(mode=0o600)
        for file in path.parent.glob(f"{path.name}*"):
            file.chmod(file.stat().st_mode & 0o700)


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Of the processes that start together, one at a time does its setting up."""
    with (folder / "migration.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


@contextmanager
def held(folder: Path, refusal: str, *, alone: bool = False) -> Iterator[None]:
    """Servers share the folder, and a restore has it alone. A killed process lets go of it."""
    path = folder / "running.lock"
    try:
        file = path.open("a+b")
    except OSError as error:
        raise _not_ours(path, error) from None
    with file:
        if not locks.lock(file, (locks.LOCK_EX if alone else locks.LOCK_SH) | locks.LOCK_NB):
            raise ImproperlyConfigured(refusal)
        yield


def secret_key(folder: Path, given: str) -> str:
    path = folder / "secret-key"
    key = given or _stored_key(path)
    if len(key) < SHORTEST_SECRET_KEY:
        raise ImproperlyConfigured(
            f"{'MEJAPOP_SECRET_KEY' if given else path} needs at least {SHORTEST_SECRET_KEY} "
            "random characters. Make some with: "
            'python3 -c "import secrets; print(secrets.token_urlsafe(48))"'
        )
    return key


def _stored_key(path: Path) -> str:
    try:
        if not path.exists():
            with taking_turns(path.parent):
                if not path.exists():
                    _store_new_key(path)
        return path.read_text("utf-8").strip()
    except OSError as error:
        raise _not_ours(path, error) from None


def _not_ours(path: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {path} ({error.strerror}). Run MejaPop as the user who owns it."
    )


def _store_new_key(path: Path) -> None:
    """A crash leaves no half key. Windows renames only a file that is closed."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        print(secrets.token_urlsafe(48), file=draft, flush=True)
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
