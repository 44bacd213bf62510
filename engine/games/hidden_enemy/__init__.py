"""A solo and co-operative skirmish, in which cards create the enemy as the players advance."""

from engine.games.hidden_enemy.game import HiddenEnemy

RULES = HiddenEnemy()
