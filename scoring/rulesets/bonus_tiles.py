"""What one set of animals and flowers allows in a round, and what a bonus implies.

There is one of each bonus tile. The cat goes with the mouse and the rooster with the centipede, and
each seat has two flowers of its own. So nobody can be paid for the same pair twice in a round.
"""

from collections import Counter
from collections.abc import Sequence

from scoring.events import Bonus, Event
from scoring.payouts import Names
from scoring.prompts import Answer, Query, doubt
from scoring.words import Phrase, _, ngettext

ANIMAL_PAIRS = 2
FLOWER_SETS = 2


def bonus_queries(
    bonus: Bonus, earlier: Sequence[Event], names: Names, *, pairs_pay: bool
) -> list[Query]:
    held = [event for event in [*earlier, bonus] if isinstance(event, Bonus)]
    animals = "animal" in bonus.kind
    if cause := _impossible_animals(held) if animals else _impossible_flowers(held):
        return [doubt(cause)]
    missing = ANIMAL_PAIRS - len(_animal_pair_holders(held))
    if bonus.kind == "four_animals" and missing and pairs_pay:
        return [_offer_pairs(bonus, missing, names)]
    return []


def _holders(held: list[Bonus], kind: str) -> list[int]:
    return [event.player for event in held if event.kind == kind]


def _animal_pair_holders(held: list[Bonus]) -> list[int]:
    return _holders(held, "animal_pair") + [b.player for b in held for _pair in range(b.pairs)]


def _impossible_animals(held: list[Bonus]) -> Phrase | None:
    pairs, fours = _animal_pair_holders(held), _holders(held, "four_animals")
    if len(pairs) > ANIMAL_PAIRS:
        return _("There are only two animal pairs, and both are logged for this round.")
    if len(fours) > 1 or (fours and set(pairs) - set(fours)):
        return _("There are only four animals, and some are already logged for this round.")
    return None


def _impossible_flowers(held: list[Bonus]) -> Phrase | None:
    pairs, fours = _holders(held, "flower_pair"), _holders(held, "four_flowers")
    twice = any(count > 1 for count in Counter(pairs).values())
    # A full set holds every seat's tile, which leaves no pair for anyone else.
    taken = any(holder != player for holder in fours for player in pairs)
    if twice or taken or len(fours) > FLOWER_SETS:
        return _("One of these flowers is already logged for this round.")
    return None


def _offer_pairs(four: Bonus, missing: int, names: Names) -> Query:
    label = ngettext("Add {count} animal pair", "Add {count} animal pairs", missing)
    add = Answer("add", label, instead=four.model_copy(update={"pairs": missing}))
    name = names[four.player]
    text = _("Four animals are also two pairs, and {name} has not had both.", name=name)
    return Query("pairs", text, (add, Answer("skip", _("Four animals only"))))
