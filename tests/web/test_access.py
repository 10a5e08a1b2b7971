"""Who may do what, at every route."""

from urllib.parse import urlencode

import pytest

from mejapop.models import Session
from tests.support.pages import page, payments, tap
from tests.support.routes import HTMX, all_rows, new_club, routes
from tests.support.scorer import CSRF, Scorer
from tests.support.sessions import host_of, phone_with
from tests.support.streams import next_news, token_of, watch

pytestmark = pytest.mark.django_db

# A watcher has the link and no key. A stranger has neither, and can only guess a link.
ROLES = ("host", "scorer", "watcher", "other host", "stranger")
GUESS = "A" * 22

# fmt: off
PUBLIC       = (200, 200, 200, 200, 200)
LEADS_ON     = (302, 302, 302, 302, 302)
LINKED       = (200, 200, 200, 200, 404)
LINKED_ON    = (302, 302, 302, 302, 404)
SCORERS      = (200, 200, 403, 403, 404)
SCORERS_ON   = (302, 302, 403, 403, 404)
HOST         = (200, 403, 403, 403, 404)
HOST_ON      = (302, 403, 403, 403, 404)
NOBODY       = (405, 405, 405, 405, 405)

EXPECTED = {
    # route                                    GET         POST
    "":                                       (PUBLIC,     NOBODY),
    "new":                                    (PUBLIC,     (303, 303, 422, 422, 422)),
    "new/preview":                            (LEADS_ON,   PUBLIC),
    "import":                                 (PUBLIC,     (302, 302, 403, 403, 403)),
    "import/<number>/":                       (LEADS_ON,   NOBODY),
    "join":                                   (PUBLIC,     LEADS_ON),
    "language":                               (LEADS_ON,   LEADS_ON),
    "count/":                                 (PUBLIC,     NOBODY),
    "guide/<game>/":                          (PUBLIC,     NOBODY),
    "manifest.webmanifest":                   (PUBLIC,     NOBODY),
    "worker.js":                              (PUBLIC,     NOBODY),
    "health":                                 (PUBLIC,     NOBODY),
    "wifi":                                   (LEADS_ON,   NOBODY),
    "robots.txt":                             (PUBLIC,     NOBODY),
    "admin/":                                 (LEADS_ON,   LEADS_ON),
    "s/<token>/":                             (LINKED,     NOBODY),
    "s/<token>/scores":                       (LINKED_ON,  NOBODY),
    "s/<token>/tv":                           (LINKED,     NOBODY),
    "s/<token>/rounds/":                      (LINKED,     NOBODY),
    "s/<token>/changes/":                     (LINKED,     NOBODY),
    "s/<token>/rules/":                       (LINKED,     NOBODY),
    "s/<token>/summary/":                     (LINKED,     NOBODY),
    "s/<token>/statistics/":                  (LINKED,     NOBODY),
    "s/<token>/image.png":                    (LINKED,     NOBODY),
    "s/<token>/preview.png":                  (LINKED,     NOBODY),
    "s/<token>/export.csv":                   (LINKED,     NOBODY),
    "s/<token>/export.json":                  (LINKED,     NOBODY),
    "s/<token>/share/":                       (LINKED,     NOBODY),
    "s/<token>/count/":                       (LINKED_ON,  NOBODY),
    "s/<token>/count/again":                  (LINKED_ON,  NOBODY),
    "s/<token>/count/<kind>/":                (LINKED_ON,  NOBODY),
    "s/<token>/count/<kind>/answer":          (LINKED_ON,  NOBODY),
    "s/<token>/table/":                       (SCORERS_ON, NOBODY),
    "s/<token>/rounds/<ref>/":                (SCORERS,    NOBODY),
    "s/<token>/rounds/<ref>/add/":            (SCORERS,    NOBODY),
    "s/<token>/rounds/<ref>/insert/":         (SCORERS,    NOBODY),
    "s/<token>/rounds/<ref>/delete/":         (SCORERS,    NOBODY),
    "s/<token>/rounds/<ref>/deal/":           (SCORERS,    NOBODY),
    "s/<token>/rounds/<ref>/seats/":          (SCORERS,    NOBODY),
    "s/<token>/entries/<ref>/":               (SCORERS,    NOBODY),
    "s/<token>/entries/<ref>/delete/":        (SCORERS,    NOBODY),
    "s/<token>/changes/<version>/restore/":   (SCORERS,    NOBODY),
    "s/<token>/deal/":                        (SCORERS,    NOBODY),
    "s/<token>/seats/":                       (SCORERS,    NOBODY),
    "s/<token>/base/":                        (SCORERS,    NOBODY),
    "s/<token>/review":                       (NOBODY,     SCORERS),
    "s/<token>/save":                         (NOBODY,     SCORERS_ON),
    "s/<token>/tick":                         (NOBODY,     SCORERS_ON),
    "s/<token>/share/replace/":               (NOBODY,     HOST_ON),
    "t/<token>/":                             (LINKED,     NOBODY),
    "t/<token>/statistics/":                  (LINKED,     NOBODY),
    "t/<token>/settle/":                      (LINKED,     NOBODY),
    "t/<token>/settle/record/":               (SCORERS,    SCORERS_ON),
    "t/<token>/players/":                     (LINKED,     NOBODY),
    "t/<token>/rules/":                       (LINKED,     NOBODY),
    "t/<token>/share/":                       (LINKED,     NOBODY),
    "t/<token>/export.csv":                   (LINKED,     NOBODY),
    "t/<token>/export.json":                  (LINKED,     NOBODY),
    "t/<token>/tick":                         (NOBODY,     SCORERS_ON),
    "t/<token>/players/<pk>/":                (SCORERS,    SCORERS_ON),
    "t/<token>/rules/new":                    (HOST,       HOST_ON),
    "t/<token>/rules/<pk>/":                  (HOST,       HOST_ON),
    "t/<token>/rules/<pk>/delete":            (NOBODY,     HOST_ON),
    "t/<token>/manage/":                      (HOST,       HOST_ON),
    "t/<token>/notice/read":                  (NOBODY,     HOST_ON),
    "t/<token>/erase/":                       (HOST,       HOST_ON),
    "t/<token>/delete/<session>":             (NOBODY,     HOST_ON),
    "t/<token>/restore/<session>":            (NOBODY,     HOST_ON),
    "t/<token>/share/replace/":               (NOBODY,     HOST_ON),
}
# fmt: on
TAKES_POST = [route for route, (_get, post) in EXPECTED.items() if post != NOBODY]
STORES_NOTHING = {"new/preview", "join", "language", "admin/", "s/<token>/review"}


