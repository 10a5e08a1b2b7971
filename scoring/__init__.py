"""Mahjong scoring, with no Django, clock or I/O."""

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
