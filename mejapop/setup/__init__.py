"""Choosing a game, its house rules and the seats, and starting a session from them.

House rules are what a table agrees before it plays, such as the limit. The stake is what a point is
worth in money. A preset is a named set of both.
"""
