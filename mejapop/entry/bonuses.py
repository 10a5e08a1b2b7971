"""The bonus sheet's grid: a row for each thing that pays at once, and a column for each player.

Some things are paid for as they happen, before anyone has won the round: a kong, which is all four
copies of a tile, or a matching set of the flower and animal tiles that lie beside a hand.
"""

from mejapop.entry.forms import EntryForms, Radio
from mejapop.text.badges import badges
from scoring.prompts import Instant
from scoring.words import _


def bonus_grid(forms: EntryForms) -> dict[str, object]:
    players = badges(forms.names)
    return {
        "title": forms.game.instants_title,
        "heads": [(players[player], when) for player, when in forms.of_either_round.items()],
        "rows": [(bonus, _squares(forms, bonus)) for bonus in forms.game.instants()],
    }


def _squares(forms: EntryForms, bonus: Instant) -> list[Radio]:
    """Each says what its player gains in all, whoever pays it."""
    gain = bonus.points * (len(forms.seats) - 1)
    return [
        forms.radio(
            "cell",
            f"{bonus.kind}:{player}",
            f"+{gain}",
            _("{what} for {name}", what=bonus.label, name=forms.names[player]),
        )._replace(conditions=when)
        for player, when in forms.of_either_round.items()
    ]
