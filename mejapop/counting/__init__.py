"""Counting a hand from its tiles, its patterns or its horses, at a session or in the calculator.

Everything entered is one `HandDraft`. A tap makes a new draft (`taps.py`), and a picker works out
what to draw from it.
"""
