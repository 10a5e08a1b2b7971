"""The people who meet to play: their page, their players and their list of sessions."""
