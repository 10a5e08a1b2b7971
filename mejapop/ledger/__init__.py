"""The only code that writes sessions, rounds and events.

A request becomes an `Action`. `planning.py` works out what it would do to a `Snapshot` of the
session, and may have a question for the scorer first. `saving.py` writes that plan as the session's
next version.

Two phones can score one table, and either can lose its signal for several hands. `missed.py` and
`placing.py` decide where a late entry belongs.
"""
