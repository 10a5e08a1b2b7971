"""Three-player Malaysian mahjong, counted in fan: dots and honours, with fei as jokers."""

from scoring.hands import common, flags, mix_tables
from scoring.hands import predicates as has
from scoring.hands.common import PLAIN
from scoring.hands.counter import LIMIT, Pattern
from scoring.hands.fan import FanCounter
from scoring.hands.fan_picks import FanPicks
from scoring.hands.hand import Kit
from scoring.hands.splits import Split
from scoring.hands.tiles import (
    ANIMALS,
    DOTS,
    EAST,
    FACES,
    FEI,
    FLOWERS,
    HONOUR_TILES,
    LAID_FEI,
    NORTH,
    SEASONS,
    SUITED,
)
from scoring.words import _

_BONUS = FLOWERS + SEASONS + ANIMALS + FACES


def _fei(split: Split) -> int:
    """How many, whether in the hand or laid down."""
    return split.hand.held().count(FEI)


def _chows_with_dots_pair(split: Split) -> bool:
    return has.all_chows(split) and split.pair_mask & SUITED != 0


# fmt: off
_TABLE = (
    Pattern("face", _("Face"), "人头", 1, _("Each face tile."),
        f"{PLAIN} face1", has.each_of(FACES), part="extra"),
    common.ANIMAL.worth(1, "动物"),
    Pattern("laid_fei", _("Fei laid down"), "飞花", 1, _("Each fei laid down as a flower."),
        f"{PLAIN} F3 fei1", has.each_of(LAID_FEI), part="extra"),
    common.OWN_FLOWER.worth(1, "正花"),
    common.OWN_SEASON.worth(1, "正季"),
    Pattern("number_four", _("Number 4 flower or season"), "四号花", 1,
        _("Nobody sits North, so each of these counts for anyone."),
        f"{PLAIN} F4", has.each_of(("F4", "S4")), part="extra"),
    Pattern("all_faces", _("All four faces"), "四人头", 1, _("On top of the faces themselves."),
        f"{PLAIN} face1 face2 face3 face4", has.all_of(FACES), part="extra"),
    common.ALL_ANIMALS.worth(1, "四动物"),
    common.ALL_FLOWERS.worth(1, "一套花"),
    common.ALL_SEASONS.worth(1, "一套季"),
    common.DRAGON_PUNG.worth(1, "三元牌"),
    Pattern("north_pung", _("North pung"), "北风", 1, _("A pung of North, for anyone."),
        "234p 99p 567p (123p) (444z) F3", has.pung_of(NORTH)),
    Pattern("east_pung", _("East pung"), "东风", 1,
        _("A pung of East, for anyone. The dealer also counts it as the seat wind."),
        "234p 99p 567p (123p) (111z) F3", has.pung_of(EAST)),
    common.SEAT_WIND.worth(1, "门风"),
    common.HALF_COLOUR.worth(1, "混一色"),
    common.FULL_COLOUR.worth(3, "清一色"),
    Pattern("all_chows", _("All chows"), "平胡", 1, _("Four chows, and a pair of dots."),
        "123p 55p 78p j 234p (567p) F3", _chows_with_dots_pair),
    common.ALL_PUNGS.worth(2, "对对胡"),
    common.SMALL_THREE_DRAGONS.worth(3, "小三元"),
    common.SEVEN_PAIRS.worth(1, "七对子")._replace(
        condition=_("Seven pairs. Four alike count as two.")),
    common.WIN_ON_FLOWER.worth(1, "花上"),
    common.WIN_ON_KONG.worth(1, "杠上开花"),
    common.ROBBING_KONG.worth(1, "抢杠"),
    Pattern("no_fei", _("No fei"), "无飞", 0, _("No fei, in the hand or laid down."),
        f"{PLAIN} F3", lambda split: _fei(split) == 0),
    Pattern("concealed_hand", _("Concealed hand"), "门清", 0,
        _("Nothing claimed before the winning tile."),
        "123p 234p 888p 99p 567p F3", has.nothing_claimed),
    common.SELF_DRAW.worth(0, "自摸"),
    Pattern("no_bonus", _("No bonus tiles"), "无花", LIMIT,
        _("No flower, season, animal or face, and no fei laid down."), PLAIN, has.no_bonus,
        part="extra"),
    Pattern("all_bonus", _("All 16 bonus tiles"), "满花", LIMIT,
        _("Every flower, season, animal and face."),
        " ".join((PLAIN, *_BONUS)), has.all_of(_BONUS), part="extra"),
    Pattern("four_fei", _("Four fei"), "四飞", LIMIT, _("Four fei, in the hand or laid down."),
        "jjjj 23p 99p 67p 8p (123p) F3", lambda split: _fei(split) >= 4, any_sets=True),
    common.BIG_FOUR_WINDS.worth(LIMIT, "大四喜"),
    common.SMALL_FOUR_WINDS.worth(LIMIT, "小四喜"),
    common.BIG_THREE_DRAGONS.worth(LIMIT, "大三元"),
    common.ALL_HONOURS.worth(LIMIT, "字一色"),
    common.FOUR_KONGS.worth(LIMIT, "十八罗汉"),
    common.FOUR_CONCEALED_PUNGS.worth(LIMIT, "四暗刻"),
    common.NINE_GATES.worth(LIMIT, "九莲宝灯")._replace(
        condition=_("1112345678999 and one more dot, self-drawn and with no melds."),
        example="1112345678999p 5p F3 zimo", test=has.both(has.nine_gates, has.self_drawn)),
    common.KONG_ON_KONG.worth(LIMIT, "杠上杠"),
    common.HEAVEN.worth(LIMIT, "天胡"),
    common.EARTH_OR_FIRST_DRAW.worth(LIMIT, "地胡"),
    common.FINAL_DRAW.worth(LIMIT, "海底捞月"),
    Pattern("final_discard", _("Last discard"), "河底捞鱼", LIMIT, _("The very last discard wins."),
        f"{PLAIN} F3 final_discard", has.flag("final_discard"), part="extra"),
    Pattern("fei_win", _("Four fei at once"), "四飞即胡", LIMIT,
        _("Four fei, held or laid down, win at once. The other tiles do not matter."),
        "zimo fei_win", has.flag("fei_win"), part="flowers"),
)

_KIT = Kit(
    tiles=(*DOTS, *HONOUR_TILES),
    bonus=_BONUS,
    flags=flags.by_code(
        flags.WIN_ON_FLOWER, flags.WIN_ON_KONG, flags.KONG_ON_KONG, flags.ROBBING_KONG,
        flags.FINAL_DRAW, flags.FINAL_DISCARD, flags.HEAVEN, flags.EARTH_OR_FIRST_DRAW,
        flags.FEI_WIN,
    ),
    seats="ESW",
    forms=("regular", "seven_pairs"),
    pairs_may_repeat=True,
).with_fei(4)
# fmt: on

COUNTER = FanCounter(_TABLE, _KIT, limit=10, limit_hands=True)
PICKS = FanPicks(
    COUNTER,
    mix_tables.MALAYSIA_3P,
    "half_colour full_colour all_chows dragon_pung all_pungs seat_wind east_pung north_pung "
    "seven_pairs no_fei concealed_hand",
)
