"""Patterns that the Malaysian and Hong Kong games share. Each game gives its own values.

Examples are won by South on a discard, with East prevailing, unless they say otherwise. Most keep
to dots and honours and hold a flower, so that they serve the three-player game too.
"""

from typing import Literal, NamedTuple

from scoring.hands import predicates as has
from scoring.hands.counter import Pattern
from scoring.hands.tiles import ANIMALS, FLOWERS, SEASONS
from scoring.words import Phrase, _

PLAIN = "234p 99p 567p (888p) (123p)"
_KONG = "234p 99p 567p (8888p) (123p) F3 zimo win_on_kong"
_CLOSED = "123p 234p 888p 99p 567p F3"


class Shared(NamedTuple):
    """A pattern that has yet to be given a value and a Chinese name."""

    code: str
    name: Phrase
    condition: Phrase
    example: str
    test: has.Test
    part: Literal["tiles", "whole", "extra", "flowers"] = "tiles"

    def worth(self, value: int, chinese: str, *, replaces: tuple[str, ...] = ()) -> Pattern:
        code, name, condition, example, test, part = self
        return Pattern(code, name, chinese, value, condition, example, test, replaces, part)


def _flag(code: str, name: Phrase, condition: Phrase, example: str) -> Shared:
    return Shared(code, name, condition, example, has.flag(code), "extra")


# fmt: off
ANIMAL = Shared("animal", _("Animal"), _("Each cat, rat, rooster or centipede."),
    f"{PLAIN} cat", has.each_of(ANIMALS), "extra")
ALL_ANIMALS = Shared("all_animals", _("All four animals"), _("On top of the animals themselves."),
    f"{PLAIN} cat rat rooster centipede", has.all_of(ANIMALS), "extra")
OWN_FLOWER = Shared("own_flower", _("Own flower"), _("The flower with your seat's number."),
    f"{PLAIN} F2", has.own(FLOWERS), "extra")
OWN_SEASON = Shared("own_season", _("Own season"), _("The season with your seat's number."),
    f"{PLAIN} S2", has.own(SEASONS), "extra")
ALL_FLOWERS = Shared("all_flowers", _("All four flowers"), _("Flowers 1 to 4."),
    f"{PLAIN} F1 F2 F3 F4", has.all_of(FLOWERS), "extra")
ALL_SEASONS = Shared("all_seasons", _("All four seasons"), _("Seasons 1 to 4."),
    f"{PLAIN} S1 S2 S3 S4", has.all_of(SEASONS), "extra")

DRAGON_PUNG = Shared("dragon_pung", _("Dragon pung"), _("Each pung of a dragon."),
    "234p 99p 567p (123p) (777z) F3", has.dragon_pungs)
SEAT_WIND = Shared("seat_wind", _("Seat wind pung"), _("A pung of your own wind."),
    "234p 99p 567p (123p) (222z) F3", has.seat_wind_pungs)
PREVAILING_WIND = Shared("prevailing_wind", _("Prevailing wind pung"),
    _("A pung of the prevailing wind, even if it is also your own."),
    "234m 99s 567p (123p) (111z) F3", has.prevailing_wind_pungs)
ALL_PUNGS = Shared("all_pungs", _("All pungs"), _("Four pungs or kongs, and a pair."),
    "222p 33z 555p (777p) (999p) F3", has.all_pungs)
HALF_COLOUR = Shared("half_colour", _("Half colour"), _("One suit, with honours."),
    "234p 33z 567p (123p) (999p) F3", has.half_colour)
FULL_COLOUR = Shared("full_colour", _("Full colour"), _("One suit and nothing else."),
    f"{PLAIN} F3", has.full_colour)
MIXED_TERMINALS = Shared("mixed_terminals", _("Mixed terminals"),
    _("All pungs, made only of ones, nines and honours."),
    "111m 33z 999s (111p) (444z) F3", has.terminal_and_honour_pungs)
