"""What a scenario fixes for the whole game: the map, the forces to pick from and the towns."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.games.air_war.model.designs import Code, Design
from engine.geometry.hexes import Axial, HexGrid

MOST_TOWNS = 20
Points = Annotated[int, Meta(ge=0, le=100)]


class Headquarters(Struct, frozen=True, forbid_unknown_fields=True):
    """It is not on the map. It stands for the whole side in menus and look-ups."""

    id: Code
    name: Name


class Force(Struct, frozen=True, forbid_unknown_fields=True):
    headquarters: Headquarters
    picks: Annotated[int, Meta(ge=1, le=12)]
    reserves: Annotated[int, Meta(ge=0, le=12)]
    points_per_kill: Points
    designs: Annotated[tuple[Design, ...], Meta(min_length=1, max_length=8)]
    default_picks: Annotated[tuple[Code, ...], Meta(min_length=1, max_length=16)]
    default_reserves: Annotated[tuple[Code, ...], Meta(max_length=8)] = ()
    hint: Annotated[str, Meta(max_length=120)] = ""
    fixed: bool = False
    """Whether it must field its default picks."""

    def design(self, code: str) -> Design:
        return next(design for design in self.designs if design.code == code)


class TownPoints(Struct, frozen=True, forbid_unknown_fields=True):
    disrupted: Points
    damaged: Points
    destroyed: Points


class Towns(Struct, frozen=True, forbid_unknown_fields=True):
    defence: Annotated[int, Meta(ge=2, le=12)]
    points: TownPoints
    hexes: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_TOWNS)]
    names: Annotated[tuple[Name, ...], Meta(max_length=MOST_TOWNS)]
    fewest: Annotated[int, Meta(ge=1, le=MOST_TOWNS)] = 1
    fixed: bool = False
    """Whether the defender must keep these towns, and the scenario's edge."""


class Battle(Struct, frozen=True):
    """What never changes."""

    title: str
    grid: HexGrid
    turn_limit: int
    target: int
    attacker: str
    defender: str
    names: dict[str, str]
    forces: dict[str, Force]
    towns: Towns

    def enemy_of(self, side: str) -> str:
        return self.defender if side == self.attacker else self.attacker

    def label(self, at: Axial) -> str:
        return self.grid.label(self.grid.from_axial(at))
