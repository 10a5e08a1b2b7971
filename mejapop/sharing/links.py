"""A table's links: finding a key in what was pasted, and replacing a link."""

import re
import unicodedata
from urllib.parse import unquote

from django.db import transaction

from mejapop.ledger.sessions import update_sessions
from mejapop.models import Session, Table
from mejapop.models.tables import new_secret
from mejapop.web.access import SECRET

LONGEST_PASTE = 500

_EVERY_WINDOW = re.compile(f"(?=({SECRET.pattern}))")
_NOT_IN_A_SECRET = re.compile(r"[^A-Za-z0-9_-]")
# Phone keyboards turn two hyphens into a dash.
_TYPED_DASHES = str.maketrans({"\N{EM DASH}": "--", "\N{EN DASH}": "-"})


def secrets_in(pasted: str) -> list[str]:
    """Whatever could be a secret in a code or link, with a chat's words and line breaks in it."""
    plain = unicodedata.normalize("NFKC", unquote(pasted))[:LONGEST_PASTE]
    return _EVERY_WINDOW.findall(_NOT_IN_A_SECRET.sub("", plain.translate(_TYPED_DASHES)))


def is_watch_link(secrets: list[str]) -> bool:
    return any(model.objects.filter(token__in=secrets).exists() for model in (Session, Table))


def replace_session_link(session_id: int) -> str:
    token = new_secret()
    update_sessions(Session.objects.filter(pk=session_id), token=token)
    return token


def replace_table_link(table: Table) -> None:
    _replace(table, token=new_secret())


def replace_scoring_link(table: Table) -> None:
    _replace(table, scoring_key=new_secret())


def replace_host_link(table: Table, host_key: str) -> None:
    """Whoever held the old host link could read the scoring link, so that goes too."""
    _replace(table, host_key=host_key, scoring_key=new_secret())


@transaction.atomic
def _replace(table: Table, **secrets: str) -> None:
    Table.objects.filter(pk=table.pk).update(**secrets)
    update_sessions(table.sessions.all())
    table.refresh_from_db()
