"""What a scenario fixes for the whole game: the map, the forces to pick from and the towns."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.games.air_war.model.designs import Code, Design
from engine.geometry.hexes import Axial, HexGrid
from engine.geometry.table import Point

MOST_TOWNS = 20
Points = Annotated[int, Meta(ge=0, le=100)]
Marking = Literal["roundel", "cross", "star", "disc"]
_Hex = Annotated[str, Meta(pattern=r"^[0-9]{4}\Z", description="a hex, as four digits in quotes")]
_Row = Annotated[
    str, Meta(pattern=r"^[~.ofw]{0,40}\Z", description="up to 40 of the signs ~ . o f w, one for each hex")
]
_SectionRow = Annotated[
    str, Meta(pattern=r"^[~.ofwt]{0,14}\Z", description="up to 14 of the signs ~ . o f w t, one for each hex")
]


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
    marking: Marking | None = None
    gun_picks: Annotated[int, Meta(ge=1, le=12)] | None = None
    """The most picks that may go on guns."""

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
    spacing: Annotated[int, Meta(ge=0, le=10)] = 0
    """A town that the defender lays out may have only two others within this many hexes."""
    most_per_edge: Annotated[int, Meta(ge=1, le=MOST_TOWNS)] = MOST_TOWNS
    """How many it may lay out in the third of the map along any one edge."""


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    rows: Annotated[tuple[_SectionRow, ...], Meta(max_length=14)]
    towns: Annotated[tuple[Name, ...], Meta(max_length=MOST_TOWNS)] = ()
    """The names of its towns, row by row."""


class MapBox(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the defender may build a map of its own from."""

    sections: Annotated[tuple[Section, ...], Meta(max_length=16)] = ()
    sea: Name | None = None
    """The name of a sea that is drawn along the raider's edge."""


class Label(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    at: _Hex


class Scenery(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """It has no effect on play. Whatever lies off the map is left out."""

    rows: Annotated[tuple[_Row, ...], Meta(max_length=40)] = ()
    rivers: Annotated[
        tuple[Annotated[tuple[_Hex, ...], Meta(min_length=2, max_length=40)], ...], Meta(max_length=8)
    ] = ()
    labels: Annotated[tuple[Label, ...], Meta(max_length=12)] = ()


class Battle(Struct, frozen=True):
    """What never changes, once the ground is laid out."""

    title: str
    grid: HexGrid
    turn_limit: int
    target: int
    attacker: str
    defender: str
    names: dict[str, str]
    forces: dict[str, Force]
    towns: Towns
    scenery: Scenery = Scenery()
    map: MapBox = MapBox()
    hold_out: bool = False
    """Whether the defender wins at the turn limit, whatever the score."""
    absence: int = 0
    """A side loses after this many turns in a row with no aircraft or gun on the map. With 0, it never does."""
    limits_picks_spent: bool = False
    """Whether Limited Numbers counts the picks spent. In a game stored by an earlier release, it counts all."""

    def enemy_of(self, side: str) -> str:
        return self.defender if side == self.attacker else self.attacker

    def centre(self, at: Axial) -> Point:
        return self.grid.centre(self.grid.from_axial(at))

    def label(self, at: Axial) -> str:
        return self.grid.label(self.grid.from_axial(at))
