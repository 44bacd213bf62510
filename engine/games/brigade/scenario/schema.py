"""The `setup` table of a scenario file, with its limits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.games.brigade.model.battle import MOST_POINTS, Objective, Victory
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.platoons import Platoon, Rating
from engine.games.brigade.model.table.grid import MOST_COLUMNS, SQUARE
from engine.games.brigade.model.table.terrain import MOST_FEATURES, Feature, Spot
from engine.geometry.table import Box, Edge

MOST_STANDS = 200
"""For one side."""
MOST_STAND_TURNS = 16_000
"""The stands of both sides times the turn limit, which bounds the size of a game's log."""

Extent = Annotated[int, Meta(ge=3 * SQUARE, le=MOST_COLUMNS * SQUARE, multiple_of=SQUARE)]
Posts = Annotated[tuple[Spot, ...], Meta(max_length=8)]
"""Where a unit may start. One is picked in secret, since anyone may read the scenario."""
Stands = Annotated[tuple[str, ...], Meta(min_length=1, max_length=6)]
Ways = Annotated[tuple[Annotated[tuple[Spot, ...], Meta(min_length=2, max_length=40)], ...], Meta(max_length=20)]
# Two letters at the least, so that no id looks like a square or a contact.
CompanyId = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,3}\Z", description="two or three letters")]
HqId = Annotated[
    str, Meta(pattern=r"^[A-Za-z]{2,3}[0-9]{0,2}\Z", description="two or three letters, then up to two digits")
]


class Form(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class CompanyForm(Form, frozen=True, kw_only=True):
    id: CompanyId
    name: Name
    stands: Stands
    posts: Posts
    riders: str = ""
    """The kind of infantry that each of its carriers brings."""
    dismounted: bool = False
    deliberate: bool = False
    facing: Literal["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"] | None = None
    mortars: Literal["smoke", "support", "off"] = "smoke"


class HqForm(Form, frozen=True, kw_only=True):
    id: HqId
    name: Name
    air_defence: Rating = 0
    fires: Rating = 0
    traits: tuple[Literal["priority of fires"], ...] = ()
    posts: Posts = ()
    """With none, the HQ is off the table and cannot be hit."""


class BrigadeForm(HqForm, frozen=True, kw_only=True):
    command: Annotated[int, Meta(ge=1, le=10)]


class BattalionForm(HqForm, frozen=True, kw_only=True):
    mission: Mission
    cohesion: Rating
    mortars: Rating = 0
    companies: Annotated[tuple[CompanyForm, ...], Meta(min_length=1, max_length=8)]


class ArmyForm(Form, frozen=True, kw_only=True):
    edge: Edge
    zone: Box | None = None
    head_start: Annotated[int, Meta(ge=0, le=MOST_POINTS)] = 0
    brigade: BrigadeForm | None = None
    battalions: Annotated[tuple[BattalionForm, ...], Meta(min_length=1, max_length=40)]


class SetupForm(Form, frozen=True, kw_only=True):
    width: Extent
    depth: Extent
    terrain: Annotated[tuple[Feature, ...], Meta(max_length=MOST_FEATURES)] = ()
    roads: Ways = ()
    streams: Ways = ()
    objectives: Annotated[tuple[Objective, ...], Meta(min_length=1, max_length=8)]
    platoons: Annotated[tuple[Platoon, ...], Meta(min_length=1, max_length=40)]
    armies: dict[str, ArmyForm]
    victory: Victory = Victory()
