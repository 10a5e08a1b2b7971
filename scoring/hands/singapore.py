"""Singapore and four-player Malaysian mahjong, counted in tai."""

from itertools import islice

from scoring.hands import common, flags, mix_tables
from scoring.hands import predicates as has
from scoring.hands.counter import LIMIT, Pattern
from scoring.hands.fan import FanCounter
from scoring.hands.fan_picks import FanPicks
from scoring.hands.hand import Kit
from scoring.hands.splits import Split, winning_tiles
from scoring.hands.tiles import ANIMALS, DRAGONS, FLOWERS, GREENS, SEASONS, mask
from scoring.words import _


def _ping_hu_shape(split: Split) -> bool:
    hand = split.hand
    return (
        has.all_chows(split)
        and split.claimed < 4
        and not split.pair_mask & (DRAGONS | mask((hand.seat, hand.wind)))
        and (hand.self_draw or len(list(islice(winning_tiles(hand), 2))) == 2)
    )


def _chou_ping_hu(split: Split) -> bool:
    return bool(split.hand.bonus) and _ping_hu_shape(split)


def _last_tile_of_the_wall(split: Split) -> bool:
    won_by = split.hand.flags
    return "final_draw" in won_by and won_by.isdisjoint(("win_on_kong", "win_on_flower"))


_ping_hu = has.both(has.no_bonus, _ping_hu_shape)

# fmt: off
_TABLE = (
    common.ANIMAL.worth(1, "动物"),
    common.ALL_ANIMALS.worth(1, "四动物"),
    common.OWN_FLOWER.worth(1, "正花"),
    common.OWN_SEASON.worth(1, "正季"),
    common.ALL_FLOWERS.worth(1, "一套花"),
    common.ALL_SEASONS.worth(1, "一套季"),
    common.DRAGON_PUNG.worth(1, "三元牌"),
    common.SEAT_WIND.worth(1, "门风"),
    common.PREVAILING_WIND.worth(1, "圈风"),
    Pattern("ping_hu", _("Ping hu"), "平胡", 4,
        _("Four chows, not all claimed, and no bonus tile. The pair is no dragon, seat wind or "
          "prevailing wind. On a discard, you waited on two or more tiles."),
        "123m 789s 55s 234p (567p)", _ping_hu),
    Pattern("chou_ping_hu", _("Chou ping hu"), "臭平胡", 1, _("Ping hu, but with a bonus tile."),
        "123m 789s 55s 234p (567p) F3", _chou_ping_hu),
    common.ALL_PUNGS.worth(2, "对对胡"),
    common.HALF_COLOUR.worth(2, "混一色"),
    common.FULL_COLOUR.worth(4, "清一色"),
    Pattern("full_colour_pungs", _("Full colour with all pungs"), "清一色对对胡", 2,
        _("On top of full colour and all pungs."),
        "222p 77p 555p (333p) (999p)", has.both(has.full_colour, has.all_pungs)),
    Pattern("full_colour_ping_hu", _("Full colour with ping hu"), "清一色平胡", 2,
        _("On top of full colour and ping hu."),
        "123p 55p 789p 234p (567p)", has.both(has.full_colour, _ping_hu)),
    common.MIXED_TERMINALS.worth(2, "混么九"),
    common.SMALL_THREE_DRAGONS.worth(1, "小三元"),
    common.SMALL_FOUR_WINDS.worth(2, "小四喜"),
    Pattern("all_green", _("All green"), "绿一色", 0,
        _("Only the 2, 3, 4, 6 and 8 of bamboo and the green dragon. Replaces the colour tai."),
        "234s 234s 666s 66z (888s)", has.only(GREENS),
        replaces=("half_colour", "full_colour", "full_colour_pungs", "full_colour_ping_hu")),
    common.SEVEN_PAIRS.worth(0, "七对子"),
    Pattern("concealed_hand", _("Concealed hand"), "门清", 1, _("Nothing claimed, and self-drawn."),
        "123m 456p 888s 99p 234s zimo", has.both(has.nothing_claimed, has.self_drawn)),
    common.WIN_ON_FLOWER.worth(1, "花上"),
    common.WIN_ON_KONG.worth(1, "杠上开花"),
    common.ROBBING_KONG.worth(1, "抢杠"),
    common.FINAL_DRAW.worth(1, "海底捞月")._replace(test=_last_tile_of_the_wall,
        condition=_("The last tile of the wall wins, and is not a replacement tile.")),
    common.BIG_THREE_DRAGONS.worth(LIMIT, "大三元"),
    common.BIG_FOUR_WINDS.worth(LIMIT, "大四喜"),
    common.ALL_HONOURS.worth(LIMIT, "字一色"),
    common.PURE_TERMINALS.worth(LIMIT, "清么九"),
    common.FOUR_KONGS.worth(LIMIT, "十八罗汉"),
    common.THIRTEEN_ORPHANS.worth(LIMIT, "十三幺"),
    common.FOUR_CONCEALED_PUNGS.worth(LIMIT, "四暗刻"),
    common.NINE_GATES.worth(LIMIT, "九莲宝灯"),
    common.KONG_ON_KONG.worth(LIMIT, "杠上杠"),
    common.HEAVEN.worth(LIMIT, "天胡"),
    common.EARTH_OR_FIRST_DRAW.worth(LIMIT, "地胡"),
    Pattern("man", _("Humanly hand"), "人胡", LIMIT,
        _("You win on a discard before your first draw."),
        "123m 456p 888s 99p 234s man", has.flag("man"), part="extra"),
    Pattern("flower_win", _("Eight flowers"), "花胡", LIMIT,
        _("All eight flowers and seasons win at once. The last may be robbed."),
        "F1 F2 F3 F4 S1 S2 S3 S4 zimo flower_win", has.flag("flower_win"), part="flowers"),
)

_KIT = Kit(
    bonus=FLOWERS + SEASONS + ANIMALS,
    flags=flags.by_code(
        flags.WIN_ON_FLOWER, flags.WIN_ON_KONG, flags.KONG_ON_KONG, flags.ROBBING_KONG,
        flags.FINAL_DRAW, flags.HEAVEN, flags.EARTH_OR_FIRST_DRAW, flags.MAN,
        flags.EIGHT_FLOWER_WIN,
    ),
    forms=("regular", "seven_pairs", "thirteen_orphans"),
)
# fmt: on

COUNTER = FanCounter(_TABLE, _KIT, limit=5, limit_hands=True)
PICKS = FanPicks(
    COUNTER,
    mix_tables.SINGAPORE,
    "dragon_pung seat_wind prevailing_wind ping_hu chou_ping_hu all_pungs half_colour full_colour "
    "concealed_hand",
    twins={"ping_hu": "chou_ping_hu", "chou_ping_hu": "ping_hu"},
)
