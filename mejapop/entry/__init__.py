"""Entering what happened at the table: the forms, their review, and saving."""
