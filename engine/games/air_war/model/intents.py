"""Standing orders, which only their own side knows."""

from enum import Enum

from msgspec import Struct

from engine.games.air_war.model.pieces import Piece
from engine.geometry.hexes import Axial


class Task(Enum):
    FREE = "free"
    GO = "to"
    CHASE = "chase"
    BOMB = "bomb"
    ESCORT = "escort"
    DISENGAGE = "disengage"
    WAIT = "wait"


class Intent(Struct, frozen=True, omit_defaults=True):
    """What an aircraft is trying to do. It stands until it is changed."""

    task: Task = Task.FREE
    targets: tuple[str, ...] = ()
    """Ids, or the names of groups."""
    place: Axial = (0, 0)
    facing: int | None = None


FREE = Intent()


class Secrets(Struct):
    """One side's standing orders, and its hidden units."""

    intents: dict[str, Intent] = {}
    priorities: dict[str, tuple[str, ...]] = {}
    goes_first: bool = False
    """Its choice whenever it wins the initiative."""
    hidden: dict[str, Piece] = {}
    """The units that a GM holds out of the game."""
