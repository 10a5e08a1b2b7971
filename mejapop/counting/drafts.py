"""All that has been said about a hand, as one value that an address can hold."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict
from django.utils.http import urlencode

from mejapop.counting.pieces import FULL_HAND, Pieces, loose_slots, size, slots_of, with_runs
from scoring.errors import RuleError
from scoring.events import Win
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.tiles import CODES, Tile
from scoring.hands.typed import Run, TypedHand, format_hand, format_meld, read_line
from scoring.prompts import DISCARD, SELF_DRAW
from scoring.words import _

MOST_TILES = 20
MOST_PICKS = 40
SHAPES = {
    "chow": _("Chow"),
    "pung": _("Pung"),
    "kong": _("Kong"),
    "pair": _("Pair"),
    "single": _("Single"),
}


@dataclass(frozen=True)
class HandDraft:
    """A choice that does not apply for now, such as a cat in Hong Kong, is kept but not counted."""

    # Which picker is showing: "tiles", "patterns" or "horses".
    kind: str = ""
    pieces: Pieces = ()
    # No set is claimed but those that are marked.
    claims_told: bool = False
    win: Tile | None = None
    bonus: tuple[str, ...] = ()
    no_bonus: bool = False
    flags: tuple[str, ...] = ()
    # None until one is tapped. Till then the patterns are those of the tiles.
    picks: tuple[str, ...] | None = None
    horses: tuple[Tile, ...] = ()
    source: str = ""
    # These two are for the calculator. A session knows its own.
    seat: str = ""
    wind: str = ""

    # The rest is only how the picker is being used, and stays out of a shared address.
    shape: str = "chow"
    pane: str = ""
    selected: int | None = None
    # The address of the hand that was last cleared or typed over.
    cleared: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.pieces or self.bonus or self.flags or self.picks or self.horses)

    def hand_fields(self) -> list[tuple[str, str]]:
        """The fields from which `read_draft` gives this hand again."""
        words = [
            format_meld(piece.meld, piece.tiles) if piece.meld else format_tiles(piece.tiles)
            for piece in self.pieces
        ]
        unasked = {"claimed": not self.claims_told, "win": self.win is None}
        said = [
            ("hand", ".".join([*words, *self.bonus, *self.flags])),
            ("win", "" if self.win is None else CODES[self.win]),
            *(("unasked", fact) for fact, open_ in unasked.items() if open_ and self.pieces),
            ("no_bonus", "on" if self.no_bonus and not self.bonus else ""),
            ("source", self.source),
        ]
        # For these two, empty is not the same as missing.
        picks = [] if self.picks is None else self.picks or [""]
        horses = [format_tiles(self.horses)] if self.horses or self.kind == "horses" else []
        return [
            *((name, value) for name, value in said if value),
            *(("pick", code) for code in picks),
            *(("horses", tiles) for tiles in horses),
        ]

    def fields(self) -> list[tuple[str, str]]:
        """The whole of a `renumbered` draft, apart from the seat and the wind."""
        selected = "" if self.selected is None else str(self.selected)
        using = {"kind": self.kind, "shape": self.shape, "pane": self.pane, "cleared": self.cleared}
        return [*self.hand_fields(), *(using | {"selected": selected}).items()]

    def renumbered(self) -> "HandDraft":
        """With each tile at the place that it will have when `fields` are read again."""
        runs = [
            Run(p.meld or "loose", tuple(sorted(p.tiles)) if p.meld else p.tiles)
            for p in self.pieces
        ]
        places = [slot.place for slot in slots_of(self.pieces)]
        selected = places.index(self.selected) if self.selected in places else None
        return replace(self, pieces=with_runs((), runs), selected=selected)

    def hand_query(self) -> str:
        return urlencode(self.hand_fields())


def read_draft(query: QueryDict, kind: str) -> HandDraft:
    """What an address does not mark as `unasked`, it has said, as a line of `parse_hand` does."""
    typed = read_line(" ".join(query.getlist("hand")))
    unasked = query.getlist("unasked")
    draft = from_line(HandDraft(kind, source=query.get("source", "")), typed)
    marked, loose = parse_tiles(query.get("win", "")), loose_slots(draft.pieces)
    if marked:
        draft = replace(draft, win=marked[0])
    elif draft.win is None and "win" not in unasked and loose and size(draft.pieces) == FULL_HAND:
        draft = replace(draft, win=loose[-1].tile)
    if "horses" in query:
        draft = replace(draft, horses=tuple(parse_tiles(query.get("horses", ""))[:MOST_TILES]))
    elif kind == "horses":
        draft = replace(draft, horses=horses_in(typed), pieces=())
    picks = query.getlist("pick")[:MOST_PICKS]
    shape, selected = query.get("shape", ""), query.get("selected", "")
    return replace(
        draft,
        claims_told=bool(draft.pieces) and "claimed" not in unasked,
        no_bonus="no_bonus" in query,
        picks=tuple(filter(None, picks)) if picks else None,
        seat=draft.seat or query.get("seat", "").upper(),
        wind=draft.wind or query.get("wind", "").upper(),
        shape=shape if shape in SHAPES else draft.shape,
        pane=query.get("pane", ""),
        selected=next((place for place in range(MOST_TILES) if str(place) == selected), None),
        cleared=query.get("cleared", ""),
    )


def from_line(draft: HandDraft, typed: TypedHand) -> HandDraft:
    """The draft with a line's tiles in place of its own, and the line's bonus tiles added."""
    if sum(len(run.tiles) for run in typed.runs) > MOST_TILES:
        raise RuleError(_("No hand has more than {most} tiles.", most=MOST_TILES))
    won_on = [tile for run in typed.runs if run.kind == "win" for tile in run.tiles]
    if len(won_on) > 1:
        raise RuleError(_("A hand is won on one tile."))
    pieces = with_runs((), typed.runs)
    return replace(
        draft,
        pieces=pieces,
        # Whoever writes one set in brackets would have written the others so.
        claims_told=any(piece.meld for piece in pieces),
        win=won_on[0] if won_on else None,
        bonus=tuple(dict.fromkeys([*draft.bonus, *typed.given["bonus"]])),
        flags=tuple(dict.fromkeys([*draft.flags, *typed.given["flags"]])),
        source=_source(draft.source, typed.given),
        seat=typed.given.get("seat", draft.seat),
        wind=typed.given.get("wind", draft.wind),
    )


def _source(source: str, given: dict[str, Any]) -> str:
    if given.get("self_draw"):
        return SELF_DRAW
    return DISCARD if "self_draw" in given and source in ("", SELF_DRAW) else source


def horses_in(typed: TypedHand) -> tuple[Tile, ...]:
    if any(run.kind != "loose" for run in typed.runs):
        raise RuleError(_("Horses are single tiles. Write them without brackets."))
    return tuple(tile for run in typed.runs for tile in run.tiles)[:MOST_TILES]


def draft_of(win: Win) -> HandDraft:
    """The draft behind a saved count, with all that was never asked still open."""
    if win.hand is None:
        picked = win.picked or {"patterns": win.patterns}
        bonus = tuple(picked.get("bonus", ()))
        told = "bonus" in picked and "bonus" not in win.unasked
        return HandDraft("patterns", picks=tuple(picked["patterns"]), bonus=bonus, no_bonus=told)
    if "horses" in win.hand:
        return HandDraft("horses", horses=tuple(parse_tiles(win.hand["horses"])))
    draft = from_line(HandDraft("tiles"), read_line(format_hand(win.hand)))
    return replace(
        draft,
        claims_told="claimed" not in win.unasked,
        win=None if "win" in win.unasked else draft.win,
        no_bonus="bonus" not in win.unasked,
    )
