"""Looking back over a session's rounds, and changing them."""
