"""Counting hands, and the pages that show counted hands."""

from random import Random
from urllib.parse import urlencode

from django.http import QueryDict

from mejapop.counting.drafts import read_draft
from mejapop.counting.stored import counted_text
from mejapop.counting.taps import picker_for
from mejapop.counting.winners import Winner
from mejapop.ledger.sessions import start_session
from scoring.corrections import SheetEditor
from scoring.events import Win
from scoring.hands.tiles import CODES
from scoring.hands.typed import format_hand
from scoring.ruleset import Ruleset
from scoring.sheet import ScoreSheet, new_sheet
from tests.scoring.hands.dealing import winning_hand
from tools.benchmarks import club
from tools.benchmarks.bench import Size
from tools.benchmarks.host import Host

HANDS = 5
DIFFERENT_COUNTS = 32
# The fei is a joker, and these have more ways to be read than any other hands.
FOUR_FEI = ("3344556677pjjjj", "2334455667pjjjj", "2344556678pjjjj")


def visit(host: Host, size: Size) -> None:
    game = host.session.sheet.game
    for kind in game.pickers:
        host.get_part(f"Open the picker, {kind}", f"count/{kind}/?winner=0", "panel-title")
        for _hand in range(HANDS):
            _count(host, f"Count {kind}", kind, _told(host.rng, game, kind))
    if "tiles" in game.pickers and game.counter.kit(game.hand_rules()).fei:
        for hand in FOUR_FEI:
            _count(host, "Count the hardest hands, of four fei", "tiles", {"hand": hand})
    host.get("From a board to the calculator", "count/", "/count/", 302)
    host.get("Calculator", f"/count/?game={game.code}")
    host.get("Pattern guide", f"/guide/{game.code}/")
    _show_counted(host, size)


def _count(host: Host, name: str, kind: str, told: club.Fields) -> None:
    query = {"winner": 0, "source": "self", "unasked": ["claimed", "win"], **told}
    host.get_part(name, f"count/{kind}/answer?{urlencode(query, doseq=True)}", 'class="pane"')


def _told(rng: Random, game: Ruleset, kind: str) -> club.Fields:
    """A winning hand, as a picker's fields."""
    tiles = [CODES[tile] for tile in game.counter.kit(game.hand_rules()).tiles]
    if kind == "horses":
        return {"hand": " ".join(rng.sample(tiles, game.values()[-1]))}
    suits = [suit for suit in "mps" if f"5{suit}" in tiles]
    hand = winning_hand(rng, suits) | {"self_draw": True}
    if kind == "patterns":
        return {"pick": [pattern.code for pattern in game.count(hand).patterns]}
    return {"hand": format_hand({key: hand[key] for key in ("concealed", "melds", "win")})}


def _show_counted(host: Host, size: Size) -> None:
    """In a session of its own, where every hand was counted from its tiles."""
    sheet = new_sheet(host.session.sheet.game, host.session.sheet.players)
    wins = [_counted_win(host.rng, sheet) for _ in range(DIFFERENT_COUNTS)]
    for number in range(size.rounds):
        editor = SheetEditor(sheet)
        editor.add(number, wins[number % len(wins)])
        sheet = editor.finish()
    session = start_session(host.table, sheet, club.STAKES[1])
    path = f"/s/{session.token}/"
    host.get("", path)
    host.get("History, every hand counted", path + "rounds/", 'class="tile"')
    host.get("Sheet to edit a counted hand", f"{path}entries/{sheet.rounds[0].entries[0].ref}/")
    again = {"winner": 1, "source": "self", "counted": counted_text(wins[0])}
    host.get_part("Count again for another winner", f"{path}count/again?{urlencode(again)}", "")
    club.forget(pk=session.pk)


def _counted_win(rng: Random, sheet: ScoreSheet) -> Win:
    game = sheet.game
    kind = "tiles" if "tiles" in game.pickers else game.pickers[0]
    while True:
        winner = Winner(game, sheet.deal, sheet.players, rng.choice(sheet.deal.seats))
        told = {"source": "self", "no_bonus": "on", **_told(rng, game, kind)}
        draft = read_draft(QueryDict(urlencode(told)), kind)
        if count := picker_for(winner, draft).verdict.usable:
            return count.win
