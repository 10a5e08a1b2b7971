from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from mejapop.files.importing import import_table
from mejapop.files.reading import read_file
from mejapop.files.writing import file_bytes, table_file
from mejapop.ledger.outlines import sessions_of
from mejapop.ledger.tables import erase_table
from mejapop.models import Repayment, Table
from mejapop.settling.ticks import Scope, tick
from scoring.settle import Payment
from tests.cast import new_session
from tests.site.tables.pages import pays

pytestmark = pytest.mark.django_db


def counted(action, *arguments):
    with CaptureQueriesContext(connection) as queries:
        action(*arguments)
    return len(queries)


def queries_with(sessions):
    table = Table.objects.create()
    for _ in range(sessions):
        new_session(rounds=[[pays(0, 1, 5)]], table=table)
    payer, payee = (player.pk for player in table.players.order_by("pk")[:2])
    owed, scope = Payment(payer, payee, 500 * sessions), Scope(table.pk, sessions_of(table), True)
    ticking = counted(tick, scope, uuid4(), "points", owed)
    importing = counted(import_table, read_file(file_bytes(table_file(table))), [])
    assert Repayment.objects.filter(session__table=Table.objects.latest("pk")).count() == sessions
    return ticking, importing, counted(erase_table, table)


def test_ticking_importing_and_erasing_take_no_query_for_each_session():
    (ticking, importing, erasing), many = queries_with(2), queries_with(150)
    assert (many[0], many[2]) == (ticking, erasing)
    # The sessions themselves go in by the batch, which on SQLite is over 50.
    assert many[1] <= importing + 2
