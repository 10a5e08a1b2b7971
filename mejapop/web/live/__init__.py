"""Pages that stay current: what they follow, and the streams that tell them of a change."""
