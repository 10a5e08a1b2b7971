"""Each row of the bonus sheet shows its tiles."""

import re
from typing import get_args

import pytest

from scoring.events import BonusKind, KongKind
from tests.support.board import Table
from tools.bonus_pictures import PICTURES, ROWS, pictures


def test_the_pictures_are_what_their_source_draws():
    assert PICTURES.read_text(encoding="utf-8") == pictures()


def test_every_kind_shows_its_own_row():
    assert set(ROWS) == {*get_args(KongKind), *get_args(BonusKind)}
    style = PICTURES.with_name("entry.css").read_text(encoding="utf-8")
    shown = re.findall(r"\.kind-(\w+) {\s*--row: (\d+);", style)
    assert shown == [(kind, str(row)) for row, kind in enumerate(ROWS)]


@pytest.mark.smoke
def test_they_are_there_when_the_signal_has_gone(site, phone):
    table = Table.start(phone(), site.plain_url)
    table.page.context.set_offline(True)
    table.tap("Instant bonus")
    drawn = table.page.locator("#instant img:visible")
    assert drawn.evaluate_all("all => all.map((one) => one.naturalWidth > 0)") == [True] * 6
