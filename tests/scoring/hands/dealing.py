"""Seeded winning hands, as JSON."""

from contextlib import suppress

from scoring import RuleError
from scoring.hands import hong_kong, horses, malaysia_3p, singapore, zung_jung
from scoring.hands.counter import HandRules
from scoring.hands.typed import parse_hand

HONOURS = [f"{number}z" for number in range(1, 8)]
LIMIT_13 = HandRules(limit=13)
GAMES = {
    "malaysia_4p": singapore.COUNTER,
    "malaysia_3p": malaysia_3p.COUNTER,
    "hong_kong": hong_kong.COUNTER,
    "zung_jung": zung_jung.COUNTER,
    "pao_ma": horses.COUNTER,
}
EXAMPLES = [(game, code) for game, c in GAMES.items() for code in (*c.patterns, *c.bonus_patterns)]


def hand(line):
    """A typed hand, won by South on a discard unless it says otherwise."""
    return {"seat": "S", "self_draw": False} | parse_hand(line)


def scored(counted):
    return sorted((pattern.code, pattern.value) for pattern in counted.patterns)


def winning_groups(rng, suits="mps"):
    """Four sets and a pair. Narrow choices of suit and number bring out the rarer patterns."""
    while True:
        some_suits = rng.sample(suits, rng.randint(1, len(suits)))
        numbers = rng.choice([range(1, 10), range(1, 10), (1, 9), (1, 4, 7), (2, 3, 4), (1, 2)])
        honours, chows = rng.choice([0, 0.2, 0.2, 0.8]), rng.choice([0.1, 0.6, 0.9])
        groups = []
        for size in (3, 3, 3, 3, 2):
            number, suit = rng.choice(numbers), rng.choice(some_suits)
            if rng.random() < honours:
                groups.append([rng.choice(HONOURS)] * size)
            elif size == 3 and rng.random() < chows:
                groups.append([f"{min(number, 7) + step}{suit}" for step in range(3)])
            else:
                groups.append([f"{number}{suit}"] * size)
        tiles = [tile for group in groups for tile in group]
        if max(map(tiles.count, tiles)) <= 4:
            return groups


def winning_hand(rng, suits="mps", *, closed=False):
    groups = winning_groups(rng, suits)
    tiles = [tile for group in groups for tile in group]
    melded = 0 if closed else rng.randint(0, 4)
    loose = [tile for group in groups[melded:] for tile in group]
    rng.shuffle(loose)
    return {
        "concealed": "".join(loose[1:]),
        "melds": [_meld(rng, group, tiles) for group in groups[:melded]],
        "win": loose[0],
        "self_draw": rng.random() < 0.5,
        "seat": rng.choice("ESW"),
        "wind": rng.choice("ESWN"),
    }


def _meld(rng, group, tiles):
    if group[0] != group[1]:
        return {"kind": "chow", "tiles": "".join(group)}
    kind = rng.choice(
        ["pung", "kong", "concealed_kong"] if tiles.count(group[0]) == 3 else ["pung"]
    )
    return {"kind": kind, "tiles": group[0] * (3 if kind == "pung" else 4)}


def dealt(rng, game):
    """A winning hand for this game, with bonus tiles, perhaps fei and perhaps a special win."""
    kit = game.counter.kit(game.hand_rules())
    given = winning_hand(rng, "p" if kit.fei else "mps", closed=rng.random() < 0.2)
    held = [code for code in kit.bonus if not code.startswith("fei")]
    given["bonus"] = rng.sample(held, min(rng.choice([0, 1, 1, 2, 4]), len(held)))
    if kit.fei and rng.random() < 0.6:
        given["concealed"] = given["concealed"][2:] + "j"
        given["bonus"] += ["fei1"] * (rng.random() < 0.3)
    flag = rng.choice([flag for flag in kit.flags.values() if not flag.at_once])
    flagged = given | {"flags": [flag.code, *flag.brings]}
    with suppress(RuleError):
        if rng.random() < 0.4 and game.count(flagged):
            return flagged
    return given | {"flags": []}
