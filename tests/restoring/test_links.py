"""What a restore makes of links, erasures and new groups."""

import pytest
from django.core.management.base import CommandError
from django.urls import reverse
from django.utils import timezone

from mejapop.ledger.tables import erase_table
from mejapop.models import Marker, Player, Session, Table
from mejapop.models.tables import new_secret
from mejapop.sharing import links
from tests.restoring.copies import back_up, copy_by_hand, play, restore
from tests.support.pages import pay_all, pays
from tests.support.routes import new_club
from tests.support.scorer import NAMES
from tests.support.sessions import host_of, new_session, scorer_of, stored

pytestmark = pytest.mark.django_db

ONE_HAND = [16, -8, -4, -4]
NOTICE = "has a new scoring link"
MAY_BE_MISSING = "payments may be missing"


@pytest.fixture
def session():
    session = new_session()
    play(session, 0, 1, 3)
    return session


def secrets(session):
    """Its watch link, and its group's link, host key and scoring key."""
    columns = ("token", "table__token", "table__host_key", "table__scoring_key")
    return Session.objects.values_list(*columns).get(pk=session.pk)


def replace_every_link(session):
    session.token = links.replace_session_link(session.pk)
    links.replace_table_link(session.table)
    links.replace_host_link(session.table, new_secret())
    return secrets(session)


def erase(session):
    erase_table(Table.objects.get(pk=session.table_id))


def test_links_replaced_since_the_backup_stay_dead(session):
    backup, old = back_up(), secrets(session)
    play(session, 1, 0, 2)
    new = replace_every_link(session)
    assert not set(old) & set(new)
    assert restore(backup).new_scoring_links == 0
    assert secrets(session) == new
    assert list(stored(session).sheet.totals) == ONE_HAND


def test_a_session_that_has_not_changed_is_left_exactly_as_it_was(session):
    backup = back_up()
    restore(backup)
    assert back_up() == backup


def test_an_erased_group_leaves_no_name_and_stays_erased_until_it_is_asked_for(session):
    other = new_session(table=Table.objects.create(), players=["W", "X", "Y", "Z"])
    backup = back_up()
    last = replace_every_link(session)
    erase(session)
    assert not any(name in str(back_up()) for name in ("Friday kakis", "Mei Ling", "陳大文"))
    for _ in range(2):
        report = restore(backup)
        assert report.still_erased == {session.table_id: f"Friday kakis: {', '.join(NAMES)}"}
        assert list(Table.objects.all()) == [other.table]
        assert Player.objects.count() == 4
    restore(backup, session.table_id)
    assert secrets(session) == last
    assert list(stored(session).sheet.totals) == ONE_HAND
    assert not Marker.objects.exists()


@pytest.mark.parametrize("restored_before", [False, True])
def test_a_group_that_is_brought_back_says_that_its_first_hands_are_missing(restored_before):
    session = new_session()
    backup = back_up()
    if restored_before:
        restore(backup, lost=True)
    play(session, 0, 1, 3)
    erase(session)
    restore(backup, session.table_id)
    host = host_of(Table.objects.get())
    assert "enter any that are missing" in host.get(f"/s/{session.token}/").text
    assert MAY_BE_MISSING in host.get("/").text


def test_a_group_that_is_brought_back_with_every_hand_is_warned_only_of_payments(session):
    backup = back_up()
    pay_all(host_of(session.table), "summary", session)
    erase(session)
    restore(backup, session.table_id)
    host = host_of(Table.objects.get())
    assert "enter any that are missing" not in host.get(f"/s/{session.token}/").text
    assert MAY_BE_MISSING in host.get("/").text


def test_an_erasure_does_not_make_the_site_sure_of_links_that_it_had_lost(session):
    older = back_up()
    replace_every_link(session)
    backup, links_then = back_up(), secrets(session)
    restore(older, lost=True)
    erase(session)
    assert restore(backup, session.table_id).new_scoring_links == 1
    assert secrets(session)[:3] == links_then[:3]


def test_an_import_that_was_cut_short_is_not_counted_as_a_group(session):
    backup = back_up()
    Table.with_hidden.create(hidden=timezone.now())
    assert restore(backup).groups_left_out == 0
    assert not Marker.objects.exists()


def test_a_group_that_the_backup_lacks_cannot_be_asked_for(session):
    with pytest.raises(CommandError, match="no group 0"):
        restore(back_up(), 0)


def test_an_erasure_is_remembered_through_a_backup_that_is_older_than_the_group():
    empty, session = back_up(), new_session()
    with_group = back_up()
    erase(session)
    after = back_up()
    restore(after, lost=True)
    restore(empty)
    assert restore(with_group).still_erased
    assert not Table.objects.exists()


def test_a_group_erased_with_no_marker_comes_back_and_only_its_scoring_link_changes(session):
    other = new_session()
    backup, before = back_up(), [secrets(session), secrets(other)]
    erase(session)
    Marker.objects.all().delete()
    assert restore(backup).new_scoring_links == 1
    assert secrets(session)[:3] == before[0][:3]
    assert secrets(session)[3] != before[0][3]
    assert secrets(other) == before[1]