@pytest.fixture
def club():
    return new_club()


@pytest.fixture
def other():
    return new_club(("Wong", "Devi", "Farid", "Grace"), "Rivals")


def phone_of(role, club, other):
    keys = {
        "host": [club.table.host_key],
        "scorer": [club.table.scoring_key],
        "other host": [other.table.host_key],
    }
    return phone_with(*keys.get(role, []))


def address_for(role, club, route):
    return club.address(route, **({"token": GUESS} if role == "stranger" else {}))


def test_every_route_has_its_row():
    assert set(routes()) == set(EXPECTED), "Say in EXPECTED who may open each route."


@pytest.mark.parametrize("route", EXPECTED)
def test_a_get_is_answered_by_role_and_changes_nothing(club, other, route):
    before = all_rows()
    answers = [phone_of(r, club, other).get(address_for(r, club, route)) for r in ROLES]
    assert tuple(answer.status_code for answer in answers) == EXPECTED[route][0]
    form = {name: text for name, text in club.form(route).items() if name != "file"}
    host_of(club.table).get(club.address(route), form)
    assert all_rows() == before


@pytest.mark.parametrize("route", EXPECTED)
def test_a_post_is_answered_by_role_and_only_an_accepted_one_is_stored(club, other, route):
    for role, status in zip(ROLES, EXPECTED[route][1], strict=True):
        form, before = club.form(route), all_rows()
        response = phone_of(role, club, other).post(address_for(role, club, route), form)
        changed = all_rows() != before
        stores = status < 400 and route not in STORES_NOTHING
        assert (response.status_code, changed) == (status, stores), role
        club = new_club() if changed else club


@pytest.mark.parametrize("route", ["s/<token>/share/replace/", "t/<token>/share/replace/"])
@pytest.mark.parametrize(("link", "steps"), [("scoring", [302]), ("host", [307, 302])])
def test_only_the_host_replaces_a_key(club, other, route, link, steps):
    before = all_rows()
    for role, status in list(zip(ROLES, HOST, strict=True))[1:]:
        refused = phone_of(role, club, other).post(address_for(role, club, route), {"link": link})
        assert (refused.status_code, all_rows()) == (status, before)
    host, to = host_of(club.table), club.address(route)
    for status in steps:
        assert all_rows() == before
        response = host.post(to, {"link": link})
        assert response.status_code == status
        to = response["Location"]
    assert all_rows() != before


