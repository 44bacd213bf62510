"""The `[setup]` table of a scenario file."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.core.forces.members import MOST_MEMBERS
from engine.core.scenario.schema import Name
from engine.games.full_thrust.model.battle import Award, Course, Levels, Objective, SpeedLimits, Velocity
from engine.games.full_thrust.model.designs import Design
from engine.geometry.table import Box, Edge, Point

MAX_SHIPS = 200
"""On each side."""
MOST_FLEETS = 4
Length = Annotated[float, Meta(ge=12, le=1000)]
ShipId = Annotated[
    str,
    Meta(
        pattern=r"^([A-Z]{2,3}|[A-Z]{2}[0-9]|[A-Z][0-9]{1,2})\Z",
        description="two or three characters, letters first and any digits last",
    ),
]


class ShipEntry(Struct, frozen=True, forbid_unknown_fields=True):
    id: ShipId
    name: Name
    design: Name
    at: Point | None = None
    course: Course | None = None
    velocity: Velocity | None = None


class FleetEntry(Struct, frozen=True, forbid_unknown_fields=True):
    course: Course
    velocity: Velocity
    ships: Annotated[tuple[ShipEntry, ...], Meta(min_length=1, max_length=MAX_SHIPS)]
    awards: Annotated[tuple[Award, ...], Meta(max_length=30)] = ()
    even_awards: Annotated[tuple[Award, ...], Meta(max_length=30)] = ()
    """In place of `awards`, under the option `even_scoring`."""
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=4)] = ()
    zone: Box | None = None
    exit_edge: Edge | None = None
    room: Annotated[int, Meta(ge=0, le=MOST_MEMBERS)] | None = None
    """How many ships players may bring in place of these."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    width: Length
    length: Length
    fleets: dict[str, FleetEntry]
    designs: Annotated[tuple[Design, ...], Meta(max_length=2 * MAX_SHIPS)] = ()
    speed_limits: SpeedLimits = SpeedLimits()
    levels: Levels = Levels()
    by_points: bool = False
    """Whether ships score their price. So they do in any Fleet Book game that has no awards."""
