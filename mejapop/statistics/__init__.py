"""How each player has done, in one session or in many."""
