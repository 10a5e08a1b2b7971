"""Checks the speed budget on the real server: see docs/speed.md."""
