"""What a scenario fixes for the whole game: the special rules, the options and the terms of victory."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.geometry.hexes import Hex, HexGrid

Coordinate = Annotated[int, Meta(ge=1, le=99)]
Span = tuple[Coordinate, Coordinate]
HexLabel = Annotated[
    str,
    Meta(
        pattern=r"^(?!00)[0-9]{4}\Z",
        description='a hex: four digits in quotes, the column and then the row, from "0101"',
    ),
]


class Edge(StrEnum):
    NORTH = "north"
    SOUTH = "south"
    WEST = "west"
    EAST = "east"

    def gap(self, grid: HexGrid, place: Hex) -> int:
        """The hexes that it takes to leave by this edge."""
        return (place[1], grid.rows + 1 - place[1], place[0], grid.columns + 1 - place[0])[_EDGES.index(self)]

    def beyond(self, grid: HexGrid) -> list[Hex]:
        if self in (Edge.NORTH, Edge.SOUTH):
            return [(column, (grid.rows + 1) * (self is Edge.SOUTH)) for column in range(1, grid.columns + 1)]
        return [((grid.columns + 1) * (self is Edge.EAST), row) for row in range(1, grid.rows + 1)]


_EDGES = tuple(Edge)


class Specials(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Special rules that a scenario may switch on."""

    flat_water_costs: bool = False
    no_hull_breaches: bool = False
    no_fire_underwater: bool = False
    fouled_jets: bool = False
    leg_weapon_die: bool = False


class Ambush(Struct, frozen=True, forbid_unknown_fields=True):
    """One side's only 'Mech hides in a river bank, while the other marches west."""

    side: str
    west_area: Coordinate
    """Its last column."""
    corridor: Span
    """The rows to which the march keeps, east of that."""
    river_width: Annotated[int, Meta(ge=1, le=20)] = 5
    hides_within: Coordinate | None = None
    """Columns from the west edge, if that is less than the whole West Area."""

    @property
    def last_hideout(self) -> int:
        """The last column in which it may hide."""
        return min(self.west_area, self.hides_within or self.west_area)


class Breakthrough(Struct, frozen=True, forbid_unknown_fields=True):
    """One side wins by leaving the north edge between these columns."""

    side: str
    columns: Span


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    """Worth points to the side that has a 'Mech in it when the game ends."""

    at: HexLabel
    points: Annotated[int, Meta(ge=1, le=1000)]

    @property
    def place(self) -> Hex:
        return int(self.at[:2]), int(self.at[2:])


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    alternation: Literal["sides", "units"] = "sides"
    river: Literal["straight", "winding"] = "straight"
    map: Literal["sheets", "blank"] = "sheets"
    withdrawal: Literal["free", "forced"] = "free"


class Battle(Struct, frozen=True):
    title: str
    turn_limit: int
    sides: dict[str, str]
    """Names, by id."""
    options: Options
    specials: Specials
    ambush: Ambush | None
    breakthrough: Breakthrough | None
    objectives: tuple[Objective, ...] = ()
    values: dict[str, int] = {}
    """Where the sides score by Battle Value, that of each 'Mech at the start."""
    home_edges: dict[str, Edge] = {}
    """By which each side may leave. An ambush or a breakthrough has none."""

    @property
    def river_winds(self) -> bool:
        return self.options.river == "winding"

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.sides if other != side)
