"""What one viewer knows, and the sums that both halves of the game use."""

from functools import cached_property

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.geometry.hexes import Hex, HexGrid

GRID = HexGrid(9, 7)
HILL = (5, 4)
SPEED, RANGE, SIGHT, FULL_STRENGTH = 2, 3, 4, 3


class Squad(Struct):
    id: str
    name: str
    side: str
    at: Hex
    strength: int = FULL_STRENGTH
    goal: Hex | None = None
    """Where it is marching. Only its own side knows."""


class View(Struct, dict=True):
    side: str | None
    sides: dict[str, str]
    is_firing: bool
    squads: dict[str, Squad]
    points: dict[str, int]

    @cached_property
    def names(self) -> Names:
        return Names(Named(squad.id, squad.name, ("all",)) for squad in self.squads.values())

    def of(self, *, own: bool) -> dict[str, Squad]:
        return {unit: squad for unit, squad in self.squads.items() if (squad.side == self.side) == own}


class Plan(Struct):
    goals: dict[str, Hex] = {}
    targets: dict[str, str] = {}
    """With "", the squad holds its fire."""


def marched(start: Hex, goal: Hex) -> Hex:
    """Where one turn's march ends."""
    for _ in range(min(SPEED, GRID.distance(start, goal))):
        steps = filter(GRID.holds, (GRID.neighbour(start, way) for way in range(6)))
        start = min(steps, key=lambda step: GRID.distance(step, goal))
    return start


def in_range(squad: Squad, others: dict[str, Squad]) -> list[str]:
    """The enemies that it can fire at, the nearest first."""
    ranges = {unit: GRID.distance(squad.at, other.at) for unit, other in others.items() if other.side != squad.side}
    return sorted((unit for unit in ranges if ranges[unit] <= RANGE), key=ranges.__getitem__)
