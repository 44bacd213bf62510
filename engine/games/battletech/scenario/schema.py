"""The `setup` table of a scenario file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.core.scenario.schema import Name
from engine.games.battletech.model.battle import Ambush, Breakthrough, Coordinate, Edge, HexLabel, Objective, Specials
from engine.games.battletech.model.board import MAX_COLUMNS, MAX_ROWS
from engine.games.battletech.scenario.design_sheet import Armor, DesignSheet

MAX_MECHS = 12
"""On a side."""
MAX_SHEETS = 16
MAX_DESIGNS, MAX_OBJECTIVES = 100, 12
Size = tuple[Annotated[int, Meta(ge=1, le=MAX_COLUMNS)], Annotated[int, Meta(ge=1, le=MAX_ROWS)]]
WORST_SKILL = 8
Skill = Annotated[int, Meta(ge=0, le=WORST_SKILL)]


class MechEntry(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[
        str, Meta(pattern=r"^[A-Z]{1,2}[A-Z0-9]\Z", description="one or two letters and then a letter or a digit")
    ]
    name: Name
    design: Annotated[str, Meta(max_length=81)]
    gunnery: Skill = 4
    piloting: Skill = 5
    at: HexLabel | None = None
    facing: Literal["N", "NE", "SE", "S", "SW", "NW"] | None = None
    armor: Armor = {}
    """What is left, where it starts damaged."""
    pilot: Name | None = None
    network: Name | None = None
    """Its C3 network. Those with none are linked in the order listed."""


class BlankMap(Struct, frozen=True, forbid_unknown_fields=True):
    """Another field for an ambush, which the option map=blank chooses."""

    size: Size
    west_area: Coordinate
    hides_within: Coordinate | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    forces: dict[str, Annotated[list[MechEntry], Meta(min_length=1, max_length=MAX_MECHS)]]
    designs: Annotated[dict[Name, DesignSheet], Meta(max_length=MAX_DESIGNS)] = {}
    map: str = ""
    boards: Annotated[list[Annotated[list[str], Meta(min_length=1, max_length=4)]], Meta(max_length=4)] = []
    """In place of `map`: rows of sheets to join, by their names."""
    sheets: Annotated[dict[str, str], Meta(max_length=MAX_SHEETS)] = {}
    home_edges: dict[str, Edge] = {}
    size: Size | None = None
    """Columns and rows, when `map` is one hex to repeat."""
    specials: Specials = field(default_factory=Specials)
    ambush: Ambush | None = None
    breakthrough: Breakthrough | None = None
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MAX_OBJECTIVES)] = ()
    blank_map: BlankMap | None = None
    uploaded_map: str = ""
    uploaded_forces: dict[str, Annotated[list[DesignSheet], Meta(max_length=MAX_MECHS)]] = {}
