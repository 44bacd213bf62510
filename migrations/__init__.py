"""Numbered SQL files. The store applies the new ones at start-up, each in one transaction."""
