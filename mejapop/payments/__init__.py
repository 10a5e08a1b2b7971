"""Settling up: the payments that were made, and what is still due.

During play, only points move. At the end of an evening, or of a month, the losers hand real money
to the winners. MejaPop says who should pay whom, and keeps a record of it.
"""
