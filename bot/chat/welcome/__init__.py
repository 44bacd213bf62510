"""A newcomer's first minutes: help, the list of games, and the guided game."""
