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
    gives_ground: bool = False
    """Whether they wait behind their objective, and come back for the last turn."""
    keeps_away: bool = False
    """Whether they back out of the range of an enemy in sight."""
    frontage: int = 10
    """The width that an attack closes to."""
    tanks_ahead: tuple[int, int] = (1, 8)
    """The least and the most that a defence's tanks stand in front of its objectives."""
    splits_companies: bool = False
    """Whether it places each stand by itself."""
    fires_blind: bool = False
    """Whether it shells ghosts, and cover that the enemy must hold."""
    raids: bool = False
    """Whether scouts fight, and idle defenders go after the enemy's HQs."""


REGULAR = Habits()
GREEN = Habits(deploys=False, turns_in_hand=-99, opens_at=20, charges=True)
VETERAN = Habits(
    turns_in_hand=1, frontage=24, tanks_ahead=(17, 21), splits_companies=True, fires_blind=True, raids=True
)
RUSH = Habits(deploys=False, turns_in_hand=-99)
KEEP_AWAY = Habits(keeps_away=True)
STAND_OFF = Habits(turns_in_hand=-1, gives_ground=True)
