"""Entering what happened at the table: the forms, their review, and saving.

A round ends in a win, a draw or a false win. Bonuses are paid while it goes on. Each is entered on
a sheet that slides up over the board, waits in the phone's outbox until the server has it, and is
written by the ledger.
"""
