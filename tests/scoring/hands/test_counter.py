"""What holds in every game."""

from random import Random

import pytest

from scoring import RuleError, count_hand
from scoring.hands import singapore, zung_jung
from scoring.hands.counter import HandRules
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.tiles import CODES
from tests.scoring.hands.dealing import EXAMPLES, GAMES, LIMIT_13, hand, scored, winning_hand

FOUR_SUIT_GAMES = ["malaysia_4p", "hong_kong", "zung_jung"]
JUNK = [
    None,
    True,
    -1,
    1.5,
    "",
    "x",
    "\ud800",
    "0j",
    "9" * 999,
    [],
    [[]],
    [{}],
    ["x"],
    {},
    {"a": 1},
]


@pytest.mark.parametrize(("game", "code"), EXAMPLES)
def test_every_guide_example_has_its_pattern(game, code):
    example, rules = GAMES[game].example(code)
    GAMES[game].check(example)
    counted = GAMES[game].count(example, rules)
    assert code in [pattern.code for pattern in counted.patterns + counted.bonus]


def rewritten(given, rewrite):
    melds = [meld | {"tiles": rewrite(meld["tiles"])} for meld in reversed(given["melds"])]
    return given | {"melds": melds} | {key: rewrite(given[key]) for key in ("concealed", "win")}


@pytest.mark.parametrize("game", [*FOUR_SUIT_GAMES, "malaysia_3p"])
def test_the_order_of_tiles_and_melds_changes_nothing(game):
    rng = Random(1)

    def shuffle(text):
        tiles = parse_tiles(text)
        return format_tiles(rng.sample(tiles, len(tiles)))

    for _ in range(300):
        given = winning_hand(rng, "p" if game == "malaysia_3p" else "mps")
        given["bonus"] = [] if game == "zung_jung" else rng.choice([[], ["F3"], ["F1", "S2"]])
        assert scored(count_hand(game, rewritten(given, shuffle))) == scored(
            count_hand(game, given)
        )


@pytest.mark.parametrize("game", FOUR_SUIT_GAMES)
def test_swapping_suits_changes_nothing(game):
    rng = Random(2)
    for _ in range(300):
        given = winning_hand(rng)
        swap = str.maketrans("mps", rng.choice(["msp", "pms", "psm", "smp", "spm"]))
        swapped = rewritten(given, lambda text, swap=swap: text.translate(swap))
        first, second = count_hand(game, given), count_hand(game, swapped)
        assert (first.value, first.uncapped) == (second.value, second.uncapped)


@pytest.mark.parametrize("game", FOUR_SUIT_GAMES)
def test_the_sets_shown_are_the_tiles_given(game):
    rng = Random(3)
    for _ in range(200):
        given = winning_hand(rng)
        text = given["concealed"] + given["win"] + "".join(m["tiles"] for m in given["melds"])
        shown = [tile for group in count_hand(game, given).sets for tile in group.tiles]
        assert sorted(shown) == sorted(parse_tiles(text))


@pytest.mark.parametrize("game", GAMES)
def test_junk_in_any_place_is_refused_with_a_reason(game):
    counter = GAMES[game]
    good, rules = counter.example(next(iter(counter.patterns)))
    wrong = [*JUNK, good | {"colour": "red"}]
    wrong += [good | {key: junk} for key in good for junk in JUNK if junk not in ("", [], True)]
    if game != "pao_ma":
        for junk in JUNK:
            wrong.append(good | {"melds": [{"kind": "pung", "tiles": junk}] * 2})
            wrong.append(good | {"melds": [{"kind": junk, "tiles": "888p"}] * 2})
    for given in wrong:
        for read in (counter.check, lambda given: counter.count(given, rules)):
            with pytest.raises(RuleError) as refusal:
                read(given)
            assert str(refusal.value).encode()


