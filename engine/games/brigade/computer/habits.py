"""How the levels differ, and the styles that the veteran expects of an enemy."""

from msgspec import Struct

from engine.games.brigade.model.pieces import ANY_RANGE


class Habits(Struct, frozen=True):
    deploys: bool = True
    """Or else it takes the posts that it is dealt, and attacks one objective with everything."""
    turns_in_hand: float = 1.5
    """An attacker stops to fire only with this many turns to spare."""
    opens_at: int = ANY_RANGE
    charges: bool = False
    """Whether defenders leave their positions to go at an enemy in sight."""
    refused_flanks: float = 0.3
    """How often a defence gives up an outer objective, to be stronger at the rest."""


REGULAR = Habits()
GREEN = Habits(deploys=False, turns_in_hand=-99, opens_at=20, charges=True)
VETERAN = Habits(refused_flanks=0.9)
RUSH = Habits(turns_in_hand=99, charges=True)
STAND_OFF = Habits(turns_in_hand=-1)
