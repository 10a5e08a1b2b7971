"""What a tile's key adds to a hand, and when it cannot."""

from mejapop.counting.drafts import SHAPES, HandDraft
from mejapop.counting.grouping import kongs_of_singles
from mejapop.counting.pieces import (
    CONCEALED_KONG,
    FULL_HAND,
    Pieces,
    Slot,
    as_hand,
    possible_kongs,
    regrouped,
    size,
    slots_of,
    with_kongs_declared,
    with_runs,
)
from scoring.errors import RuleError
from scoring.hands.hand import CHOWS, Hand
from scoring.hands.reading import check_copies
from scoring.hands.splits import splits
from scoring.hands.tiles import COPIES, FEI, LAID_FEI, Tile
from scoring.hands.typed import Run
from scoring.words import Phrase, _

_LENGTHS = {"chow": 3, "pung": 3, "kong": 4, "pair": 2, "single": 1}
# An 8 or a 9 starts no chow, so it gives the last of its suit.
_CHOWS = {tile: chow.tiles for chow in CHOWS for tile in chow.tiles}


def fitting_shapes(pieces: Pieces) -> list[str]:
    room = FULL_HAND - size(pieces) + len(kongs_of_singles(pieces))
    return [shape for shape in SHAPES if min(_LENGTHS[shape], 3) <= room or shape == "single"]


def shape_of(draft: HandDraft) -> str:
    """After four sets only the pair is left, so it need not be chosen."""
    fitting = fitting_shapes(draft.pieces)
    return next(shape for shape in (draft.shape, "pair", "single") if shape in fitting)


def pressed(draft: HandDraft, tile: Tile) -> Pieces:
    """The hand after a tap on this tile's key. It replaces the selected tile, if there is one."""
    if any(slot.place == draft.selected for slot in slots_of(draft.pieces)):
        return _replaced(draft.pieces, draft.selected, tile)
    shape = "single" if tile == FEI else shape_of(draft)
    # An honour makes no chow, so it goes in as a pung.
    tiles = _CHOWS[tile] if shape == "chow" and tile in _CHOWS else (tile,) * _LENGTHS[shape]
    return with_runs(draft.pieces, [Run(CONCEALED_KONG if shape == "kong" else "loose", tiles)])


def why_not(draft: HandDraft, tile: Tile, won: Hand) -> Phrase | None:
    """Why this tile's key would do nothing."""
    pieces = pressed(draft, tile)
    # Only the tiles that it adds, so that a hand typed with a fifth copy can still be put right.
    added = {slot.tile for slot in set(slots_of(pieces)).difference(slots_of(draft.pieces))}
    tiles = [slot.tile for slot in slots_of(pieces)] + [FEI] * won.holds(LAID_FEI)
    try:
        check_copies([each for each in tiles if each in added], won.kit)
    except RuleError as error:
        return error.cause
    grew = len(slots_of(pieces)) > len(slots_of(draft.pieces))
    if not grew or size(pieces) <= FULL_HAND:
        return None
    # A tap that was still on its way when the hand became whole must not spoil it.
    spoils = draft.pane != "keys" and winning_readings(draft.pieces, won)
    if not with_kongs_declared(pieces) or (spoils and not winning_readings(pieces, won)):
        return _("The hand is full. Tap one of its tiles to change it.")
    return None


def winning_readings(pieces: Pieces, won: Hand) -> dict[tuple[Tile, ...], Pieces]:
    try:
        ways = with_kongs_declared(pieces).items()
        return {kongs: way for kongs, way in ways if _wins(as_hand(way, won))}
    except RuleError:
        return {}


def _wins(hand: Hand) -> bool:
    playable = (
        set(hand.kit.tiles).issuperset(hand.held()) and hand.held().count(FEI) <= hand.kit.fei
    )
    return playable and bool(splits(hand))


def lacks_one_for_a_kong(pieces: Pieces, tile: Tile) -> bool:
    return tile in possible_kongs(with_runs(pieces, [Run("loose", (tile,))])) and (
        [slot.tile for slot in slots_of(pieces)].count(tile) < COPIES
    )


def could_grow(pieces: Pieces) -> bool:
    """Whether one more tile could belong to the hand, because four alike are a kong."""
    spare_kongs = len(possible_kongs(pieces)) > size(pieces) - FULL_HAND
    return spare_kongs or any(lacks_one_for_a_kong(pieces, s.tile) for s in slots_of(pieces))


def _replaced(pieces: Pieces, place: int | None, tile: Tile) -> Pieces:
    changed: Pieces = ()
    for piece in pieces:
        slots = tuple(Slot(s.place, tile) if s.place == place else s for s in piece.slots)
        changed += (piece,) if slots == piece.slots else regrouped(slots, claimed=piece.claimed)
    return changed
