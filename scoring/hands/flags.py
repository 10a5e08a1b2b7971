"""The ways of winning that the tiles do not show, and when each can be true.

For example, winning on the very last tile, or on the extra tile that is drawn after a kong.
"""

from scoring.errors import RuleError
from scoring.hands.hand import Flag, Hand, Need
from scoring.hands.tiles import EAST, FEI, FLOWERS, SEASONS
from scoring.words import Phrase, _

_KONG = Need(Hand.kongs, _("A win on a kong's replacement needs a kong among the melds."))
_TWO_KONGS = Need(
    lambda hand: hand.kongs() >= 2 and "win_on_kong" in hand.flags,
    _("Kong on kong needs two kongs, and a win on a kong's replacement."),
)
_BONUS_TILE = Need(
    lambda hand: hand.bonus, _("A win on a flower's replacement needs a bonus tile.")
)
_LAST_COPY = Need(
    lambda hand: hand.win != FEI and hand.win not in hand.before_winning(),
    _("A tile robbed from a kong is no fei, and the hand cannot hold another copy of it."),
)
_DEALER = Need(lambda hand: hand.seat == EAST, _("Only East can win on the dealt hand."))
_NOT_DEALER = Need(lambda hand: hand.seat != EAST, _("East cannot win before a first turn."))
_UNTOUCHED = (
    Need(lambda hand: not hand.melds, _("A hand won on the first turn has no melds.")),
    Need(lambda hand: len(hand.flags) == 1, _("A first-turn win goes with no other special win.")),
)
_SEVEN_FLOWERS = Need(
    lambda hand: hand.holds(FLOWERS + SEASONS) >= 7,
    _("A win on flowers needs at least seven flowers and seasons."),
)
_EIGHT_FLOWERS = Need(
    lambda hand: hand.holds(FLOWERS + SEASONS) == 8,
    _("A win on flowers needs all eight flowers and seasons, counting one that was robbed."),
)

FINAL_DRAW = Flag("final_draw", _("Won on the last tile"), True)
FINAL_DISCARD = Flag("final_discard", _("Won on the last discard"), False, (), ("robbing_kong",))
WIN_ON_KONG = Flag("win_on_kong", _("Won on a kong's replacement"), True, (_KONG,))
KONG_ON_KONG = Flag(
    "kong_on_kong", _("Won after two kongs in a row"), True, (_TWO_KONGS,), brings=("win_on_kong",)
)
WIN_ON_FLOWER = Flag("win_on_flower", _("Won on a flower's replacement"), True, (_BONUS_TILE,))
ROBBING_KONG = Flag("robbing_kong", _("Robbed a kong"), False, (_LAST_COPY,))
HEAVEN = Flag("heaven", _("Won on the dealt hand"), True, (_DEALER, *_UNTOUCHED))
EARTH = Flag("earth", _("Won on the dealer's first discard"), False, (_NOT_DEALER, *_UNTOUCHED))
EARTH_OR_FIRST_DRAW = EARTH._replace(
    label=_("Won on the dealer's first discard, or on the first draw"), self_draw=None
)
MAN = Flag("man", _("Won on a discard before the first draw"), False, (_NOT_DEALER, *_UNTOUCHED))
SEVEN_FLOWER_WIN = Flag(
    "flower_win", _("Won at once on flowers"), True, (_SEVEN_FLOWERS,), at_once=True
)
EIGHT_FLOWER_WIN = SEVEN_FLOWER_WIN._replace(self_draw=None, needs=(_EIGHT_FLOWERS,))
FEI_WIN = Flag("fei_win", _("Won at once on four fei"), True, at_once=True)


def by_code(*flags: Flag) -> dict[str, Flag]:
    return {flag.code: flag for flag in flags}


def check_flags(hand: Hand) -> None:
    if hand.flags and (refusal := untrue_flag(hand)):
        raise RuleError(refusal, "flags")


def untrue_flag(hand: Hand) -> Phrase | None:
    """Why one of the hand's flags cannot be true, or None if all can."""
    flags = (flag for code, flag in hand.kit.flags.items() if code in hand.flags)
    return next(filter(None, (_why_untrue(flag, hand) for flag in flags)), None)


def wrong_source(flag: Flag, *, self_draw: bool) -> Phrase | None:
    if flag.self_draw and not self_draw:
        return _("“{flag}” needs a self-draw.", flag=flag.label)
    if flag.self_draw is False and self_draw:
        return _("“{flag}” cannot be a self-draw.", flag=flag.label)
    return None


def _why_untrue(flag: Flag, hand: Hand) -> Phrase | None:
    if refusal := wrong_source(flag, self_draw=hand.self_draw):
        return refusal
    for code in hand.flags.intersection(flag.excludes):
        other = hand.kit.flags[code].label
        return _("“{first}” cannot go with “{second}”.", first=flag.label, second=other)
    return next((need.refusal for need in flag.needs if not need.met(hand)), None)
