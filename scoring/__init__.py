"""Mahjong scoring, with no Django, clock or I/O.

Mahjong is played with tiles, usually by four people. In turn, each draws a tile and discards one,
until somebody's fourteen tiles make a winning hand or the tiles run out. That is one round. The
winner is paid by the others, by what the hand is worth and by how it was won.

What hands are worth and who pays differ from game to game (`rulesets/`) and from table to table
(house rules). `replay` scores a whole evening, and `count_hand` finds what some tiles are worth.
"""

from collections.abc import Mapping

from scoring.errors import RuleError
from scoring.hands.counter import Counted
from scoring.rulesets import read_game
from scoring.session_file import replay
from scoring.sheet import ScoreSheet

__all__ = ["Counted", "RuleError", "ScoreSheet", "count_hand", "replay"]


def count_hand(ruleset: str, hand: object, rules: Mapping[str, object] | None = None) -> Counted:
    """Count a hand from its tiles, under a game's house rules."""
    return read_game(ruleset, rules).count(hand)