@pytest.mark.parametrize("route", TAKES_POST)
def test_a_post_needs_the_csrf_token_and_this_sites_origin(club, route):
    host = phone_with(club.table.host_key, enforce_csrf_checks=True)
    host.cookies["csrftoken"] = CSRF

    def status(**headers):
        return host.post(club.address(route), club.form(route), headers=headers).status_code

    before = all_rows()
    assert status() == status(x_csrftoken="x" * 32) == 403
    assert status(x_csrftoken=CSRF, origin="http://elsewhere.test") == 403
    assert all_rows() == before
    assert status(x_csrftoken=CSRF) == EXPECTED[route][1][0]


def everything_sent(phone, club, prefix):
    """What every route under `prefix` answers, as a page and as a fragment, headers and all."""
    query = urlencode({"winner": 0, "link": "host", "again": club.session.token})
    query += "&" + urlencode({"from": club.session.token})
    for route in EXPECTED:
        if route.startswith(prefix) or not route.startswith(("s/", "t/")):
            for headers in ({}, HTMX):
                answer = phone.get(f"{club.address(route)}?{query}", headers=headers)
                yield route, answer.serialize() + answer.cookies.output().encode()


@pytest.mark.parametrize("prefix", ["s/", "t/"])
def test_no_page_gives_away_more_than_its_reader_holds(club, other, prefix):
    table = club.table
    known = {
        "host key": table.host_key,
        "scoring key": table.scoring_key,
        "table": table.token,
        "earlier session": club.earlier.token,
        "deleted session": club.deleted.token,
    }
    watchers = {"earlier session", "table"} if prefix == "t/" else set()
    # The host goes first, so that anything wrongly kept from their pages would show in the others'.
    allowed = {
        "host": set(known) - ({"deleted session"} if prefix == "s/" else set()),
        "scorer": {"scoring key", "table", "earlier session"},
        "watcher": watchers,
        "other host": watchers,
    }
    for role, names in allowed.items():
        sent = list(everything_sent(phone_of(role, club, other), club, prefix))
        found = {(n, route) for route, data in sent for n in known if known[n].encode() in data}
        assert {name for name, _route in found} == names, (role, found)


@pytest.mark.parametrize(
    "route", [route for route in EXPECTED if "<pk>" in route or "<session>" in route]
)
def test_another_tables_things_cannot_be_reached_under_ones_own_link(club, other, route):
    both = phone_with(club.table.host_key, other.table.host_key)
    address, before = other.address(route, token=club.table.token), all_rows()
    assert both.get(address).status_code in (404, 405)
    # Deleting rules that are not there is no error, since a double tap does just that.
    expected = 302 if route.endswith("<pk>/delete") else 404
    assert both.post(address, club.form(route)).status_code == expected
    assert all_rows() == before


def test_another_tables_things_cannot_be_named_in_ones_own_forms(club, other):
    theirs = payments(page(host_of(other.table), "settle", other.table))[0]
    host, before = host_of(club.table), all_rows()
    merged = host.post(
        club.address("t/<token>/players/<pk>/"), {"merge": "", "into": other.player.pk}
    )
    started = host.post("/new", club.form("new") | {"preset": other.preset.pk})
    ticked = tap(host, theirs._replace(action=club.address("t/<token>/tick")))
    assert (merged.status_code, started.status_code, ticked.status_code) == (422, 422, 409)
    assert all_rows() == before


def test_a_deleted_session_answers_nobody(club):
    host, before = host_of(club.table), all_rows()
    for route in (route for route in EXPECTED if route.startswith("s/")):
        send = host.post if route in TAKES_POST else host.get
        address = club.address(route, token=club.deleted.token)
        assert send(address, club.form(route)).status_code == 404, route
    assert all_rows() == before


def test_a_link_is_no_key_and_a_key_is_no_link(club):
    links = phone_with(club.table.token, *Session.objects.values_list("token", flat=True))
    assert links.get(club.address("s/<token>/seats/")).status_code == 403
    for route in ("s/<token>/", "t/<token>/"):
        assert links.get(club.address(route, token=club.table.host_key)).status_code == 404


def test_the_live_route_needs_the_link_alone_and_takes_no_post(site):
    with Scorer(site.url) as host, Scorer(site.url) as other, Scorer(site.url) as watcher:
        host.start().win(0, 2, 3)
        other.start()
        share = host.http.get(f"{host.path}share/").text
        with Scorer(site.url) as scorer:
            code = share.partition("/join#")[2][:22]
            assert scorer.http.post("/join", data={"code": code}).status_code == 302
            for phone in (host, scorer, watcher, other):
                with watch(site.url, token_of(host), phone.http) as events:
                    assert next_news(events) == ("message", "1")
                assert phone.http.post(f"{host.path}live").status_code == 405
                assert phone.http.get(f"/s/{GUESS}/live").status_code == 404
        assert host.totals() == [16, -4, -8, -4]
