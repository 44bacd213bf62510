"""The Hill: a small whole game, for programmers to copy. docs/adding-a-game.md walks through it."""

from engine.games.tutorial.game import TheHill

RULES = TheHill()
