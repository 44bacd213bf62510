"""BattleTech with the 'Mechs of 3025, by the Total Warfare rules."""

from engine.games.battletech.game import BattleTech

RULES = BattleTech()
