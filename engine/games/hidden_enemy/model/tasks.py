"""Standing orders: a section's tasks, and a GM's commands to the enemy."""

from enum import Enum

from msgspec import Struct

from engine.geometry.table import Point


class Activity(Enum):
    ADVANCE = "advance"
    MOVE = "move to"
    SNEAK = "sneak to"
    HOLD = "hold"
    FIRE = "fire at"
    ASSAULT = "assault"
    RALLY = "rally"
    TEND = "tend"
    SUMMON = "summon"
    KEEP_RANGE = "keep"
    FOLLOW = "follow"
    PATROL = "patrol"


MARCHES = (Activity.ADVANCE, Activity.MOVE, Activity.SNEAK, Activity.HOLD, Activity.FOLLOW, Activity.PATROL)
"""These stand until they are changed. The rest are jobs, after which a section takes up its march again."""
MOST_WAYPOINTS, MOST_STEPS = 8, 4
"""The squares in one route, and the tasks in one order."""
CLOSE_RANGE, SAFE_RANGE, FOLLOWING_RANGE = 6.0, 18.0, 3.0
"""In inches, for an order to close, to keep away or to follow that gives no distance."""
COMPOUND = "compound"
"""As a target, the nearest point of its walls."""
COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
"""Clockwise, 45 degrees apart. North is up the table."""


class Range(Struct, frozen=True):
    """The distance in inches to keep from someone."""

    least: float = 0.0
    most: float | None = None


class Offset(Struct, frozen=True):
    """A compass direction and a distance. With no distance, it is as far as the table allows."""

    direction: str
    inches: float | None = None

    @property
    def heading(self) -> int:
        return 45 * COMPASS.index(self.direction)

    def __str__(self) -> str:
        return f"{self.inches:g} {self.direction}" if self.inches else self.direction


class Task(Struct, frozen=True):
    verb: Activity
    target: str = ""
    """A square or an id."""
    via: tuple[str, ...] = ()
    """The squares still to pass through. A patrol goes round them again and again."""
    offset: Offset | None = None
    """How far to go in which direction, or a follower's station from its leader."""
    place: Point | None = None
    """Where going in that direction ends."""
    range: Range = Range()
    then: "Task | None" = None
    """What it takes up when this is done."""

    @property
    def steps(self) -> list["Task"]:
        return [self, *self.then.steps] if self.then else [self]


class Reaction(Enum):
    RETURN_FIRE = "return fire"
    TAKE_COVER = "take cover"
    PRESS_ON = "press on"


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
    """It is secret. An enemy unit without one is played by the bot."""

    intent: Intent
    target: str = ""
    """The id of the group to follow, or else of a section. With none, it is the nearest section."""
    place: Point | None = None
    reach: float = 0
    """How near a section may come before those who lie in wait attack."""
    via: tuple[Point, ...] = ()
    """The points still to pass through. A patrol goes round them again and again."""
    range: Range = Range()
