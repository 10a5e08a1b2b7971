"""跑馬仔: how many of the horses drawn hit the winner's seat.

After a win, the winner turns over a few of the tiles that nobody drew: the horses. Every tile
belongs to one seat, and each horse that belongs to the winner's raises the pay.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from scoring.hands.counter import Counted, Counter, HandRules, Pattern
from scoring.hands.hand import Kit, TileSet
from scoring.hands.reading import Strict, Wind, check_copies, read_tiles
from scoring.hands.tiles import EAST, GREEN, RED, SEATS, WHITE, Tile
from scoring.validation import validate
from scoring.words import Phrase, _

_KIT = Kit()
_NUMBERS = {"E": (1, 5, 9), "S": (2, 6), "W": (3, 7), "N": (4, 8)}
_DRAGONS: dict[str, dict[str, tuple[Tile, ...]]] = {
    "shared_dragons": {"E": (), **dict.fromkeys("SWN", (RED, GREEN, WHITE))},
    "split_dragons": {"E": (), "S": (RED,), "W": (GREEN,), "N": (WHITE,)},
}


def _hit(code: str, name: Phrase, chinese: str, condition: Phrase, example: str) -> Pattern:
    # Horses are not split into sets, so no split has these patterns.
    return Pattern(code, name, chinese, 1, condition, example, lambda split: False)


# fmt: off
_NUMBER = _hit("number_horse", _("Number horse"), "數牌馬",
    _("In any suit: 1, 5 or 9 for East, 2 or 6 for South, 3 or 7 for West, 4 or 8 for North."),
    "2m6p3s1z")
_WIND = _hit("wind_horse", _("Wind horse"), "風牌馬", _("The winner's own wind."), "1m5p23z")
_DRAGON = _hit("dragon_horse", _("Dragon horse"), "三元馬",
    _("Any dragon, for all but East. With split dragons: red for South, green for West, white "
      "for North."),
    "1m5p3s7z")
# fmt: on


class _HorsesJson(Strict):
    horses: str
    seat: Wind


def _read(hand: object) -> tuple[list[Tile], str]:
    given = validate(_HorsesJson, hand)
    horses = read_tiles(given.horses, _KIT, "horses")
    check_copies(horses, _KIT)
    return horses, given.seat


def hit(horse: Tile, seat: str, rules: HandRules) -> Pattern | None:
    """Why this horse hits the seat, or None if it misses."""
    if horse < EAST:
        return _NUMBER if horse % 9 + 1 in _NUMBERS[seat] else None
    if horse == SEATS[seat]:
        return _WIND
    return _DRAGON if horse in _DRAGONS[rules.horse_table][seat] else None


class HorseCounter(Counter):
    """The value is the number hit, and `sets` holds the horses that hit."""

    def kit(self, rules: HandRules) -> Kit:
        return _KIT

    def count(self, hand: object, rules: HandRules) -> Counted:
        horses, seat = _read(hand)
        hits = [(horse, why) for horse in sorted(horses) if (why := hit(horse, seat, rules))]
        sets = tuple(TileSet("singles", (horse,)) for horse, _why in hits)
        return Counted(len(hits), len(hits), tuple(why for _horse, why in hits), None, sets)

    def explain(self, codes: Sequence[str], won: Mapping[str, Any], rules: HandRules) -> Counted:
        hits = tuple(self.patterns[code] for code in codes)
        return Counted(len(hits), len(hits), hits)

    def check(self, hand: object) -> None:
        _read(hand)

    def example(self, code: str) -> tuple[dict[str, Any], HandRules]:
        return {"horses": self.patterns[code].example, "seat": "S"}, HandRules()


COUNTER = HorseCounter((_NUMBER, _WIND, _DRAGON))
