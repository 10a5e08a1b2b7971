import re
from pathlib import Path

import pytest

from mejapop.models import Session
from mejapop.models.presets import ship_presets
from scoring import rulesets
from tests.setup.test_starting import start
from tests.support.scorer import request_fields, totals_in, win_fields

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@pytest.fixture
def _flat(monkeypatch):
    module = {"__name__": "flat"}
    exec(re.search(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1], module)
    monkeypatch.setitem(rulesets.RULESETS, "flat", module["Flat"])
    monkeypatch.setitem(rulesets._STANDARD, "flat", module["Flat"]())
    ship_presets()


@pytest.mark.usefixtures("db", "_flat")
def test_the_game_in_the_guide_needs_only_to_be_registered(client):
    assert "Flat rate" in client.get("/new").text
    form = client.post("/new/preview", {"game": "flat"}).text
    assert "Flat tens" in form
    assert 'name="rules-rate" value="10"' in form
    assert "2 ★ on a discard costs 20, 20, 20." in form

    board = start(client, game="flat", **{"rules-rate": "5"}).url
    assert "3 ★</th><td>15</td>" in client.get(f"{board}rules/").text
    assert "Flat rate" in client.get(board).text
    client.post(f"{board}save", request_fields(0, **win_fields(0, 1, 3)))
    assert totals_in(client.get(board).text) == Session.objects.get().totals == [45, -15, -15, -15]
