"""Counting the hits among the horses drawn."""

import json

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.answers import Answer, Count, judged
from mejapop.counting.picker import Picker
from scoring import limits


class HorsePicker(Picker):
    kind = "horses"
    title = gettext_lazy("Horses")
    most = limits.HORSES

    def consider(self) -> Answer:
        if self.draft.hand["melds"]:
            return Answer(refusal=_("Horses are single tiles. Write them without brackets."))
        if not self.draft.loose:
            return Answer(_("Tap each horse that was drawn, whether it hit or not."))
        hand = {"horses": self.draft.loose, "seat": self.winner.seat}
        counted = self.game.count(hand)
        if not self.source:
            return Answer(self.question())
        return judged(Count(self.winner, self.source, counted, hand), self._miscount())

    def opening(self) -> str:
        return json.dumps([{"tiles": [code]} for code in self.codes(self.draft.loose)])

    def _miscount(self) -> str:
        usual = self.game.values()[-1]
        note = _("Horses entered: {entered}. This table draws {usual}.")
        return "" if self.draft.size == usual else note.format(entered=self.draft.size, usual=usual)