def test_what_was_made_since_is_counted_and_comes_back_with_the_copy_put_aside(session):
    backup = back_up()
    rematch, newcomers = new_session(table=session.table), new_session()
    play(session, 1, 0, 2)
    totals, aside = stored(session).sheet.totals, back_up()
    report = restore(backup)
    assert (report.groups_left_out, report.sessions_left_out) == (1, 1)
    assert list(Session.objects.all()) == [session]
    last = replace_every_link(session)
    assert restore(aside).new_scoring_links == 0
    assert set(Session.objects.all()) == {session, rematch, newcomers}
    assert (secrets(session), stored(session).sheet.totals) == (last, totals)


def test_links_stay_dead_through_any_series_of_restores():
    backups, session = [back_up()], new_session()
    for _ in range(3):
        play(session, 0, 1, 3)
        backups.append(back_up())
        last = replace_every_link(session)
    for hands in (1, 1, 3, 0, 2, 3):
        assert restore(backups[hands]).new_scoring_links == 0
        if hands:
            assert (secrets(session), stored(session).sheet.played) == (last, hands)


def missing(session, older, backup):
    return restore(backup, lost=True)


def another_sites(session, older, backup):
    copy_by_hand({model: [] for model in backup})
    new_session(table=Table.objects.create(pk=session.table_id))
    return restore(backup)


def an_older_copy(session, older, backup):
    copy_by_hand(older)
    return restore(backup)


def an_older_copy_that_played_on(session, older, backup):
    copy_by_hand(older)
    session.refresh_from_db()
    for _ in range(6):
        play(session, 2, 3, 1)
    return restore(backup)


def restored_blind_from_an_older_backup(session, older, backup):
    restore(older, lost=True)
    return restore(backup)


@pytest.mark.parametrize(
    "restore_over",
    [
        missing,
        another_sites,
        an_older_copy,
        an_older_copy_that_played_on,
        restored_blind_from_an_older_backup,
    ],
)
def test_a_database_that_is_not_descended_keeps_host_keys_and_replaces_scoring_keys(
    session, restore_over
):
    idle = new_session()
    older = back_up()
    play(session, 1, 0, 2)
    replace_every_link(session)
    backup, before = back_up(), [secrets(session), secrets(idle)]
    assert restore_over(session, older, backup).new_scoring_links == 2
    for was, now in zip(before, [secrets(session), secrets(idle)], strict=True):
        assert now[:3] == was[:3]
        assert now[3] != was[3]
    assert stored(session).sheet.played == 2


def test_each_host_is_told_why_in_their_language_until_they_have_read_it(session):
    backup = back_up()
    restore(backup, lost=True)
    restore(backup)
    table = Table.objects.get()
    host, pages = host_of(table), ["/", reverse("table", args=[table.token])]
    for address in pages:
        assert NOTICE in host.get(address).text
        assert "伺服器已從備份還原" in host.get(address, headers={"Accept-Language": "zh-HK"}).text
        assert NOTICE not in scorer_of(table).get(address).text
    shown = host.post(reverse("notice_read", args=[table.token]), follow=True)
    assert table.scoring_key in shown.text
    restore(backup)
    assert not any(NOTICE in host.get(address).text for address in pages)


def test_only_a_host_who_has_lost_a_hand_a_session_or_a_payment_is_told(session):
    paying, starting, idle = (new_session(rounds=[[pays(0, 1, 5)]]) for _ in range(3))
    backup = back_up()
    play(session, 1, 0, 2)
    pay_all(host_of(paying.table), "summary", paying)
    new_session(table=starting.table)
    replace_every_link(idle)
    restore(backup)
    homes = [host_of(each.table).get("/").text for each in (session, paying, starting, idle)]
    assert [MAY_BE_MISSING in home for home in homes] == [True, True, True, False]
    assert not any(NOTICE in home for home in homes)


def test_a_host_is_told_when_one_payment_has_taken_the_place_of_another():
    session = new_session(rounds=[[pays(0, 1, 5)]])
    host, unpaid = host_of(session.table), back_up()
    pay_all(host, "summary", session)
    paid = back_up()
    restore(unpaid)
    host.post(reverse("notice_read", args=[session.table.token]))
    pay_all(host, "summary", session)
    restore(paid)
    assert MAY_BE_MISSING in host.get("/").text


def test_a_group_that_starts_after_a_restore_can_use_its_large_ids():
    restore(back_up())
    club = new_club()
    for route in ("t/<token>/players/<pk>/", "t/<token>/rules/<pk>/", "t/<token>/settle/record/"):
        assert host_of(club.table).post(club.address(route), club.form(route)).status_code == 302


@pytest.mark.parametrize("lost", [False, True])
def test_no_id_that_a_phone_may_hold_is_given_out_again(session, lost):
    def ids():
        return {
            (model, row.pk) for model in (Table, Session, Player) for row in model.objects.all()
        }

    backup, kept = back_up(), ids()
    new_session()
    gone = ids() - kept
    restore(backup, lost=lost)
    assert new_session().pk > 10**12
    assert not ids() & gone
