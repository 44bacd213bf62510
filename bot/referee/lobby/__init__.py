"""Opening a game, setting it up, and who sits where."""
