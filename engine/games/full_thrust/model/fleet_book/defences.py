"""The figures for fire at fighters and salvoes."""

from engine.games.full_thrust.model.units import FighterGroup, Marker

ADFC_RANGE = 6
# The rows of the beam damage table that serve for it.
FULL_ROW, HEAVY_ROW, WEAK_ROW, SIXES_ROW = 0, 1, 2, 3


def row_against(attacker: Marker | FighterGroup) -> int:
    return HEAVY_ROW if isinstance(attacker, FighterGroup) and attacker.design.heavy else FULL_ROW