OPEN = "234p 99p 567p (888p) (123p)"
CLOSED = "123p 234p 888p 99p 567p"
KONG = "234p 99p 567p (8888p) (123p)"
FLOWERS = "F1 F2 F3 F4 S1 S2 S3"


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("zung_jung", "123m 456p 789s 1134z 5z", "four sets and a pair"),
        ("zung_jung", "123m 456p 789s 112z +2z", "needs 14 tiles.*has 13"),
        ("zung_jung", "11m 123m 789s 55z (123m) +1m", "only four.*1 of characters"),
        ("zung_jung", "123m 456p 789s 55z (123z)", "not a chow"),
        ("zung_jung", "123m 456p 789s 55z (89m1p)", "not a chow"),
        ("zung_jung", "123m 456p 789s 55z [111z]", "not a kong"),
        ("zung_jung", "123m 456p 789s 111z 5z j", "no such tile: Fei"),
        ("zung_jung", f"{OPEN} F1", "“F1” is not played"),
        ("zung_jung", f"{OPEN} final_draw", "needs a self-draw"),
        ("zung_jung", f"{OPEN} zimo final_discard", "cannot be a self-draw"),
        ("zung_jung", f"{OPEN} final_discard robbing_kong", "cannot go with"),
        ("zung_jung", f"{CLOSED} zimo earth", "cannot be a self-draw"),
        ("zung_jung", f"{CLOSED} earth seatE", "East cannot"),
        ("zung_jung", f"{CLOSED} zimo heaven", "Only East"),
        ("zung_jung", f"{CLOSED} earth final_discard", "no other"),
        ("zung_jung", "123p 234p 99p 567p [8888p] zimo heaven seatE", "no melds"),
        ("zung_jung", "99p 567p 234p (888p) (456p) robbing_kong", "another copy"),
        ("malaysia_4p", f"{OPEN} F1 F1", "twice"),
        ("malaysia_4p", f"{OPEN} face1", "not played"),
        ("malaysia_4p", f"{OPEN} final_discard", "not played"),
        ("malaysia_4p", f"{OPEN} zimo win_on_flower", "needs a bonus tile"),
        ("malaysia_4p", f"{OPEN} zimo win_on_kong", "needs a kong"),
        ("malaysia_4p", f"{KONG} zimo win_on_kong kong_on_kong", "two kongs"),
        ("malaysia_4p", "234p 99p 567p (8888p) (1111z) zimo kong_on_kong", "two kongs"),
        ("malaysia_4p", f"{CLOSED} zimo man", "cannot be a self-draw"),
        ("malaysia_4p", f"{CLOSED} man earth", "no other"),
        ("malaysia_4p", f"{FLOWERS} cat zimo flower_win", "all eight"),
        ("malaysia_4p", "11m 44m 22p 77p 99s 33z 55z", "worth 0"),
        ("hong_kong", f"{OPEN} cat", "not played"),
        ("hong_kong", f"{OPEN} F1 zimo win_on_flower", "not played"),
        ("hong_kong", f"{CLOSED} man", "not played"),
        ("hong_kong", f"{CLOSED} zimo earth", "cannot be a self-draw"),
        ("hong_kong", f"{FLOWERS} flower_win", "needs a self-draw"),
        ("hong_kong", "F1 F2 F3 F4 S1 S2 zimo flower_win", "at least seven"),
        ("malaysia_3p", "123m 234p 888p 99p 567p", "no such tile: 1 of characters"),
        ("malaysia_3p", f"{OPEN} seatN", "no such seat"),
        ("malaysia_3p", f"{FLOWERS} S4 zimo flower_win", "not played"),
        ("malaysia_3p", "234p 99p 567p (888pj) (123p)", "no fei"),
        ("malaysia_3p", "234p 99p 567p (jjj) (123p)", "not a fei"),
        ("malaysia_3p", "jjj 99p 567p (88pj) (123p) fei1", "only 4 fei"),
        ("malaysia_3p", "234p 99p 56p j (888p) (123p) robbing_kong", "no fei"),
        ("malaysia_3p", "fei_win", "needs a self-draw"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_the_reason(game, line, reason):
    with pytest.raises(RuleError, match=reason):
        count_hand(game, hand(line))


def test_a_stored_hand_stays_valid_when_the_house_rules_change():
    pairs = hand("11m 44m 22p 77p 99s 33z 55z F1")
    for game in FOUR_SUIT_GAMES:
        assert GAMES[game].check(pairs) is None


def test_an_unknown_pattern_code_is_refused():
    with pytest.raises(RuleError, match="no pattern “luck”"):
        singapore.COUNTER.count(hand(OPEN), HandRules(limit=5, patterns={"luck": 1}))


def waits(game, line, rules=LIMIT_13):
    found = GAMES[game].waits(hand(line), rules)
    return {CODES[tile]: counted.value for tile, counted in found.items()}


def test_waits_give_each_winning_tile_with_its_own_value():
    assert waits("zung_jung", "23m 55p 456s (678p) (345s)") == {"1m": 5, "4m": 10}
    assert waits("zung_jung", "1112345678999s") == {f"{n}s": 480 for n in range(1, 10)}
    assert waits("zung_jung", "147m 147p 147s 1234z") == {}
    assert list(waits("malaysia_3p", "3z (123p) (456p) (999p) (222p)")) == ["3z", "j"]


def test_waits_leave_out_tiles_that_cannot_come():
    assert list(waits("hong_kong", "23m 55p 456s [1111m] (345s)")) == ["4m"]
    assert list(waits("hong_kong", "23m 55p 456s (456m) (345s) robbing_kong")) == ["1m"]


def test_waits_need_thirteen_tiles():
    with pytest.raises(RuleError, match="needs 13 tiles"):
        waits("hong_kong", OPEN)


def test_a_kit_follows_the_house_rules():
    assert zung_jung.COUNTER.kit(HandRules()).bonus == ()
    assert len(zung_jung.COUNTER.kit(HandRules(bonus_tiles=True)).bonus) == 8
    assert "flower_win" in singapore.COUNTER.kit(LIMIT_13).flags
    assert "flower_win" not in singapore.COUNTER.kit(HandRules(patterns={"flower_win": 0})).flags


def test_a_fifth_copy_cannot_be_a_horse():
    with pytest.raises(RuleError, match="only four"):
        count_hand("pao_ma", {"horses": "11111m", "seat": "E"})
