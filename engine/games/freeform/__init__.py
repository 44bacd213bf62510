"""A kriegsspiel for any rules: the bot keeps the map, the fog and the post, and a GM does the judging."""

from engine.games.freeform.game import Freeform

RULES = Freeform()
