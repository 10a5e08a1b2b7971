from random import Random
from urllib.parse import quote

import pytest

from scoring import RuleError, count_hand
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.typed import format_hand, parse_hand
from tests.scoring.hands.dealing import EXAMPLES, GAMES, winning_hand


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("123m 456P 789s 11z", "123m456p789s11z"),
        ("１２３ｍ\u3000４５６Ｐ", "123m456p"),
        (" 1m, 2m,\t3m\n", "123m"),
        ("1 2 3 m", "123m"),
        ("東南西北白發中", "1234567z"),
        ("东东 发发", "1166z"),
        ("紅中，白板、发财 東風", "7561z"),
        ("一二三萬 456筒 789条 11索", "123m456p78911s"),
        ("12p飛 飞 J *", "12pjjjj"),
        ("🀇🀈🀉 🀙🀚🀛 🀐🀑🀒", "123m123p123s"),
        ("🀀🀁🀂🀃🀆🀅🀄\ufe0f🀪", "1234567zj"),
        ("", ""),
    ],
)
def test_tiles_are_read_as_people_type_them(typed, clean):
    assert format_tiles(parse_tiles(typed)) == clean
    assert parse_hand(typed) == parse_hand(clean)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("123m 456", "after “456”"),
        ("12東", "after “12”"),
        ("12🀉", "after “12”"),
        ("12j", "after “12”"),
        ("8z", "“8z” is not a tile"),
        ("0m", "“0m” is not a tile"),
        ("123x", "“1x” is not a tile"),
        ("m", "“m” is not a tile"),
        ("(123m", "no partner"),
        ("1m" * 200, "at most 300"),
    ],
)
def test_bad_notation_is_refused_with_the_cause(typed, reason):
    with pytest.raises(RuleError, match=reason):
        parse_hand(typed)


@pytest.mark.parametrize(
    "line",
    [
        "2256789p (123p) [7777z] +4p F2 cat",
        "2256789p.o123p.c7777z.w4p.F2.cat",
        "22 56789P（321筒）【中中中中】＋ 4p f2, CAT",
        "(123p)[7777z] 2256789p 4p F2 cat",
    ],
)
def test_a_line_gives_the_hand(line):
    assert parse_hand(line) == {
        "concealed": "2256789p",
        "melds": [{"kind": "chow", "tiles": "123p"}, {"kind": "concealed_kong", "tiles": "7777z"}],
        "win": "4p",
        "bonus": ["F2", "cat"],
        "flags": [],
    }


def test_thirteen_tiles_have_no_winning_tile_yet():
    assert parse_hand("1112345678999m")["win"] == ""


def test_a_hand_survives_the_trip_through_a_url():
    rng = Random(1)
    hands = [GAMES[game].example(code)[0] for game, code in EXAMPLES if game != "pao_ma"]
    for given in hands:
        line = format_hand(given)
        assert quote(line) == line
        assert parse_hand(line) == given
    for given in (winning_hand(rng) for _ in range(200)):
        back = parse_hand(format_hand(given))
        assert count_hand("hong_kong", back) == count_hand("hong_kong", given)


PIECES = [
    *"0123456789mpszjMPocw*?+.,()[]{} \n\x00東中發萬筒飛一１（【²٣İ\ud800🀄",
    *("123m", "555p", "11z", "(777z)", "F1", "cat", "fei", "fei1", "zimo", "heaven", "seatE"),
]


def test_fuzzed_notation_gives_only_answers_or_refusals():
    rng = Random(2)
    outcomes = set()
    for _ in range(6000):
        game, code = rng.choice([example for example in EXAMPLES if example[0] != "pao_ma"])
        pieces = list(format_hand(GAMES[game].example(code)[0])) if rng.random() < 0.7 else []
        for _ in range(rng.randint(0, 2 if pieces else 12)):
            place = rng.randint(0, len(pieces))
            pieces[place : place + rng.randint(0, 1)] = [rng.choice(PIECES)]
        try:
            given = {"seat": "S", "self_draw": False} | parse_hand("".join(pieces))
            assert parse_hand(format_hand(given)) == given
            outcomes.add(type(count_hand(game, given).value))
        except RuleError as refusal:
            outcomes.add(type(str(refusal).encode()))
    assert outcomes == {int, bytes}
