"""Bounds set above any real evening."""

PLAYERS = 16
FEWEST_CHAIRS, MOST_CHAIRS = 2, 8
ROUNDS = 1000
EVENTS_A_ROUND = 100
POINTS = 1_000_000
# A figure on the score pad. It holds what seven losers pay, at six digits each.
FIGURE = 9_999_999
HAND_VALUE = 999
HORSES = 12
NOTE_LENGTH = 200
