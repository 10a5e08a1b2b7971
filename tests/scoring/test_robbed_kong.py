import pytest

from scoring.events import read_event
from scoring.rulesets import read_game

NAMES = ("Ali", "Mei Ling", "Raj", "Siti")
ROBBED = {"type": "win", "winner": 0, "discarder": 1, "robbed_kong": True}
TRANSFER = {"type": "transfer", "payer": 2, "payee": 3, "points": 5}


def kong(player, kind, **more):
    return {"type": "kong", "player": player, "kind": kind, **more}


@pytest.mark.parametrize(
    ("earlier", "offered"),
    [
        ([kong(1, "added")], [0]),
        ([kong(1, "added"), TRANSFER, kong(2, "added")], [0]),
        ([kong(1, "added"), kong(1, "added"), kong(1, "concealed")], [1]),
        ([kong(1, "concealed")], []),
        ([kong(1, "discard", discarder=2), kong(2, "added")], []),
    ],
)
def test_only_the_discarders_last_added_kong_is_offered_for_removal(earlier, offered):
    queries = read_game("pao_ma").queries(read_event(ROBBED), [*map(read_event, earlier)], NAMES)
    assert [query.answers[0].remove for query in queries] == offered


@pytest.mark.parametrize(("robbed", "says"), [(True, "count"), (False, "do not count")])
def test_a_robbed_kong_with_several_winners_says_one_thing_about_horses(robbed, says):
    rules = {"robbed_kong_horses": robbed, "horses_on_discard": not robbed}
    options = read_game("pao_ma", rules | {"multiple_winners": True}).win_options()
    shown = " ".join(str(o.help) for o in options if o.key in ("robbed_kong", "also"))
    assert (shown.count("Horses"), f"Horses {says}." in shown) == (1, True)
