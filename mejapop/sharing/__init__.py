"""Links to watch or to score, and joining by one."""
