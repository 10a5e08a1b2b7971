"""Backups as lists of rows, so that what a restore decides can be tested without a server."""

from django.apps import apps

from mejapop.ledger.entries import Log
from mejapop.restoring.reconciling import reconcile
from mejapop.restoring.records import Records
from scoring.events import read_event
from tests.support.sessions import act, win


def back_up():
    models = apps.get_app_config("mejapop").get_models()
    return {model: list(model._base_manager.values()) for model in models}


def copy_by_hand(backup):
    for model in backup:
        model._base_manager.all()._raw_delete("default")
    for model, rows in backup.items():
        model._base_manager.bulk_create(model(**row) for row in rows)


def restore(backup, *bring_back, lost=False):
    """`lost` is for a current database that is missing."""
    current = Records() if lost else Records.read()
    copy_by_hand(backup)
    return reconcile(current, bring_back)


def play(session, winner, discarder, value, **sender):
    return act(session, Log(read_event(win(winner, discarder, value))), **sender)
