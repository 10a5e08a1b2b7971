"""Counting the hits among the horses drawn."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.counts import Count, Verdict, judged
from mejapop.counting.picker import Key, Picker
from scoring import limits
from scoring.hands.horses import hit
from scoring.hands.notation import format_tiles
from scoring.hands.tiles import CODES, COPIES, FEI, Tile


class HorsePicker(Picker):
    kind = "horses"
    title = gettext_lazy("Horses")

    def consider(self) -> Verdict:
        if not self.draft.horses:
            return Verdict(prompt=_("Tap each horse that was drawn, whether it hit or not."))
        hand = {"horses": format_tiles(self.draft.horses), "seat": self.winner.seat}
        counted = self.game.count(hand)
        if not self.source:
            return Verdict("source")
        return judged(Count(self.winner, self.source, counted, {"hand": hand}), self._miscount())

    def takes(self, tile: Tile) -> bool:
        return len(self.draft.horses) < limits.HORSES and self.draft.horses.count(tile) < COPIES

    def horses(self) -> list[Key]:
        """Those that hit are `pressed`."""
        seat = self.winner.seat
        return [
            Key(CODES[horse], pressed=horse != FEI and bool(hit(horse, seat, self.rules)))
            for horse in self.draft.horses
        ]

    def _miscount(self) -> str:
        entered, usual = len(self.draft.horses), self.game.values()[-1]
        note = _("Horses entered: {entered}. This table draws {usual}.")
        return "" if entered == usual else note.format(entered=entered, usual=usual)
