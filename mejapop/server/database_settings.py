"""Django's settings for SQLite, or for the PostgreSQL that DATABASE_URL names."""

import warnings
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from mejapop.server import data_folder

PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, a plain fsync leaves a commit in the drive's own memory.
    "secure_delete=ON",  # What is erased is overwritten, not only marked as free.
)
SQLITE_OPTIONS = {
    # Writers queue for the lock at the start. Taking it later fails at once when another has it.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
    "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in PRAGMAS),
}


def for_site(folder: Path, url: str) -> dict[str, Any]:
    return {**(_postgresql(url) if url else _sqlite(folder)), "CONN_MAX_AGE": None}


def _sqlite(folder: Path) -> dict[str, Any]:
    path = folder / "mejapop.sqlite3"
    # It holds every key, and SQLite would make it readable by all.
    data_folder.keep_private(path)
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": SQLITE_OPTIONS}


def _postgresql(url: str) -> dict[str, Any]:
    config: dict[str, Any] = {}
    with suppress(ValueError), warnings.catch_warnings(action="ignore"):
        config = environ.Env.db_url_config(url)
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host/database. "
            "Unset it to use SQLite."
        )
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            'DATABASE_URL needs the PostgreSQL driver. Run: pip install "psycopg[binary]"'
        )
    options = {"connect_timeout": 10, **config.get("OPTIONS", {})}
    return {**config, "OPTIONS": options, "CONN_HEALTH_CHECKS": True}
