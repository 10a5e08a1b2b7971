"""Two servers on one database: PostgreSQL when the tests run on it, or else one SQLite file."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.scorer import Scorer, win_fields
from tests.support.sites import Site
from tests.support.streams import next_news, token_of, watch


@pytest.fixture
def servers(make_site):
    key = {"MEJAPOP_SECRET_KEY": "a key that the two servers share, and nobody else knows"}
    first = make_site(env=key)
    shared = "DATABASE_URL" if first.env["DATABASE_URL"] else "MEJAPOP_DATA_DIR"
    second = make_site(env={**key, shared: first.env[shared]})
    with ThreadPoolExecutor() as together:
        return list(together.map(Site.start, [first, second]))


def test_each_server_shows_at_once_what_the_other_saved(servers):
    first, second = servers
    with Scorer(first.url) as ali, Scorer(second.url) as raj:
        raj.join(ali.start())
        with watch(first.url, token_of(ali)) as here, watch(second.url, token_of(ali)) as there:
            assert next(here) == next(there) == ("message", "0")
            assert raj.totals() == [0, 0, 0, 0]
            ali.win(0, 1, 3)
            assert next_news(here) == next_news(there) == ("message", "1")
            assert raj.totals() == [16, -8, -4, -4]
            raj.win(2, None, 1)
            assert next_news(here) == next_news(there) == ("message", "2")
            assert ali.totals() == [14, -10, 2, -6]


@pytest.mark.slow
def test_a_save_sent_to_both_servers_at_once_counts_once(servers):
    first, second = servers
    with Scorer(first.url) as here, Scorer(second.url) as there, ThreadPoolExecutor() as pool:
        there.join(here.start())
        for number in range(25):
            sent = [
                pool.submit(phone.send, win_fields(0, None, 1), key=f"{number:032}")
                for phone in (here, there)
            ]
            assert [reply.result().status_code for reply in sent] == [200, 200]
        assert here.totals() == there.totals() == [150, -50, -50, -50]
