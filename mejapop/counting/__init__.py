"""The pickers: from what has been tapped so far to an answer, at a session or without one."""
