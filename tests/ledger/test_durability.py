"""The real server and its database, under many writers and under SIGKILL."""

import random
import re
import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from scoring import replay
from tests.support.pages import compact
from tests.support.scorer import Scorer, win_fields

pytestmark = pytest.mark.slow

WRITERS = 8
SAVES_EACH = 250
KILLS = 20


def numbered(rng, number):
    """An entry that can be told from all others. Every third is a win, which closes a round."""
    player, other = rng.sample(range(4), 2)
    if number % 3 == 0:
        return win_fields(player, other, 1) | {"with.exact": "on", "exact": number // 3 + 1}
    transfer = {"action": "log", "type": "transfer", "payer": player, "payee": other}
    return transfer | {"points": rng.randint(1, 9), "note": str(number)}


def numbers_in(file):
    events = [event for played in file["rounds"] for event in played["events"]]
    return Counter(
        (event["value"] - 1) * 3 if event["type"] == "win" else int(event["note"])
        for event in events
    )


def exported(scorer):
    return scorer.http.get(scorer.path + "export.json").raise_for_status().json()


def save_keeping_mine(scorer, fields, key):
    """Answer each clash as someone would whose entry really is another one."""
    for _attempt in range(200):
        response = scorer.send(fields, key=key)
        if response.status_code != 409:
            return response.raise_for_status()
        keep = re.findall(r'name="(answer.\w+)" value="(keep:\d+)"', compact(response.text))
        fields = fields | dict(keep)
    raise AssertionError("The entry never got through.")


def test_eight_writers_with_duplicates_and_retries_lose_and_double_nothing(start_site):
    site = start_site(workers=2)

    def write(writer):
        rng = random.Random(writer)
        with Scorer(site.url) as scorer, Scorer(site.url) as echo, ThreadPoolExecutor(1) as twin:
            scorer.join(host), echo.join(host)
            for number in range(writer * SAVES_EACH, (writer + 1) * SAVES_EACH):
                fields, key, roll = numbered(rng, number), secrets.token_hex(8), rng.random()
                echo.version = scorer.version
                duplicate = twin.submit(echo.send, fields, key=key) if roll < 0.2 else None
                save_keeping_mine(scorer, fields, key)
                assert duplicate is None or duplicate.result().status_code in (200, 409)
                if roll > 0.9:
                    assert echo.send(fields, key=key).status_code == 200

    with Scorer(site.url) as host, ThreadPoolExecutor(WRITERS) as pool:
        host.start()
        list(pool.map(write, range(WRITERS)))
        file = exported(host)
        assert numbers_in(file) == Counter(range(WRITERS * SAVES_EACH))
        assert tuple(host.totals()) == replay(file).totals
    assert "Traceback" not in site.log


def test_every_acknowledged_save_survives_sigkill_and_none_is_half_written(start_site):
    site, rng = start_site(), random.Random(5)
    with ExitStack() as phones:
        scorer = phones.enter_context(Scorer(site.url)).start()
        number = 0
        for _kill in range(KILLS):
            killer = threading.Timer(rng.uniform(0.02, 0.15), site.kill)
            killer.start()
            deadline = time.monotonic() + 30
            while time.monotonic() < deadline:
                fields, key = numbered(rng, number), secrets.token_hex(8)
                try:
                    scorer.send(fields, key=key).raise_for_status()
                except httpx.TransportError:
                    break
                number += 1
            killer.join()
            site.start()

            file = exported(scorer)
            assert numbers_in(file) in (Counter(range(number)), Counter(range(number + 1)))
            assert tuple(scorer.totals()) == replay(file).totals
            assert scorer.version == numbers_in(file).total()
            scorer.send(fields, key=key).raise_for_status()
            number += 1
        assert numbers_in(exported(scorer)) == Counter(range(number))
        assert number > 2 * KILLS
