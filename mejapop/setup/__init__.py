"""Choosing a game, its house rules and the seats, and starting a session from them."""
