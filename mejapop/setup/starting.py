"""Starting a session exactly once, however often its form is sent."""

import json
from base64 import urlsafe_b64encode
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from mejapop.ledger.figures import count_latest
from mejapop.ledger.planning import Sender
from mejapop.ledger.saving import save
from mejapop.ledger.session_actions import Finish
from mejapop.ledger.sessions import REPLACED_BY, start_session
from mejapop.models import Session, Table
from mejapop.models.tables import new_secret
from mejapop.setup.forms import SetupForm
from mejapop.web.access import SECRET

# After this long, the same form sent from a page left open means another session.
RESEND_WINDOW = timedelta(minutes=10)


def start_once(form: SetupForm) -> Session:
    """Start the session, and finish the one that it replaces."""
    session = _begun_as_a_new_table(form) or _begun_or_new(form)
    old = form.cleaned_data["replaces"]
    if old and old != session:
        save(old.token, Finish(), Sender(REPLACED_BY + session.token, old.version))
    count_latest(session.table_id)
    return session


def _begun_as_a_new_table(form: SetupForm) -> Session | None:
    """After Back, the same page and answers are at the table that they made."""
    if form.at is None:
        return None
    earlier = form.at.sessions.filter(token=_first_token(form, form.at.name)).first()
    return earlier if earlier and _has_just_begun(earlier) else None


def _begun_or_new(form: SetupForm) -> Session:
    """The page's secret and its answers fix the token, which the database keeps unique."""
    token = _first_token(form, form.at.token if form.at else form.cleaned_data["table_name"])
    while True:
        try:
            return _start(form, token)
        except IntegrityError:
            earlier = Session.objects.filter(token=token).select_related("table").first()
            if earlier is None:
                raise
        if _has_just_begun(earlier):
            return earlier
        token = _token_from(token)


def _has_just_begun(session: Session) -> bool:
    over = session.deleted or session.ended
    return not over and timezone.now() - session.started < RESEND_WINDOW


@transaction.atomic
def _start(form: SetupForm, token: str) -> Session:
    table = form.at or Table.objects.create(name=form.cleaned_data["table_name"])
    stake = form.game_form.chosen[1]
    session = start_session(table, form.sheet, stake, token=token, time_zone=form.time_zone)
    if preset := form.cleaned_data["save_as"]:
        preset.table = table
        preset.save()
    return session


def _first_token(form: SetupForm, table: str) -> str:
    page = form.data.get("page", "")
    if not SECRET.fullmatch(page):
        return new_secret()
    sheet = form.sheet
    answers = [page, table, sheet.players, sheet.dealer, form.game_form.columns]
    return _token_from(json.dumps(answers, default=str))


def _token_from(text: str) -> str:
    digest = salted_hmac(__name__, text, algorithm="sha256").digest()
    return urlsafe_b64encode(digest).decode()[:22]
