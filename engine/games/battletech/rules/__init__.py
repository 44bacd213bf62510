"""Resolves each phase, with the whole state and the dice."""
