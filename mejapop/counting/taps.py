"""What each tap in a picker does to its draft.

A tap is "name:argument". The phone sends the draft that it last drew with every tap made since, so
a slow or lost reply loses none.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.http import QueryDict

from mejapop.counting import keys
from mejapop.counting.drafts import SHAPES, HandDraft, from_line, horses_in, read_draft
from mejapop.counting.horses import HorsePicker
from mejapop.counting.patterns import PatternPicker
from mejapop.counting.picker import Picker
from mejapop.counting.pieces import (
    CONCEALED_KONG,
    Pieces,
    as_kong,
    gathered,
    is_set,
    possible_kongs,
    slots_of,
    with_runs,
    without,
)
from mejapop.counting.tiles import TilePicker
from mejapop.counting.winners import Winner
from scoring.errors import RuleError
from scoring.hands.tiles import CODES, COPIES, Tile
from scoring.hands.typed import Run, read_line
from scoring.ruleset import SETS_IN_A_HAND
from scoring.words import Phrase, _

MOST_TAPS = 100
PICKERS: dict[str, type[Picker]] = {
    picker.kind: picker for picker in (TilePicker, PatternPicker, HorsePicker)
}


def picker_for(winner: Winner, draft: HandDraft) -> Picker:
    return PICKERS[draft.kind](winner, draft)


def after(winner: Winner, draft: HandDraft, taps: Iterable[str]) -> tuple[HandDraft, Phrase | None]:
    """The draft after these taps, and why the last that did nothing could not."""
    slip = None
    for tap in list(taps)[:MOST_TAPS]:
        name, _colon, argument = tap.partition(":")
        try:
            draft = _TAPS.get(name, _unknown)(picker_for(winner, draft), argument)
        except RuleError as error:
            slip = error.cause
    return draft, slip


def _unknown(_picker: Picker, _argument: str) -> HandDraft:
    raise RuleError(_("This value is not valid here."))


def _tile(picker: Picker, code: str) -> Tile:
    if code not in CODES or CODES.index(code) not in picker.kit.tiles:
        raise RuleError(_("This value is not valid here."))
    return CODES.index(code)


def _places(pieces: Pieces, listed: str) -> list[int]:
    return [slot.place for slot in slots_of(pieces) if str(slot.place) in listed.split(".")]


def _with_tiles(draft: HandDraft, pieces: Pieces) -> HandDraft:
    # What was said about claims and the winning tile was said of other tiles.
    return replace(draft, pieces=pieces, claims_told=False, win=None, selected=None, pane="")


def _add(picker: Picker, code: str) -> HandDraft:
    draft, tile = picker.draft, _tile(picker, code)
    if draft.kind == "horses":
        return replace(draft, horses=(*draft.horses, tile)) if picker.takes(tile) else draft
    if cause := keys.why_not(draft, tile, picker.won):
        raise RuleError(cause)
    return _with_tiles(draft, keys.pressed(draft, tile))


def _wait(picker: Picker, code: str) -> HandDraft:
    draft = picker.draft
    finished = _add(picker_for(picker.winner, replace(draft, shape="single")), code)
    return replace(
        finished, win=_tile(picker, code), claims_told=draft.claims_told, shape=draft.shape
    )


def _back(picker: Picker, _argument: str) -> HandDraft:
    return _with_tiles(picker.draft, picker.draft.pieces[:-1])


def _drop_horse(picker: Picker, code: str) -> HandDraft:
    horses = list(picker.draft.horses)
    if code in CODES and CODES.index(code) in horses:
        horses.remove(CODES.index(code))
    return replace(picker.draft, horses=tuple(horses))


def _select(picker: Picker, place: str) -> HandDraft:
    draft = picker.draft
    chosen = [each for each in _places(draft.pieces, place) if each != draft.selected]
    return replace(draft, selected=chosen[0] if chosen else None, pane="")


def _remove(picker: Picker, _argument: str) -> HandDraft:
    draft = picker.draft
    return (
        draft
        if draft.selected is None
        else _with_tiles(draft, without(draft.pieces, [draft.selected]))
    )


def _kong(picker: Picker, code: str) -> HandDraft:
    """Declares a kong, adding its fourth tile if that is missing."""
    draft, tile = picker.draft, _tile(picker, code)
    pieces = draft.pieces
    if keys.lacks_one_for_a_kong(pieces, tile):
        pieces = with_runs(pieces, [Run("loose", (tile,))])
    if tile not in possible_kongs(pieces):
        return draft
    return replace(draft, pieces=as_kong(pieces, tile), selected=None, pane="")


def _claim(picker: Picker, argument: str) -> HandDraft:
    draft = picker.draft
    kind, _colon, listed = argument.partition(":")
    places = _places(draft.pieces, listed)
    tiles = [slot.tile for slot in slots_of(draft.pieces) if slot.place in places]
    if kind not in ("chow", "pung", "kong") or not is_set(tiles, kind):
        return draft
    pieces = gathered(draft.pieces, places, kind)
    if sum(bool(piece.meld) for piece in pieces) > SETS_IN_A_HAND:
        raise RuleError(_("A hand has only four sets."))
    return replace(draft, pieces=pieces, selected=None, pane="")


def _unclaim(picker: Picker, listed: str) -> HandDraft:
    draft = picker.draft
    places = set(_places(draft.pieces, listed))
    pieces = tuple(
        piece._replace(meld=CONCEALED_KONG if len(piece.slots) == COPIES else "")
        if piece.claimed and places.issuperset(piece.places)
        else piece
        for piece in draft.pieces
    )
    return replace(draft, pieces=pieces, selected=None, pane="")


def _toggled(chosen: tuple[str, ...], code: str, known: Iterable[str]) -> tuple[str, ...]:
    if code in chosen or code not in known:
        return tuple(each for each in chosen if each != code)
    return (*chosen, code)


def _bonus(picker: Picker, code: str) -> HandDraft:
    bonus = _toggled(picker.draft.bonus, code, picker.kit.bonus)
    # The pane stays open, as there may be more to tap.
    return replace(picker.draft, bonus=bonus, no_bonus=False, pane="bonus")


def _flag(picker: Picker, code: str) -> HandDraft:
    flags = _toggled(picker.draft.flags, code, picker.kit.flags)
    return replace(picker.draft, flags=flags, pane="")


def _pick(picker: Picker, code: str) -> HandDraft:
    if not isinstance(picker, PatternPicker) or code not in picker.game.counter.patterns:
        return picker.draft
    return replace(picker.draft, picks=picker.tapped(code))


def _kind(picker: Picker, kind: str) -> HandDraft:
    kind = kind if kind in picker.game.pickers else picker.kind
    return replace(picker.draft, kind=kind, selected=None, pane="")


def _emptied(draft: HandDraft) -> HandDraft:
    """The hand goes into `cleared`, as a query string, from where a tap can bring it back."""
    before = draft.cleared if draft.is_empty else draft.hand_query()
    return HandDraft(
        draft.kind, source=draft.source, seat=draft.seat, wind=draft.wind, cleared=before
    )


def _with_earlier_hand(draft: HandDraft, query: str) -> HandDraft:
    """An earlier hand in place of this one, which can itself be brought back."""
    earlier = read_draft(QueryDict(query), draft.kind)
    before = "" if draft.is_empty else draft.hand_query()
    source = draft.source or earlier.source
    return replace(earlier, source=source, seat=draft.seat, wind=draft.wind, cleared=before)


def _restore(picker: Picker, _argument: str) -> HandDraft:
    restored = _with_earlier_hand(picker.draft, picker.draft.cleared)
    if restored.pieces and restored.picks:
        return restored
    # Under the other tab it would look as if nothing had come back.
    return _kind(picker_for(picker.winner, restored), "patterns" if restored.picks else "tiles")


def _offer(picker: Picker, query: str) -> HandDraft:
    """A hand that was left in the picker, and may be somebody else's, waits to be brought back."""
    fields = QueryDict(query)
    left = replace(read_draft(fields, picker.kind), source="")
    return replace(
        picker.draft, cleared=fields.get("cleared", "") if left.is_empty else left.hand_query()
    )


