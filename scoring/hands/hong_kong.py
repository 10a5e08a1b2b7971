"""Hong Kong mahjong, counted in faan."""

from scoring.hands import common, flags, mix_tables
from scoring.hands import predicates as has
from scoring.hands.counter import Pattern
from scoring.hands.fan import FanCounter
from scoring.hands.fan_picks import FanPicks
from scoring.hands.hand import Kit
from scoring.hands.tiles import FLOWERS, SEASONS
from scoring.words import _


def _whole(shared: common.Shared, value: int, chinese: str) -> Pattern:
    return shared.worth(value, chinese)._replace(part="whole")


# fmt: off
_TABLE = (
    Pattern("all_chows", _("All chows"), "平糊", 1, _("Four chows and any pair."),
        "123m 789s 55s 234p (567p) F2 S2", has.all_chows),
    common.DRAGON_PUNG.worth(1, "三元牌"),
    common.SEAT_WIND.worth(1, "門風"),
    common.PREVAILING_WIND.worth(1, "圈風"),
    common.SELF_DRAW.worth(1, "自摸"),
    Pattern("concealed_hand", _("Concealed hand"), "門前清", 1,
        _("No melds, not even a concealed kong. A discard may finish it."),
        "123m 456p 888s 99p 234s F3", lambda split: not split.hand.melds),
    Pattern("no_flowers", _("No flowers"), "無花", 1,
        _("No flower or season. Set it to 0 if you play without them."),
        "123m 99p 234s (456p) (777z) zimo", has.no_bonus, part="extra"),
    common.OWN_FLOWER.worth(1, "正花"),
    common.OWN_SEASON.worth(1, "正花"),
    common.ALL_FLOWERS.worth(2, "一台花", replaces=("own_flower",)),
    common.ALL_SEASONS.worth(2, "一台花", replaces=("own_season",)),
    common.ROBBING_KONG.worth(1, "搶槓"),
    common.WIN_ON_KONG.worth(1, "槓上開花"),
    common.KONG_ON_KONG.worth(8, "槓上槓", replaces=("win_on_kong",)),
    common.FINAL_DRAW.worth(1, "海底撈月"),
    common.ALL_PUNGS.worth(3, "對對糊"),
    common.HALF_COLOUR.worth(3, "混一色"),
    common.FULL_COLOUR.worth(7, "清一色"),
    common.MIXED_TERMINALS.worth(1, "花幺"),
    common.SMALL_THREE_DRAGONS.worth(5, "小三元", replaces=("dragon_pung",)),
    common.BIG_THREE_DRAGONS.worth(8, "大三元", replaces=("dragon_pung",)),
    common.SMALL_FOUR_WINDS.worth(6, "小四喜", replaces=("seat_wind", "prevailing_wind")),
    common.FOUR_CONCEALED_PUNGS.worth(8, "坎坎糊", replaces=("all_pungs", "concealed_hand"))
        ._replace(test=has.concealed_pungs(4),
            condition=_("Four pungs with nothing claimed, self-drawn or won on the pair.")),
    common.SEVEN_PAIRS.worth(0, "七對子", replaces=("concealed_hand",)),
    _whole(common.ALL_HONOURS, 10, "字一色"),
    _whole(common.PURE_TERMINALS, 10, "清幺九"),
    _whole(common.NINE_GATES, 10, "九子連環"),
    _whole(common.THIRTEEN_ORPHANS, 13, "十三幺"),
    _whole(common.BIG_FOUR_WINDS, 13, "大四喜"),
    _whole(common.FOUR_KONGS, 13, "十八羅漢"),
    _whole(common.HEAVEN, 13, "天糊"),
    _whole(common.EARTH, 13, "地糊"),
    Pattern("flower_win", _("Seven flowers"), "花糊", 3,
        _("Seven flowers and seasons win at once, as a self-draw with nothing added."),
        "F1 F2 F3 F4 S1 S2 S3 zimo flower_win", has.flag("flower_win"), part="flowers"),
    Pattern("eight_flowers", _("Eight flowers"), "大花糊", 8,
        _("All eight flowers and seasons win at once, as a self-draw with nothing added."),
        "F1 F2 F3 F4 S1 S2 S3 S4 zimo flower_win", has.all_of(FLOWERS + SEASONS),
        replaces=("flower_win",), part="flowers"),
)

_KIT = Kit(
    bonus=FLOWERS + SEASONS,
    flags=flags.by_code(
        flags.WIN_ON_KONG, flags.KONG_ON_KONG, flags.ROBBING_KONG, flags.FINAL_DRAW,
        flags.HEAVEN, flags.EARTH, flags.SEVEN_FLOWER_WIN,
    ),
    forms=("regular", "seven_pairs", "thirteen_orphans"),
)
# fmt: on

COUNTER = FanCounter(_TABLE, _KIT, limit=13, limit_hands=False)
PICKS = FanPicks(
    COUNTER,
    mix_tables.HONG_KONG,
    "dragon_pung seat_wind prevailing_wind all_chows all_pungs concealed_hand half_colour "
    "full_colour small_three_dragons",
)