SMALL_THREE_DRAGONS = Shared("small_three_dragons", _("Small three dragons"),
    _("Pungs of two dragons, and a pair of the third."),
    "234p 55z 567p (666z) (777z) F3", has.small_three_dragons)
BIG_THREE_DRAGONS = Shared("big_three_dragons", _("Big three dragons"),
    _("Pungs of all three dragons."),
    "555z 99p 234p (666z) (777z) F3", has.big_three_dragons)
SMALL_FOUR_WINDS = Shared("small_four_winds", _("Small four winds"),
    _("Pungs of three winds, and a pair of the fourth."),
    "111z 22z 234p (333z) (444z) F3", has.small_four_winds)
SEVEN_PAIRS = Shared("seven_pairs", _("Seven pairs"),
    _("Seven different pairs. Not a win while it is worth 0."),
    "11p 33p 44p 77p 99p 33z 55z F3", has.form("seven_pairs"))

SELF_DRAW = Shared("self_draw", _("Self-draw"), _("You drew the winning tile yourself."),
    f"{PLAIN} F3 zimo", has.self_drawn, "extra")
WIN_ON_FLOWER = _flag("win_on_flower", _("Win on a flower"),
    _("The tile that replaces a bonus tile wins."), f"{PLAIN} F3 zimo win_on_flower")
WIN_ON_KONG = _flag("win_on_kong", _("Win on a kong"),
    _("The tile drawn after your kong wins."), _KONG)
KONG_ON_KONG = _flag("kong_on_kong", _("Kong on kong"),
    _("The tile drawn after two kongs in a row wins."),
    "234p 99p 567p (8888p) [3333z] F3 zimo win_on_kong kong_on_kong")
ROBBING_KONG = _flag("robbing_kong", _("Robbing a kong"),
    _("You win on the tile that another player adds to a pung."), f"{PLAIN} F3 robbing_kong")
FINAL_DRAW = _flag("final_draw", _("Last tile"), _("The last tile of the wall wins."),
    f"{PLAIN} F3 zimo final_draw")

BIG_FOUR_WINDS = Shared("big_four_winds", _("Big four winds"), _("Pungs of all four winds."),
    "111z 222z 55p (333z) (444z) F3", has.big_four_winds)
ALL_HONOURS = Shared("all_honours", _("All honours"), _("Only winds and dragons."),
    "333z 44z 555z (111z) (777z) F3", has.all_honours)
PURE_TERMINALS = Shared("pure_terminals", _("Pure terminals"), _("Only ones and nines."),
    "111m 99m 999s (111p) (999p) F3", has.pure_terminals)
FOUR_KONGS = Shared("four_kongs", _("Four kongs"), _("Four kongs, exposed or concealed."),
    "33z (2222p) (5555p) (7777p) [4444z] F3", has.kongs(4))
THIRTEEN_ORPHANS = Shared("thirteen_orphans", _("Thirteen wonders"),
    _("Every one, nine and honour, with one of them twice."),
    "19m 19p 19s 1234567z 7z F3", has.form("thirteen_orphans"))
FOUR_CONCEALED_PUNGS = Shared("four_concealed_pungs", _("Four concealed pungs"),
    _("Four pungs with nothing claimed, and self-drawn."),
    "222p 555p 777p 333z 99p F3 zimo", has.both(has.concealed_pungs(4), has.self_drawn))
NINE_GATES = Shared("nine_gates", _("Nine gates"),
    _("1112345678999 and one more tile of that suit, with no melds."),
    "1112345678999p 5p F3", has.nine_gates)
HEAVEN = _flag("heaven", _("Heavenly hand"), _("The dealer's dealt tiles win."),
    f"{_CLOSED} seatE zimo heaven")
EARTH = _flag("earth", _("Earthly hand"), _("You win on the dealer's first discard."),
    f"{_CLOSED} earth")
EARTH_OR_FIRST_DRAW = EARTH._replace(
    condition=_("You win on the dealer's first discard, or on your own first draw."))
# fmt: on