def _resume(picker: Picker, query: str) -> HandDraft:
    """The hand that was in the picker when it was last closed."""
    fields = QueryDict(query)
    kind = _kind(picker, fields.get("kind", "")).kind
    resumed = _with_earlier_hand(replace(picker.draft, kind=kind), query)
    return replace(resumed, cleared=fields.get("cleared", ""))


def _type(picker: Picker, text: str) -> HandDraft:
    draft, typed = picker.draft, read_line(text)
    if not text.strip():
        return replace(draft, pane="")
    if draft.kind == "horses":
        changed = replace(draft, horses=horses_in(typed))
    else:
        changed = replace(from_line(draft, typed), kind="tiles", picks=None)
        if not typed.runs:
            changed = replace(changed, pieces=draft.pieces, win=draft.win)
    return replace(changed, cleared=_emptied(draft).cleared, selected=None, pane="")


_TAPS: dict[str, Callable[[Picker, str], HandDraft]] = {
    "add": _add,
    "wait": _wait,
    "back": _back,
    "drop": _drop_horse,
    "select": _select,
    "remove": _remove,
    "kong": _kong,
    "claim": _claim,
    "unclaim": _unclaim,
    "no_claims": lambda picker, _argument: replace(picker.draft, claims_told=True, pane=""),
    "win": lambda picker, code: replace(
        picker.draft, win=_tile(picker, code), selected=None, pane=""
    ),
    "bonus": _bonus,
    "no_bonus": lambda picker, _argument: replace(picker.draft, bonus=(), no_bonus=True, pane=""),
    "flag": _flag,
    "source": lambda picker, source: replace(picker.draft, source=source, pane=""),
    "pick": _pick,
    "kind": _kind,
    "shape": lambda picker, shape: replace(
        picker.draft, shape=shape if shape in SHAPES else picker.draft.shape
    ),
    "pane": lambda picker, pane: replace(picker.draft, pane=pane, selected=None),
    "clear": lambda picker, _argument: _emptied(picker.draft),
    "restore": _restore,
    "offer": _offer,
    "resume": _resume,
    "type": _type,
}
