"""Settling up: what is owed, and the payments ticked off."""
