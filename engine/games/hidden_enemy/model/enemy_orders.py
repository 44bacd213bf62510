"""A GM's standing orders to the enemy. They are secret, and a unit without one is played by the bot."""

from enum import Enum

from msgspec import Struct

from engine.games.hidden_enemy.model.tasks import Range
from engine.geometry.table import Point


class Intent(Enum):
    HOLD = "hold"
    HOLD_FIRE = "hold fire"
    WAIT = "lie in wait"
    FIRE = "fire at"
    CHARGE = "charge"
    MOVE = "move to"
    PATROL = "patrol"
    KEEP_RANGE = "keep"
    FOLLOW = "follow"
    FALL_BACK = "fall back"
    RUN = "run for the border"
    SURRENDER = "surrender"


RETREATS = (Intent.FALL_BACK, Intent.RUN)
"""Even a shaken group obeys these."""
MOVES = (Intent.MOVE, Intent.PATROL, Intent.KEEP_RANGE, Intent.FOLLOW, *RETREATS)


class Command(Struct, frozen=True):
    intent: Intent
    target: str = ""
    """The id of the group to follow, or else of a section. With none, it is the nearest section."""
    place: Point | None = None
    reach: float = 0
    """How near a section may come before those who lie in wait attack."""
    via: tuple[Point, ...] = ()
    """The points still to pass through. A patrol goes round them again and again."""
    range: Range = Range()
