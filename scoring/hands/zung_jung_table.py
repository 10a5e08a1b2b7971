"""The 44 patterns of Alan Kwan's Zung Jung 3.3, and its optional bonus tiles.

Examples are won by South on a discard, unless they say otherwise.
"""

from scoring.hands import predicates as has
from scoring.hands.counter import Pattern
from scoring.hands.splits import Split
from scoring.hands.tiles import FLOWERS, ORPHANS, SEASONS, SUITED, TERMINALS, WINDS, numbered
from scoring.words import _

_ONES = numbered(1)
_INNER_CHOWS = numbered(2, 3, 4, 5, 6)


def _concealed(split: Split) -> bool:
    return not split.claimed and split.form == "regular"


def _nine_sided_wait(split: Split) -> bool:
    return split.hand.concealed in has.NINE_GATES


def _value_honors(split: Split) -> int:
    return has.dragon_pungs(split) + has.seat_wind_pungs(split) if split.pungs else 0


def _identical(count: int) -> has.Test:
    return lambda split: (
        len(split.chows) - split.chow_mask.bit_count() >= count - 1
        and max(map(split.chows.count, split.chows)) >= count
    )


def _identical_twice(split: Split) -> bool:
    return len(split.chows) == 4 and split.chows[::2] == split.chows[1::2]


def _in_every_suit(tiles: int) -> int:
    """The numbers found in all three suits, as a mask of characters."""
    tiles &= SUITED
    return tiles & tiles >> 9 & tiles >> 18


def _similar_sequences(split: Split) -> bool:
    return _in_every_suit(split.chow_mask) != 0


def _small_similar_triplets(split: Split) -> bool:
    return len(split.pungs) > 1 and _in_every_suit(split.pung_mask | split.pair_mask) != 0


def _similar_triplets(split: Split) -> bool:
    return len(split.pungs) > 2 and _in_every_suit(split.pung_mask) != 0


def _straight(split: Split) -> bool:
    chows = split.chow_mask
    return chows & chows >> 3 & chows >> 6 & _ONES != 0


def _consecutive(count: int) -> has.Test:
    starts, run = numbered(*range(1, 11 - count)), 2**count - 1
    return lambda split: (
        len(split.pungs) >= count
        and any(starts >> tile & 1 and split.pung_mask >> tile & run == run for tile in split.pungs)
    )


def _each_set_holds(tiles: int) -> has.Test:
    return lambda split: (
        split.pair_mask & tiles != 0
        and not (split.pung_mask & ~tiles or split.chow_mask & _INNER_CHOWS)
    )


def _greater_terminals(split: Split) -> bool:
    return not split.kinds & ~ORPHANS and split.form != "thirteen_orphans"


def _other_bonus_tiles(split: Split) -> int:
    return len(split.hand.bonus) - _own_bonus_tiles(split)


def _own_bonus_tiles(split: Split) -> int:
    return has.own(FLOWERS)(split) + has.own(SEASONS)(split)


def _bonus_sets(split: Split) -> int:
    return has.all_of(FLOWERS)(split) + has.all_of(SEASONS)(split)


_CHICKEN = "456m 66z 234s (567s) (111p)"
_CLOSED = "456m 111p 567s 66z 234s"

