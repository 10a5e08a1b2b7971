"""Counting a hand from its tiles, its patterns or its horses, at a session or in the calculator.

A scorer who knows what a hand is worth just taps that value. Otherwise they enter the hand in a
picker, and `scoring.hands` works it out.

Everything entered is one `HandDraft`. A tap makes a new draft (`taps.py`), and a picker works out
what to draw from it.
"""
