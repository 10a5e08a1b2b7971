"""The ways in which people enter one and the same hand, and truthful answers to what is asked."""

from contextlib import suppress

from scoring import RuleError
from scoring.hands.notation import format_tiles, parse_tiles
from scoring.hands.tiles import CODES
from tests.scoring.hands.dealing import dealt


def codes(text):
    return sorted(CODES[tile] for tile in parse_tiles(text))


def meant(rng, game, **seated):
    """A hand that is worth the minimum, with a fei now and then in a claimed set."""
    while True:
        hand = dealt(rng, game) | seated
        claimed = [meld for meld in hand["melds"] if meld["kind"] in ("chow", "pung")]
        if game.code == "malaysia_3p" and claimed and rng.random() < 0.4:
            claimed[0]["tiles"] = claimed[0]["tiles"][2:] + "j"
        with suppress(RuleError):
            if game.count(hand).towards_minimum >= game.values()[0]:
                return hand


def tiles_of(hand):
    return [code for meld in hand["melds"] for code in codes(meld["tiles"])] + codes(
        hand["concealed"] + hand["win"]
    )


def add(picker, tile, shape="single"):
    if f"add:{tile}" not in picker.screen.buttons:
        picker.tap("pane:keys")
    if f"shape:{shape}" in picker.screen.buttons and picker.screen.pressed("shape") != [shape]:
        picker.tap(f"shape:{shape}")
    picker.tap(f"add:{tile}")


def singles(picker, hand, _game, _rng):
    for tile in tiles_of(hand):
        add(picker, tile)


def shuffled(picker, hand, _game, rng):
    tiles = tiles_of(hand)
    for tile in rng.sample(tiles, len(tiles)):
        add(picker, tile)


def sets(picker, hand, game, rng):
    """In any order. A claimed set is marked at once, now and then, and not left to the question."""
    groups = game.count(hand).sets
    for group in rng.sample(groups, len(groups)):
        held = [CODES[tile] for tile in group.held]
        if group.fei or group.kind == "singles":
            for tile in held:
                add(picker, tile)
        else:
            add(picker, held[0], group.kind)
        if group.claimed and rng.random() < 0.5:
            claim(picker, group.kind, sorted(held))


def typed(picker, hand, _game, rng):
    """With no brackets, as someone who does not know the notation would type it."""
    tiles = tiles_of(hand)
    picker.type(" ".join(rng.sample(tiles, len(tiles))))


def typed_in_full(picker, hand, _game, _rng):
    brackets = {"concealed_kong": "[{}]"}
    melds = [brackets.get(meld["kind"], "({})").format(meld["tiles"]) for meld in hand["melds"]]
    picker.type(" ".join([hand["concealed"], *melds, f"+{hand['win']}", *hand["bonus"]]))


def put_right(picker, hand, game, rng):
    """One tile goes in wrong and is replaced, and another goes in that has to come out."""
    tiles = tiles_of(hand)
    kit = [CODES[tile] for tile in game.counter.kit(game.hand_rules()).tiles]
    wrong, extra = rng.sample([tile for tile in kit if tile not in [*tiles, "j"]], 2)
    place = rng.choice([n for n, tile in enumerate(tiles) if tiles.count(tile) < 4] or [0])

    def select(tile):
        picker.tap(next(tap for tap, code in picker.screen.tiles.items() if code == tile))

    for number, tile in enumerate(tiles[:14]):
        add(picker, wrong if number == place else tile)
        if number == 5:
            add(picker, extra)
            select(extra)
            picker.tap("remove")
    if place < 14:
        select(wrong)
        picker.tap(f"add:{tiles[place]}")
    for tile in tiles[14:]:
        add(picker, tile)


ROUTES = [singles, sets, typed, typed_in_full, shuffled, put_right]


def claim(picker, kind, tiles):
    def offered():
        found = picker.screen.sets("claim")
        return [tap for tap, held in found if held == tiles and f":{kind}:" in tap]

    if not offered():
        picker.tap("pane:more") if "pane:sets" not in picker.screen.buttons else None
        picker.tap("pane:sets")
    picker.tap(offered()[0])


def _answer_claims(picker, hand):
    marked = [held for _tap, held in picker.screen.sets("unclaim")]
    for meld in hand["melds"]:
        tiles = codes(meld["tiles"])
        if tiles in marked:
            marked.remove(tiles)
        elif meld["kind"] != "concealed_kong":
            return claim(picker, meld["kind"], tiles)
    return picker.tap("no_claims")


def answer(picker, hand, source):
    """Answers what is asked and nothing else, but for special wins, which nobody is asked about."""
    for _question in range(12):
        screen = picker.screen
        if screen.pane == "source":
            picker.tap(f"source:{source}")
        elif screen.pane == "kong":
            kongs = [codes(m["tiles"])[0] for m in hand["melds"] if m["kind"].endswith("kong")]
            picker.tap(next(f"kong:{tile}" for tile in kongs if f"kong:{tile}" in screen.buttons))
        elif missing := [f for f in hand["flags"] if f not in dict(screen.fields).get("hand", "")]:
            picker.tap("pane:more", "pane:special", f"flag:{missing[0]}")
        elif screen.pane == "claimed":
            _answer_claims(picker, hand)
        elif screen.pane == "win":
            picker.tap(f"win:{format_tiles(parse_tiles(hand['win']))}")
        elif screen.pane == "bonus" and not screen.use and not screen.pressed("bonus"):
            picker.tap(*([f"bonus:{code}" for code in hand["bonus"]] or ["no_bonus"]))
        else:
            break
    return picker.screen.use
