"""Damage: where it lands, what it breaks, and what follows."""

from engine.games.battletech.rules.damage.flooding import flood_bare_locations
from engine.games.battletech.rules.damage.hits import CRITICAL_ROLLS, critical_hits, explode, strike, strike_slot
from engine.games.battletech.rules.damage.locations import groups_of, land_hits, places_hit
from engine.games.battletech.rules.damage.losses import tear_off, wound_pilot

__all__ = [
    "CRITICAL_ROLLS",
    "critical_hits",
    "explode",
    "flood_bare_locations",
    "groups_of",
    "land_hits",
    "places_hit",
    "strike",
    "strike_slot",
    "tear_off",
    "wound_pilot",
]
