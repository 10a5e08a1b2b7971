"""A fact is asked for exactly when its answer could change the value."""

from itertools import combinations, product
from random import Random

import pytest

from scoring import RuleError
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.reading import read_hand
from scoring.hands.typed import meld_kind
from scoring.hands.unasked import FACTS, settle
from scoring.rulesets import read_game
from tests.scoring.hands.dealing import dealt, hand


def worth(_hand, counted):
    return counted.value, counted.limit_hand


def asked(game, given, unasked=FACTS):
    rules = game.hand_rules()
    return settle(game.counter, read_hand(given, game.counter.kit(rules)), unasked, rules, worth)


@pytest.mark.parametrize(
    ("code", "line", "unasked", "fact"),
    [
        ("malaysia_4p", "123m 456p 678s 777z 99p zimo", FACTS, "claimed"),
        # On a discard, Singapore pays nothing for a concealed hand.
        ("malaysia_4p", "123m 456p 678s 777z 99p", FACTS, "bonus"),
        ("malaysia_4p", "123m 456p 678s 777z 99p", ["claimed", "win"], None),
        ("hong_kong", "222m 555p 888s 333s 99m", FACTS, "claimed"),
        # One claim spoils a concealed hand, so further ones change nothing.
        ("hong_kong", "555p 888s 333s 99m (222m)", ["claimed", "win"], None),
        ("zung_jung", "555p 888s 333s 99m (222m)", FACTS, "claimed"),
        ("zung_jung", "555p 888s 333s 99m (222m)", ["win"], "win"),
        ("zung_jung", "555p 888s 333s 99m (222m) zimo", ["win"], None),
        ("malaysia_4p", "123m 456p 678s 99p (234s)", ["win"], "win"),
        ("malaysia_4p", "555z 666z 777z 123m 99p", FACTS, None),
        ("malaysia_4p", "123m 456p 678s 777z 99p zimo F1 win_on_flower", ["bonus"], "bonus"),
    ],
)
def test_the_question_is_one_that_matters(code, line, unasked, fact):
    assert asked(read_game(code), hand(line), unasked).ask == fact


def test_a_hand_at_the_limit_lists_no_reason_that_was_not_told():
    settled = asked(read_game("hong_kong"), hand("123p 456p 789p 234p 55p"))
    assert settled.ask is None
    assert [pattern.code for pattern in settled.counted.patterns] == ["all_chows", "full_colour"]


def every_answer(given, unasked):
    """By brute force, the hands that differ from this one only in claims or the winning tile."""
    tiles = parse_tiles(given["concealed"] + given["win"])
    kongs = [meld for meld in given["melds"] if meld["kind"] == "concealed_kong"]
    told = [meld for meld in given["melds"] if meld not in kongs]
    kinds = ("concealed_kong", "kong") if "claimed" in unasked else ("concealed_kong",)
    for claims, rest in claims_from(tuple(sorted(tiles)), "claimed" in unasked):
        wins = set(rest) if "win" in unasked else set(rest) & set(parse_tiles(given["win"]))
        for win, shown in product(wins, product(kinds, repeat=len(kongs))):
            concealed = list(rest)
            concealed.remove(win)
            melds = [{"kind": meld_kind(claim), "tiles": format_tiles(claim)} for claim in claims]
            melds += [kong | {"kind": kind} for kong, kind in zip(kongs, shown, strict=True)]
            loose = {"concealed": format_tiles(concealed), "win": format_tiles([win])}
            yield given | loose | {"melds": told + melds}


def claims_from(tiles, any_at_all, least=()):
    yield (), tiles
    for three in sorted(set(combinations(tiles, 3))) if any_at_all and len(tiles) > 2 else ():
        real = [tile for tile in three if tile != 34]
        is_set = real and (
            len(set(real)) == 1 or real[-1] - real[0] <= 2 <= len(real) == len({*real})
        )
        if is_set and three >= least:
            rest = list(tiles)
            for tile in three:
                rest.remove(tile)
            for claims, left in claims_from(tuple(rest), True, three):
                yield (three, *claims), left


@pytest.mark.parametrize("code", ["malaysia_4p", "malaysia_3p", "hong_kong", "zung_jung"])
@pytest.mark.parametrize("unasked", [("claimed", "win"), ("claimed",), ("win",)])
def test_a_question_is_asked_exactly_when_some_answers_differ_in_value(code, unasked):
    game, rng, questions = read_game(code), Random(2), 0
    for _ in range(40):
        given, values = dealt(rng, game), set()
        for answered in every_answer(given, unasked):
            try:
                values.add(worth(None, game.count(answered)))
            except RuleError:
                continue
        settled = asked(game, given, unasked)
        assert (settled.ask is not None) == (len(values) > 1), given
        assert settled.ask or {worth(None, settled.counted)} == values
        questions += settled.ask is not None
    assert questions < 40
