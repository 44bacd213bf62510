"""Standing orders, which only their own side knows."""

from collections.abc import Sequence
from enum import Enum

from msgspec import Struct
from msgspec.structs import replace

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
    PATROL = "patrol"
    FOLLOW = "follow"
    SHADOW = "shadow"
    AVOID = "avoid"


class Intent(Struct, frozen=True, omit_defaults=True):
    """What an aircraft is trying to do. It stands until it is changed."""

    task: Task = Task.FREE
    targets: tuple[str, ...] = ()
    """Ids, or the names of groups."""
    place: Axial = (0, 0)
    facing: int | None = None
    route: tuple[Axial, ...] = ()
    """The places of a patrol, the next one first."""
    hexes: int = 0
    """The range from which to shadow."""
    then: tuple["Intent", ...] = ()
    """What it does once this is done, in order. These have no `then` of their own."""

    @property
    def stages(self) -> tuple["Intent", ...]:
        return replace(self, then=()), *self.then

    @property
    def can_end(self) -> bool:
        """Whether a stage can be done, so that another may follow it."""
        return self.task in (Task.GO, Task.BOMB, Task.DISENGAGE) or (self.task is Task.CHASE and bool(self.targets))

    def without(self, unit: str) -> "Intent":
        """What is left once a unit is gone. A last chase or raid goes on, with any target."""
        *earlier, last = self.stages
        kept = [stage for stage in earlier if stage.targets != (unit,)]
        if last.targets != (unit,) or last.task in (Task.CHASE, Task.BOMB):
            kept.append(last)
        return in_turn(
            [replace(stage, targets=tuple(each for each in stage.targets if each != unit)) for stage in kept]
        )


FREE = Intent()


def in_turn(stages: Sequence[Intent]) -> Intent:
    """One intent that does these one after another."""
    return replace(stages[0], then=tuple(stages[1:])) if stages else FREE


class Secrets(Struct):
    """One side's standing orders, and its hidden units."""

    intents: dict[str, Intent] = {}
    priorities: dict[str, tuple[str, ...]] = {}
    goes_first: bool = False
    """Its choice whenever it wins the initiative."""
    hidden: dict[str, Piece] = {}
    """The units that a GM holds out of the game."""
