"""A finished game, to look back on: the replay and the HTML report."""
