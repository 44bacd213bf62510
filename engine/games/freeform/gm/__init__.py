"""The GM's edits, in the lobby and in play."""
