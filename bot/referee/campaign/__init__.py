"""Campaigns in a channel. Each battle is a game, and the time between two is the lobby of the second."""
