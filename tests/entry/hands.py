"""Counted wins to correct. Values are worked out by hand from the rules."""

import json

from tests.entry.screens import open_last_entry, other_phone
from tests.support.board import Table
from tests.support.scorer import NAMES

RED_DRAGONS = [{"kind": "pung", "tiles": "777z"}]
# For South: half colour 3, the dragon, the seat wind, the own flower and the self-draw, 7 faan.
SOUTHS = {"concealed": "123456p9p222z", "win": "9p", "melds": RED_DRAGONS, "bonus": ["F2"]}
# The dragon, no flowers and the self-draw: just the 3 faan that Hong Kong asks.
SMALLEST = {"concealed": "123m456p678s9p", "win": "9p", "melds": RED_DRAGONS, "bonus": []}
# Half colour, the dragon and three animals: 5 fan. Two fei stand in for dots.
WITH_FEI = {
    "concealed": "12345p78p9pjj",
    "win": "9p",
    "melds": RED_DRAGONS,
    "bonus": ["cat", "rat", "rooster"],
}


def correcting(page, site, hand, value, game="hong_kong", **fields):
    """Opens a counted self-draw by Mei Ling, who sits South."""
    table = Table.start(page, site.url, NAMES[: 3 if game == "malaysia_3p" else 4], game)
    counted = {"hand": hand | {"self_draw": True, "seat": "S", "wind": "E", "flags": []}}
    with other_phone(table) as scorer:
        scorer.win(1, None, value, counted=json.dumps(counted), **fields)
    open_last_entry(table)
    return table


def tiles(table):
    return table.page.locator(".count .tile:visible")
