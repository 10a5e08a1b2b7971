"""Settling up: the payments that were made, and what is still due."""
