"""A GM's standing orders to the enemy. They are secret, and a unit without one is played by the bot."""

from enum import Enum

from msgspec import Struct

from engine.geometry.table import Point


class Intent(Enum):
    HOLD = "hold"
    HOLD_FIRE = "hold fire"
    WAIT = "lie in wait"
    FIRE = "fire at"
    CHARGE = "charge"
    MOVE = "move to"
    FALL_BACK = "fall back"
    RUN = "run for the border"
    SURRENDER = "surrender"


RETREATS = (Intent.FALL_BACK, Intent.RUN)
"""Even a shaken group obeys these."""
MOVES = (Intent.MOVE, *RETREATS)


class Command(Struct, frozen=True):
    intent: Intent
    target: str = ""
    """A section's id. With none, it is the nearest."""
    place: Point | None = None
    reach: float = 0
    """How near a section may come before those who lie in wait attack."""
