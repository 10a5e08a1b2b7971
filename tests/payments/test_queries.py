import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from mejapop.files.importing import Choices, import_file
from mejapop.ledger.tables import erase_table
from mejapop.models import Table
from tests.payments.club import Group, debt_of
from tests.support.pages import tap

pytestmark = pytest.mark.django_db


def counted(action, *arguments):
    with CaptureQueriesContext(connection) as queries:
        action(*arguments)
    return len(queries)


def queries_with(sessions):
    group = Group()
    for _ in range(sessions):
        latest = group.play(debt_of("Ali", "Mei", 5))
        group.table.payments.create(
            payer_id=group.id_of("Ali"),
            payee_id=group.id_of("Mei"),
            cents=100,
            currency="RM",
            session=latest,
        )
    ticking = counted(tap, group.phone, group.line(f"Ali pays Mei RM{4 * sessions}.00"))
    importing = counted(import_file, group.export(), Choices())
    assert Table.objects.latest("pk").payments.count() == sessions + 1
    return ticking, importing, counted(erase_table, group.table)


def test_ticking_importing_and_erasing_take_no_query_for_each_session():
    (ticking, importing, erasing), many = queries_with(2), queries_with(150)
    assert many[0] == ticking
    # These two go by the batch.
    assert many[1] < importing + 75
    assert many[2] < erasing + 5
