"""Which keys a phone keeps when it has more than its cookie holds."""

import pytest

from mejapop.ledger.entries import Log
from mejapop.models import Table
from mejapop.models.tables import new_secret
from mejapop.web.access import COOKIE, MOST_KEYS
from scoring.events import read_event
from tests.support.sessions import act, host_of, new_session, phone_with, win

pytestmark = pytest.mark.django_db


def join_new_groups(phone, count):
    for _ in range(count):
        phone.post("/join", {"code": Table.objects.create().host_key})


def held(phone):
    return phone.cookies[COOKIE].value.split(".")[1:]


def test_a_group_that_is_playing_keeps_its_key_however_many_are_added():
    session = new_session()
    act(session, Log(read_event(win(0, 1, 3))))
    others = [Table.objects.create().host_key for _ in range(MOST_KEYS - 1)]
    phone = phone_with(*others, session.table.host_key)
    join_new_groups(phone, 2)
    assert held(phone)[2:] == [*others[:-2], session.table.host_key]


def test_a_group_that_is_opened_keeps_its_key_on_the_same_day():
    table = new_session().table
    phone = host_of(table)
    for _ in range(2):
        join_new_groups(phone, MOST_KEYS // 2 + 1)
        assert phone.get(f"/t/{table.token}/manage/").status_code == 200
    assert len(held(phone)) == MOST_KEYS


def test_keys_that_open_nothing_make_way_first():
    table = Table.objects.create()
    phone = phone_with(*(new_secret() for _ in range(MOST_KEYS - 1)), table.host_key)
    join_new_groups(phone, 1)
    assert table.host_key in held(phone)
