"""From a hand's JSON to a checked `Hand`."""

from collections.abc import Container, Sequence
from dataclasses import replace
from operator import eq
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from scoring.errors import RuleError
from scoring.hands.flags import check_flags
from scoring.hands.hand import CHOWS, KONGS, PUNGS, Hand, Kit, TileSet, mark_fei
from scoring.hands.notation import format_tiles, parse_tiles, shown
from scoring.hands.tiles import ALL_TILES, COPIES, FEI, NAMES, NO_TILE, SEATS, Tile
from scoring.validation import validate
from scoring.words import _

Wind = Literal["E", "S", "W", "N"]
Codes = Annotated[list[str], Field(default_factory=list, max_length=40)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _MeldJson(Strict):
    kind: Literal["chow", "pung", "kong", "concealed_kong"]
    tiles: str


class _HandJson(Strict):
    concealed: str = ""
    melds: list[_MeldJson] = Field(default_factory=list, max_length=4)
    win: str = ""
    self_draw: bool
    seat: Wind
    wind: Wind = "E"
    bonus: Codes
    flags: Codes


_MELDS = {
    "chow": (CHOWS, _("“{tiles}” is not a chow: three numbers in a row, of one suit.")),
    "pung": (PUNGS, _("“{tiles}” is not a pung: three of one tile.")),
    "kong": (KONGS, _("“{tiles}” is not a kong: four of one tile, with no fei.")),
}


def read_hand(data: object, kit: Kit, *, waiting: bool = False) -> Hand:
    """Check all but the winning shape. A `waiting` hand has no winning tile yet."""
    given = validate(_HandJson, data)
    hand = Hand(
        kit,
        tuple(sorted(read_tiles(given.concealed, kit, "concealed"))),
        tuple([_read_meld(meld, kit) for meld in given.melds]),
        _read_win(given.win, kit),
        given.self_draw,
        _read_seat(given.seat, kit),
        SEATS[given.wind],
        read_codes(given.bonus, kit.bonus, "bonus"),
        read_codes(given.flags, kit.flags, "flags"),
    )
    check_copies(hand.held(), kit)
    if not hand.wins_at_once:
        _check_size(hand, waiting)
    check_flags(hand)
    return hand


def written(hand: Hand) -> dict[str, Any]:
    """The JSON from which `read_hand` gives this hand, less the keys that say nothing."""
    winds = {tile: wind for wind, tile in SEATS.items()}
    melds = [
        {"kind": meld.kind if meld.claimed else "concealed_kong", "tiles": format_tiles(meld.held)}
        for meld in hand.melds
    ]
    said = {
        "concealed": format_tiles(hand.concealed),
        "melds": melds,
        "win": "" if hand.win == NO_TILE else format_tiles([hand.win]),
        "bonus": [code for code in hand.kit.bonus if code in hand.bonus],
        "flags": [code for code in hand.kit.flags if code in hand.flags],
    }
    won = {"seat": winds[hand.seat], "wind": winds[hand.wind], "self_draw": hand.self_draw}
    return {key: value for key, value in said.items() if value} | won


def bare_hand(kit: Kit, seat: str, wind: str, bonus: list[str], *, self_draw: bool = False) -> Hand:
    """All that is known of a hand apart from its sets and its pair."""
    sat, held = _read_seat(seat, kit), read_codes(bonus, kit.bonus, "bonus")
    return Hand(kit, (), (), NO_TILE, self_draw, sat, SEATS[wind], held, frozenset())


def read_tiles(text: str, kit: Kit, field: str) -> list[Tile]:
    try:
        tiles = parse_tiles(text)
    except RuleError as error:
        raise RuleError(error.cause, field) from None
    check_in_play(tiles, kit, field)
    return tiles


def check_in_play(tiles: Sequence[Tile], kit: Kit, field: str = "") -> None:
    if kit.tiles is not ALL_TILES or FEI in tiles:
        for tile in tiles:
            if tile not in kit.tiles:
                raise RuleError(_("This game has no such tile: {tile}.", tile=NAMES[tile]), field)


def check_copies(tiles: list[Tile], kit: Kit) -> None:
    tiles = sorted(tiles)
    if fei := tiles.count(FEI):
        if fei > kit.fei:
            raise RuleError(_("There are only {most} fei in the set.", most=kit.fei))
        del tiles[-fei:]
    if any(map(eq, tiles, tiles[COPIES:])):
        name = NAMES[max(tiles, key=tiles.count)]
        raise RuleError(_("There are only four of this tile: {tile}.", tile=name))


def _read_win(text: str, kit: Kit) -> Tile:
    tiles = read_tiles(text, kit, "win")
    if len(tiles) > 1:
        raise RuleError(_("A hand is won on one tile."), "win")
    return tiles[0] if tiles else NO_TILE


def _read_seat(seat: str, kit: Kit) -> Tile:
    if seat not in kit.seats:
        raise RuleError(_("This game has no such seat: {wind}.", wind=NAMES[SEATS[seat]]), "seat")
    return SEATS[seat]


def _read_meld(meld: _MeldJson, kit: Kit) -> TileSet:
    return meld_of(meld.kind, read_tiles(meld.tiles, kit, "melds"))


def meld_of(kind: str, tiles: Sequence[Tile]) -> TileSet:
    """These tiles as a chow, pung, kong or concealed kong."""
    real = [tile for tile in tiles if tile != FEI]
    if tiles and not real:
        raise RuleError(_("A meld needs a tile that is not a fei."), "melds")
    groups, refusal = _MELDS[kind.removeprefix("concealed_")]
    # Highest first, so that a fei continues a chow upwards where it can.
    for group in reversed(groups):
        if len(group.tiles) == len(tiles) and real[0] in group.tiles:
            unused = list(real)
            marked = mark_fei(group, unused)
            if not unused and not (marked.fei and group.kind == "kong"):
                return marked._replace(claimed=kind != "concealed_kong")
    raise RuleError(replace(refusal, values={"tiles": shown(format_tiles(tiles))}), "melds")


def read_codes(codes: list[str], known: Container[str], field: str) -> frozenset[str]:
    for code in codes:
        if code not in known:
            raise RuleError(_("“{code}” is not played at this table.", code=shown(code)), field)
        if codes.count(code) > 1:
            raise RuleError(_("“{code}” is given twice.", code=code), field)
    return frozenset(codes)


def _check_size(hand: Hand, waiting: bool) -> None:
    size = len(hand.concealed) + 3 * len(hand.melds) + (hand.win != NO_TILE)
    needed = 13 if waiting else 14
    if size != needed:
        message = _(
            "The hand needs {needed} tiles, counting a kong as three, but has {size}.",
            needed=needed,
            size=size,
        )
        raise RuleError(message, "concealed")
    if waiting and hand.win != NO_TILE:
        raise RuleError(_("A waiting hand has no winning tile yet."), "win")
    if not waiting and hand.win == NO_TILE:
        raise RuleError(_("Say which tile won the hand."), "win")