# fmt: off
TABLE = (
    Pattern("1.1", _("All Sequences"), "平和", 5, _("Four sequences and any pair."),
        "123m 33z 456p (789s) (234s)", has.all_chows),
    Pattern("1.2", _("Concealed Hand"), "門前清", 5,
        _("Four sets and a pair, with nothing claimed before the winning tile."),
        _CLOSED, _concealed),
    Pattern("1.3", _("No Terminals"), "斷么九", 5, _("No ones, nines or honours."),
        "234m 88s 456p (555s) (678m)", has.only(SUITED & ~TERMINALS)),
    Pattern("2.1.1", _("Mixed One-Suit"), "混一色", 40, _("One suit, with honours."),
        "123p 33z 567p (999p) (444z)", has.half_colour),
    Pattern("2.1.2", _("Pure One-Suit"), "清一色", 80, _("One suit and nothing else."),
        "123s 88s 567s (999s) (345s)", has.full_colour),
    Pattern("2.2", _("Nine Gates"), "九蓮寶燈", 480,
        _("You held 1112345678999 of one suit, waiting on all nine of its tiles."),
        "1112345678999m 5m", _nine_sided_wait),
    Pattern("3.1", _("Value Honor"), "番牌", 10, _("Each triplet of a dragon or of your own wind."),
        "123m 88s 456p (234s) (777z)", _value_honors),
    Pattern("3.2.1", _("Small Three Dragons"), "小三元", 40,
        _("Triplets of two dragons, and a pair of the third."),
        "234m 55z 456p (666z) (777z)", has.small_three_dragons),
    Pattern("3.2.2", _("Big Three Dragons"), "大三元", 130, _("Triplets of all three dragons."),
        "555z 88s 456p (666z) (777z)", has.big_three_dragons),
    Pattern("3.3.1", _("Small Three Winds"), "小三風", 30,
        _("Triplets of two winds, and a pair of a third."),
        "234m 11z 456p (333z) (444z)", has.pungs_and_pair_among(WINDS, 2)),
    Pattern("3.3.2", _("Big Three Winds"), "大三風", 120, _("Triplets of three winds."),
        "111z 88s 456p (333z) (444z)", has.pungs_among(WINDS, 3)),
    Pattern("3.3.3", _("Small Four Winds"), "小四喜", 320,
        _("Triplets of three winds, and a pair of the fourth."),
        "111z 22z 456p (333z) (444z)", has.small_four_winds),
    Pattern("3.3.4", _("Big Four Winds"), "大四喜", 400, _("Triplets of all four winds."),
        "111z 222z 55p (333z) (444z)", has.big_four_winds),
    Pattern("3.4", _("All Honors"), "字一色", 320, _("Only winds and dragons."),
        "333z 44z 555z (111z) (777z)", has.all_honours),
    Pattern("4.1", _("All Triplets"), "對對和", 30, _("Four triplets or kongs, and a pair."),
        "222m 33z 555p (777s) (999p)", has.all_pungs),
    Pattern("4.2.1", _("Two Concealed Triplets"), "二暗刻", 5,
        _("Two triplets or kongs made with no discard."),
        "222m 999p 33z 456s (678m)", has.concealed_pungs(2)),
    Pattern("4.2.2", _("Three Concealed Triplets"), "三暗刻", 30,
        _("Three triplets or kongs made with no discard."),
        "222m 999p 444s 33z (678m)", has.concealed_pungs(3)),
    Pattern("4.2.3", _("Four Concealed Triplets"), "四暗刻", 125,
        _("Four triplets or kongs made with no discard."),
        "222m 999p 444s 777s 33z", has.concealed_pungs(4)),
    Pattern("4.3.1", _("One Kong"), "一槓", 5, _("One kong, exposed or concealed."),
        "123m 33z 456p (789s) (2222s)", has.kongs(1)),
    Pattern("4.3.2", _("Two Kong"), "二槓", 20, _("Two kongs, exposed or concealed."),
        "123m 33z 456p (9999m) (2222s)", has.kongs(2)),
    Pattern("4.3.3", _("Three Kong"), "三槓", 120, _("Three kongs, exposed or concealed."),
        "33z 456p (9999m) (2222s) [7777s]", has.kongs(3)),
    Pattern("4.3.4", _("Four Kong"), "四槓", 480, _("Four kongs, exposed or concealed."),
        "33z (5555p) (9999m) (2222s) [7777s]", has.kongs(4)),
    Pattern("5.1.1", _("Two Identical Sequences"), "一般高", 10, _("The very same sequence twice."),
        "234m 234m 33z 567p (999s)", _identical(2)),
    Pattern("5.1.2", _("Two Identical Sequences Twice"), "兩般高", 60,
        _("Two sequences, each of them twice."),
        "234m 234m 33z 567p (567p)", _identical_twice),
    Pattern("5.1.3", _("Three Identical Sequences"), "一色三同順", 120,
        _("The very same sequence three times."),
        "234m 234m 33z 567p (234m)", _identical(3)),
    Pattern("5.1.4", _("Four Identical Sequences"), "一色四同順", 480,
        _("The very same sequence four times."),
        "234m 234m 33z (234m) (234m)", _identical(4)),
    Pattern("6.1", _("Three Similar Sequences"), "三色同順", 35,
        _("A sequence of the same numbers in each suit."),
        "345m 33z 345p (345s) (999s)", _similar_sequences),
    Pattern("6.2.1", _("Small Three Similar Triplets"), "三色小同刻", 30,
        _("Triplets of one number in two suits, and its pair in the third."),
        "123m 55s 789p (555m) (555p)", _small_similar_triplets),
    Pattern("6.2.2", _("Three Similar Triplets"), "三色同刻", 120,
        _("A triplet of the same number in each suit."),
        "555s 33z 789p (555m) (555p)", _similar_triplets),
    Pattern("7.1", _("Nine-Tile Straight"), "一氣通貫", 40,
        _("The sequences 123, 456 and 789 of one suit."),
        "123p 33z 456p (789p) (222s)", _straight),
    Pattern("7.2.1", _("Three Consecutive Triplets"), "三連刻", 100,
        _("Triplets of three numbers in a row, in one suit."),
        "444s 33z 789p (555s) (666s)", _consecutive(3)),
    Pattern("7.2.2", _("Four Consecutive Triplets"), "四連刻", 200,
        _("Triplets of four numbers in a row, in one suit."),
        "444s 99p 777s (555s) (666s)", _consecutive(4)),
    Pattern("8.1.1", _("Mixed Lesser Terminals"), "混全帶么", 40,
        _("A one, nine or honour in every set and in the pair."),
        "123m 33z 789p (999s) (123s)", _each_set_holds(ORPHANS)),
    Pattern("8.1.2", _("Pure Lesser Terminals"), "純全帶么", 50,
        _("A one or nine in every set and in the pair."),
        "123m 11p 789p (999s) (123s)", _each_set_holds(TERMINALS)),
    Pattern("8.1.3", _("Mixed Greater Terminals"), "混么九", 100,
        _("Only ones, nines and honours, in triplets or as seven pairs."),
        "111m 33z 999s (111p) (444z)", _greater_terminals),
    Pattern("8.1.4", _("Pure Greater Terminals"), "清么九", 400, _("Only ones and nines."),
        "111m 99m 999s (111p) (999p)", has.pure_terminals),
    Pattern("9.1.1", _("Final Draw"), "海底撈月", 10, _("The last tile of the wall wins."),
        f"{_CHICKEN} zimo final_draw", has.flag("final_draw")),
    Pattern("9.1.2", _("Final Discard"), "河底撈魚", 10, _("The very last discard wins."),
        f"{_CHICKEN} final_discard", has.flag("final_discard")),
    Pattern("9.2", _("Win on Kong"), "嶺上開花", 10, _("The tile drawn after your kong wins."),
        "456m 66z 234s (567s) (1111p) zimo win_on_kong", has.flag("win_on_kong")),
    Pattern("9.3", _("Robbing a Kong"), "搶槓", 10,
        _("You win on the tile that another player adds to a triplet."),
        f"{_CHICKEN} robbing_kong", has.flag("robbing_kong")),
    Pattern("9.4.1", _("Blessing of Heaven"), "天和", 155, _("The dealer's dealt tiles win."),
        f"{_CLOSED} seatE zimo heaven", has.flag("heaven")),
    Pattern("9.4.2", _("Blessing of Earth"), "地和", 155,
        _("You win on the dealer's first discard."), f"{_CLOSED} earth", has.flag("earth")),
    Pattern("10.1", _("Thirteen Terminals"), "十三么九", 160,
        _("Every one, nine and honour, with one of them twice."),
        "19m 19p 19s 1234567z 7z", has.form("thirteen_orphans")),
    Pattern("10.2", _("Seven Pairs"), "七對子", 30, _("Seven pairs. Four alike count as two."),
        "11m 44m 22p 77p 99s 33z 55z", has.form("seven_pairs")),
)

BONUS_TABLE = (
    Pattern("own_bonus_tile", _("Own flower or season"), "正花", 4,
        _("Each flower or season with your seat's number."), f"{_CHICKEN} F2", _own_bonus_tiles),
    Pattern("other_bonus_tile", _("Other flower or season"), "偏花", 2,
        _("Each flower or season with another seat's number."),
        f"{_CHICKEN} F3", _other_bonus_tiles),
    Pattern("bonus_set", _("Full set of flowers or seasons"), "一台花", 10,
        _("On top of the four tiles themselves."), f"{_CHICKEN} F1 F2 F3 F4", _bonus_sets),
)
# fmt: on
