"""Counting from the tiles of the hand."""

import json
from typing import Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.answers import Answer, Count, Wait, judged, under_minimum
from mejapop.counting.picker import Picker
from scoring.hands.counter import TileCounter
from scoring.hands.reading import check_copies, read_hand, read_tiles
from scoring.hands.tiles import CODES, FEI
from scoring.prompts import SELF_DRAW

WAITING = 13


class TilePicker(Picker):
    kind = "tiles"
    title = gettext_lazy("Tiles")

    def consider(self) -> Answer:
        if "flower_win" not in self.draft.hand["flags"]:
            if self.draft.size < WAITING:
                check_copies(read_tiles(self.draft.loose, self.kit, "concealed"))
                return Answer(self._progress())
            if self.draft.size == WAITING:
                return self._waits()
            if self.question():
                # Tiles that cannot win are refused before anything is asked about them.
                self.game.count(self._hand() | {"flags": []})
        if self.question() or not self.source:
            return Answer(self.question())
        hand = self._hand()
        return judged(Count(self.winner, self.source, self.game.count(hand), hand, self._fei()))

    def question(self) -> str:
        if self.draft.unanswered == "win":
            return _("Tap the winning tile in the hand above.")
        if self.draft.unanswered == "claimed":
            return _("Tap the sets that were claimed, or “None”.")
        return super().question()

    @property
    def has_fei(self) -> bool:
        return FEI in self.kit.tiles

    def opening(self) -> str:
        hand = self.draft.hand
        melds = [
            {"tiles": self.codes(meld["tiles"]), "claimed": meld["kind"] != "concealed_kong"}
            for meld in hand["melds"]
        ]
        loose = [{"tiles": [code]} for code in self.codes(hand["concealed"])]
        won_on = [{"tiles": [code], "win": 0} for code in self.codes(hand["win"])]
        return json.dumps([group for group in (*melds, *loose, *won_on) if group["tiles"]])

    def _hand(self) -> dict[str, Any]:
        given = {key: value for key, value in self.draft.hand.items() if value}
        self_draw = self.draft.source == SELF_DRAW
        return given | {
            "seat": self.winner.seat,
            "wind": self.winner.deal.wind,
            "self_draw": self_draw,
        }

    def _fei(self) -> int | None:
        return read_hand(self._hand(), self.kit).held().count(FEI) if self.has_fei else None

    def _progress(self) -> str:
        if self.draft.size:
            return _("{size} of 14 tiles. Tap one above to take it out.").format(
                size=self.draft.size
            )
        return _("Choose a kind of set, then tap its tile. For a chow, tap the lowest.")

    def _waits(self) -> Answer:
        question = self.question()
        hand = {**self._hand(), "flags": []} if question else self._hand()
        found = cast(TileCounter, self.game.counter).waits(hand, self.game.hand_rules())
        if not found:
            return Answer(refusal=_("No tile would make these 13 a winning hand."))
        if question:
            prompt = _("These tiles would win. To see what each is worth, fill in the details.")
            return Answer(prompt, waits=[Wait(CODES[tile]) for tile in found])
        waits = [
            Wait(CODES[tile], self.game.worth(counted.value), under_minimum(self.game, counted))
            for tile, counted in found.items()
        ]
        return Answer(_("These tiles would win."), waits=waits)
