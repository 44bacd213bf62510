"""The air war of Axis & Allies Miniatures, with the flight rules of Der Leiter's Battle of Britain."""

from engine.games.air_war.game import AirWar

RULES = AirWar()
