"""The `setup` table of a scenario file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.core.errors import ScenarioError
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Name
from engine.games.battletech.model.battle import Ambush, Breakthrough, Coordinate, HexLabel, Objective, Specials
from engine.games.battletech.model.board import MAX_COLUMNS, MAX_ROWS
from engine.games.battletech.model.designs import Design, Part
from engine.games.battletech.model.designs.equipment_tables import respelled
from engine.games.battletech.model.tables import PLATES, Loc

MAX_MECHS = 12
"""On a side."""
MAX_DESIGNS, MAX_OBJECTIVES = 100, 12
Plate = Literal["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL", "CTR", "LTR", "RTR"]
Armor = dict[Plate, Annotated[int, Meta(ge=0, le=99)]]
Size = tuple[Annotated[int, Meta(ge=1, le=MAX_COLUMNS)], Annotated[int, Meta(ge=1, le=MAX_ROWS)]]
WORST_SKILL = 8
Skill = Annotated[int, Meta(ge=0, le=WORST_SKILL)]


class DesignSheet(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    chassis: Name
    tons: Annotated[int, Meta(ge=10, le=100, multiple_of=5)]
    walk: Annotated[int, Meta(ge=1, le=20)]
    heat_sinks: Annotated[int, Meta(ge=1, le=60)]
    armor: Armor
    equipment: dict[Loc, Annotated[list[Name], Meta(max_length=12)]]
    model: Annotated[
        str, Meta(pattern=r"^[^`\n]*\Z", max_length=40, description="text on one line, with no backtick")
    ] = ""

    def built(self, model: str = "") -> Design:
        plates = {str(plate): points for plate, points in self.armor.items()}
        if missing := [plate for plate in PLATES if plate not in plates]:
            raise ScenarioError(f"its `armor` lacks {listed(missing)}")
        armor = tuple(plates[plate] for plate in PLATES)
        fittings = tuple(tuple(map(respelled, self.equipment.get(loc, ()))) for loc in Loc)
        design = Design(self.chassis, self.model or model, self.tons, self.walk, self.heat_sinks, armor, fittings)
        if len(design.layout.by_part[Part.HEAT_SINK]) > self.heat_sinks:
            raise ScenarioError(f"it has {self.heat_sinks} heat sinks in all, but more than that in its slots")
        return design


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


class BlankMap(Struct, frozen=True, forbid_unknown_fields=True):
    """Another field for an ambush, which the option map=blank chooses."""

    size: Size
    west_area: Coordinate
    hides_within: Coordinate | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    map: str
    forces: dict[str, Annotated[list[MechEntry], Meta(min_length=1, max_length=MAX_MECHS)]]
    designs: Annotated[dict[Name, DesignSheet], Meta(max_length=MAX_DESIGNS)] = {}
    size: Size | None = None
    """Columns and rows, when `map` is one hex to repeat."""
    specials: Specials = field(default_factory=Specials)
    ambush: Ambush | None = None
    breakthrough: Breakthrough | None = None
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MAX_OBJECTIVES)] = ()
    blank_map: BlankMap | None = None
    uploaded_map: str = ""
    uploaded_forces: dict[str, Annotated[list[DesignSheet], Meta(max_length=MAX_MECHS)]] = {}
