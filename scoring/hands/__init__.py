"""Counting a hand from its tiles. Each game's module has a `COUNTER`."""
