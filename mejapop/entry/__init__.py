"""The sheets that a scorer fills in, and reading what they send."""
