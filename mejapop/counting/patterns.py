"""Counting Zung Jung from the patterns that the winner names."""

import json
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mejapop.counting.answers import Answer, Count, judged
from mejapop.counting.picker import Picker
from scoring.hands import zung_jung_picks as picks
from scoring.hands.counter import Pattern
from scoring.hands.zung_jung import SERIES, VALUE_HONOR
from scoring.prompts import SELF_DRAW
from scoring.words import Phrase

STAPLES = 9

_RULES = json.dumps(
    {
        "series": SERIES,
        "repeats": VALUE_HONOR,
        "implied": picks.IMPLIED,
        "exclusions": [" ".join(codes) for codes in picks.EXCLUSIONS],
    },
    separators=(",", ":"),
)


class Category(NamedTuple):
    name: Phrase
    chinese: str
    patterns: list[Pattern]


class PatternPicker(Picker):
    kind = "patterns"
    title = gettext_lazy("Patterns")
    rules = _RULES

    def consider(self) -> Answer:
        picked = {
            "patterns": list(self.draft.picks),
            "bonus": self.draft.hand["bonus"],
            "seat": self.winner.seat,
        }
        counted = picks.count_picked(picked, self.game.hand_rules())
        if self.bonus_unsaid:
            return Answer(self.question())
        if not self.source:
            # The total is the same however the hand was won, so it need not wait.
            running = Count(self.winner, self.winner.sources[SELF_DRAW], counted)
            return Answer(self.question(), count=running)
        prompt = "" if self.draft.picks else _("Tap every pattern that the hand has.")
        return judged(Count(self.winner, self.source, counted), prompt)

    def opening(self) -> str:
        return json.dumps([code for code in self.draft.picks if code in SERIES])

    def staples(self) -> list[Pattern]:
        return [self.game.counter.patterns[code] for code in picks.COMMON_FIRST[:STAPLES]]

    def categories(self) -> list[Category]:
        table = self.game.counter.patterns.values()
        return [
            Category(name, chinese, [p for p in table if picks.category(p.code) == number])
            for number, (name, chinese) in picks.CATEGORIES.items()
        ]
