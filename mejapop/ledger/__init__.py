"""The only code that writes sessions, rounds and events."""
