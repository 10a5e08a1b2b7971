"""The page that everyone watches: who sits where, the totals and the latest entries."""
