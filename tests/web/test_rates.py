import socket
from contextlib import ExitStack

import httpx
import pytest

from mejapop.web import rates
from tests.support.admin import guess_eleven_times
from tests.support.sites import wait_until
from tests.support.streams import from_address, new_token, watch

LIMITED = {"MEJAPOP_RATE_LIMITS": "on"}


def test_a_rate_allows_a_burst_and_then_refills_evenly():
    rate = rates.Rate(3, 60)
    for _ in range(3):
        rate.spend("club", now=0)
    with pytest.raises(rates.TooOften) as refusal:
        rate.spend("club", now=5)
    assert refusal.value.seconds == 15
    rate.spend("club", now=20)
    with pytest.raises(rates.TooOften):
        rate.spend("club", now=20)


@pytest.mark.parametrize(
    ("rate", "at_once", "every"),
    [(rates.TABLES, 3, 20 * 60), (rates.IMAGES, 10, 30), (rates.STREAMS, 10, 3)],
)
def test_forty_busy_phones_on_one_address_never_meet_a_limit(rate, at_once, every):
    rate = rates.Rate(rate.count, rate.seconds)
    for now in [0] * at_once + list(range(every, 3 * 3600, every)):
        for _ in range(40):
            rate.spend("club", now)
    with pytest.raises(rates.TooOften):
        [rate.spend("club", now) for _ in range(rate.count)]


def test_an_ipv6_subscriber_is_one_address():
    assert rates.network_of("2001:db8:0:1::5") == rates.network_of("2001:db8:0:1:ffff::9")
    assert rates.network_of("2001:db8:0:1::5") != rates.network_of("2001:db8:0:2::5")
    assert rates.network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_guessing_the_admins_password_is_throttled_whatever_address_is_claimed(start_site):
    site = start_site(env=LIMITED)
    login = f"{site.url}/admin/login/"
    with from_address("127.0.0.1") as guesser, from_address("127.0.0.2") as admin:
        assert guess_eleven_times(guesser, login) == [403] * 10 + [429]
        assert guesser.get(login).status_code == 200
        assert admin.post(login).status_code == 403


@pytest.mark.slow
def test_one_address_may_hold_400_streams_and_gets_them_back(start_site):
    site = start_site(env=LIMITED)
    token = new_token(site)

    def open_stream(stack):
        stream = stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))
        stream.sendall(f"GET /s/{token}/live HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        return int(stream.recv(12)[-3:])

    with ExitStack() as stack, from_address("127.0.0.2") as neighbour:
        assert [open_stream(stack) for _ in range(401)] == [200] * 400 + [429]
        assert httpx.get(f"{site.url}/health").status_code == 200
        with watch(site.url, token, neighbour) as events:
            assert next(events) == ("message", "0")
    with ExitStack() as stack:
        wait_until(lambda: open_stream(stack) == 200, "closed streams to be noticed", 5)
