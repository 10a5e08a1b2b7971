"""Looking back over a session's rounds, and changing them.

Who deals depends on who won before, so changing an old round can change every round after it. Each
correction is therefore reviewed before it is saved.
"""
